"""Hands a file to the program that the laptop has for it."""

import os
import sys
from pathlib import Path


def show(path: Path) -> None:
    """Raises OSError where there is no such program."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        import subprocess  # 3 ms that a start does not need

        opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.Popen([opener, path], stdout=quiet, stderr=quiet, start_new_session=True)
