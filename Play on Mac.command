#!/bin/sh
# Double-click this. It installs whatever is missing, and starts the game.
root=$(dirname "$0")
. "$root/.ci/tools.sh"
sh "$root/play" "$@"
status=$?
case $status in
0 | 130) exit $status ;;
1 | 2) printf '\n%s' "$(words stopped)" ;;
*) printf '\n%s %s.' "$(words crashed)" $status ;;
esac
printf ' %s' "$(words press_return)"
read -r _
exit 1
