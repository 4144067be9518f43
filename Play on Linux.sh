#!/bin/sh
exec /bin/sh "$(dirname "$0")/launcher/start.sh" "$@"
