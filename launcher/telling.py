"""Telling the parent what is going on: in the console, or in a small window where there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from common.about import TITLE


def has_console() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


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
    if box := _open_box(text, "--warning", "--no-markup"):
        box.communicate()


def _dots(done: Event) -> None:
    while not done.wait(0.5):
        print(".", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)


def _open_box(text: str, *zenity_kind: str) -> "subprocess.Popen[bytes] | None":
    """Linux file managers start a script with no console. Most desktops have one of these."""
    if has_console() or sys.platform != "linux":
        return None
    for command in (
        ["zenity", *zenity_kind, "--width", "480", "--title", TITLE, "--text", text],
        ["kdialog", "--title", TITLE, "--msgbox", text],
        ["xmessage", "-center", "-title", TITLE, text],
    ):
        if shutil.which(command[0]):
            # zenity refuses accents where the family's locale is named but not installed.
            env, quiet = os.environ | {"LC_ALL": "C.UTF-8"}, subprocess.DEVNULL
            return subprocess.Popen(
                command, env=env, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
    return None
