#!/bin/sh
# Puts the game in the desktop's menu, with its own icon. Run it again if this folder moves.
set -e
cd "$(dirname "$0")"
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
  grep -v -e ^Exec= -e ^Icon= jakkiebak-toni.desktop
  printf '%s\n' "Path=$PWD" "Exec=env ./jakkiebak-toni %f" "Icon=$PWD/icon.png"
} >"$menu/jakkiebak-toni.desktop"
