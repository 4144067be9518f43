"""The folders and drives where a parent would keep a backup."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from common.about import COMMAND

MOUNTED_UNDER = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*")


class Place(NamedTuple):
    kind: str
    """The end of the key of a text under `places.`."""
    path: Path


def places() -> list[Place]:
    """Drives come first, for a backup is safest off the laptop."""
    usual = (
        Place("documents", user_documents_path()),
        Place("desktop", user_desktop_path()),
        Place("downloads", user_downloads_path()),
    )
    folders = [p for p in usual if os.path.isdir(p.path) and p.path != Path.home()]
    return [Place("drive", path) for path in _drives()] + (folders or [Place("home", Path.home())])


def backups_in(place: Place) -> list[Path]:
    with suppress(OSError):
        return list(place.path.glob(f"{COMMAND}*.zip"))
    return []


def _drives() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        removable_or_fixed, kind_of = (2, 3), ctypes.windll.kernel32.GetDriveTypeW
        roots = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        return [Path(r) for r in roots if kind_of(r) in removable_or_fixed and os.path.isdir(r)]
    from glob import glob

    found = (path for pattern in MOUNTED_UNDER for path in sorted(glob(pattern)))
    return [Path(path) for path in found if os.path.ismount(path)]
