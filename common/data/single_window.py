"""One window for a data folder. The system lifts the lock however the app ends."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from common.about import COMMAND
from common.data.files import read_json, write_json
from common.refusal import Refusal

KNOCK = "knock"
"""The file in which a later launch leaves word for the window that is open."""


def claim(folder: Path) -> bool:
    """Take the folder until this process ends. False if another window has it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            handle = os.open(folder / "lock", os.O_CREAT | os.O_RDWR)
        else:  # locking the folder itself also works where it is read-only
            handle = os.open(folder, os.O_RDONLY)
    except OSError:
        return True  # nothing can be saved there, so there is nothing to fight over
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        os.close(handle)
        return False
    except OSError:  # a network drive without locks
        return True
    answer(folder)  # left over from a window that was killed
    return True


def claim_name(folder: Path) -> bool:
    """Take the folder's path too, which holds when the folder is swapped for another."""
    if sys.platform == "win32":  # there a folder with an open file in it cannot be moved
        return True
    import fcntl

    name = f"{COMMAND}-{os.getuid()}-{crc32(os.fsencode(os.path.realpath(folder))):08x}.lock"
    try:
        flags = os.O_CREAT | os.O_RDONLY | os.O_NOFOLLOW
        handle = os.open(Path(os.environ.get("TMPDIR", "/tmp"), name), flags, 0o600)
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


def knock(folder: Path, file: Path | None) -> None:
    """Ask the open window to come to the front, and to open this record."""
    if sys.platform == "win32":  # only the program that was started last may give the front away
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    with suppress(OSError):
        write_json(folder / KNOCK, str(file.absolute()) if file else "")


def answer(folder: Path) -> str | None:
    """If someone knocked: the path of the record to open, which may be empty."""
    if not os.path.exists(folder / KNOCK):
        return None
    try:
        file = read_json(folder / KNOCK).text()
        (folder / KNOCK).unlink()
    except (OSError, Refusal):
        return None
    return file
