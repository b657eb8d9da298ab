#!/bin/sh
# Double-click this. It installs whatever is missing, and starts the game.
sh "$(dirname "$0")/play" "$@"
status=$?
case $status in
0 | 130) exit $status ;;
1 | 2) printf '\nClock Patience stopped, for the reason above.' ;;
*) printf '\nClock Patience crashed, with code %s.' $status ;;
esac
printf ' Press Return to close this window.'
read -r _
exit 1
