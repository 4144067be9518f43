#!/bin/sh
# Finds a Python that is new enough and hands over to it, or says how to get one.
here=${0%/*}
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
  # Apple's is too old, and running it offers to install developer tools.
  [ -d /System/Library ] && [ "$(command -v $python)" = /usr/bin/python3 ] && continue
  $python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && exec $python "$here" "$@"
done
locale=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-$LANG}}}
advice=$here/python-needed.${locale%%[!a-z]*}.txt
[ -f "$advice" ] || advice=$here/python-needed.en.txt
while IFS= read -r line; do printf '%s\n' "$line"; done <"$advice" >&2
[ -t 2 ] || zenity --text-info --filename "$advice" 2>/dev/null || [ $? != 127 ] || xdg-open "$advice" 2>/dev/null
exit 1
