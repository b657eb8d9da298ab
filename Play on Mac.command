#!/bin/sh
# Double-click this. It installs whatever is missing, and starts the game.
sh "$(dirname "$0")/play" "$@" && exit
printf '\nClock Patience stopped, for the reason above. Press Return to close this window.'
read -r _
exit 1
