"""Telling the parent what is going on: in the console, or in a small window where there is none."""

import os
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from common.about import TITLE
from launcher.starting import has_console as has_console

_PLAIN = str.maketrans({"’": "'", "“": '"', "”": '"', "…": "...", "œ": "oe", "–": "-"})
_MAC_ALERT = "on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run"
_WARNING_IN_FRONT = 0x10030


@contextmanager
def meanwhile(text: str) -> Iterator[None]:
    """Show the text, and that something is happening, until the block ends."""
    print(text, end=" ", file=sys.stderr, flush=True)
    box, done = _open_box(text, "--progress", "--pulsate", "--no-cancel"), Event()
    dots = Thread(target=_dots, args=(done,))
    dots.start()
    try:
        yield
    finally:
        done.set()
        dots.join()
        if box:
            box.terminate()
            box.communicate()


def alert(text: str) -> None:
    print(text, file=sys.stderr)
    if has_console():
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, _WARNING_IN_FRONT)
    elif sys.platform == "darwin":
        script = [part for line in _MAC_ALERT for part in ("-e", line)]
        subprocess.run(["/usr/bin/osascript", *script, TITLE, text], capture_output=True)
    elif box := _open_box(text, "--warning", "--no-markup"):
        box.communicate()


def _dots(done: Event) -> None:
    while not done.wait(0.5):
        print(".", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)


def _open_box(text: str, *zenity_kind: str) -> "subprocess.Popen[bytes] | None":
    """Linux file managers start a script with no console. Most desktops have one of these."""
    if has_console() or sys.platform != "linux":
        return None
    # zenity refuses accents where the family's locale is named but not installed.
    env, quiet = os.environ | {"LC_ALL": "C.UTF-8"}, subprocess.DEVNULL
    commands: dict[str, list[str | bytes]] = {
        "zenity": [*zenity_kind, "--width", "480", "--title", TITLE, "--text", text],
        "kdialog": ["--title", TITLE, "--msgbox", text],
        "xmessage": ["-center", "-xrm", "*international: false", "-title", TITLE, _latin(text)],
    }
    for program, arguments in commands.items():
        if shutil.which(program):
            return subprocess.Popen(
                [program, *arguments], env=env, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
    return None


def _latin(text: str) -> bytes:
    """xmessage's font is Latin-1, and it breaks no lines."""
    return textwrap.fill(text.translate(_PLAIN), 70).encode("latin-1", "replace")
