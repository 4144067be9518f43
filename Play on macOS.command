#!/bin/sh
/bin/sh "$(dirname "$0")/launcher/start.sh" "$@" || exit
# Terminal keeps a finished window open unless it is told not to.
nohup osascript -e 'delay 1' -e 'tell app "Terminal" to close (windows whose name contains "Play on macOS")' >/dev/null 2>&1 &
