#!/bin/sh
# Finds a Python that is new enough and hands over to it, or says how to get one.
here=${0%/*}
# The private one comes first, as it is the quickest to find, unless its set-up never ended.
private=$here/../.play/venv/bin/python
[ -f "$here/../.play/installed.txt" ] || private=false
[ $# = 0 ] && [ -t 2 ] && "$private" -I -S "$here/again.py" 2>/dev/null && exit
for python in "$private" python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
  # Apple's is too old, and running it offers to install developer tools.
  [ -d /System/Library ] && [ "$(command -v "$python")" = /usr/bin/python3 ] && continue
  # -I: whatever PYTHONHOME and PYTHONPATH say.
  "$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
    exec "$python" -I "$here" "$@"
done
locale=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-$LANG}}}
advice=$here/python-needed.${locale%%[!a-z]*}.txt
[ -f "$advice" ] || advice=$here/python-needed.en.txt
while IFS= read -r line; do printf '%s\n' "$line"; done <"$advice" >&2
[ -t 2 ] && exit 1
has() { command -v "$1" >/dev/null; }
if has zenity; then
  LC_ALL=C.UTF-8 zenity --text-info --filename "$advice"
elif has kdialog; then
  kdialog --textbox "$advice"
elif has xmessage; then # its font is Latin-1, and it breaks no lines
  iconv -c -f UTF-8 -t ISO-8859-1 "$advice" | LC_ALL=C fold -s -w 76 |
    xmessage -center -xrm '*international: false' -file -
else
  xdg-open "$advice"
fi 2>/dev/null
exit 1
