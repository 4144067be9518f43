"""Where the data folder is.

What the Microsoft Store's Python writes under AppData really lands in that Python's own package,
which Windows deletes with it. So a family with that Python has its folder under Saved Games.

On a Mac only a terminal passes on XDG_DATA_HOME, so the folder must not depend on it. Releases up
to 1.2.0 did follow it, and what they left there is brought over.
"""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path, user_data_path

from common.about import COMMAND

STORE_PYTHON = "PythonSoftwareFoundation.Python."


def data_folder() -> Path:
    usual = user_data_path(COMMAND, appauthor=False)
    if sys.platform == "win32":
        return on_windows(usual, Path.home(), redirected=STORE_PYTHON in sys.base_prefix)
    if sys.platform == "darwin":
        return on_a_mac(usual, Path.home())
    return usual


def cache_folder(data: Path) -> Path:
    """Windows has it inside the usual data folder, which would then pass for the family's."""
    return data / "cache" if sys.platform == "win32" else user_cache_path(COMMAND, appauthor=False)


def on_a_mac(by_xdg: Path, home: Path) -> Path:
    """Return the folder in the Library, with all that lay in the other places added to it."""
    own = home / "Library" / "Application Support" / COMMAND
    for old in by_xdg, home / ".local" / "share" / COMMAND:  # Finder's launch can only guess
        if os.path.isdir(old) and os.path.realpath(old) != os.path.realpath(own):
            if not os.path.isdir(own) and _rescue(old, own) == old:
                return old
            with suppress(OSError):  # then the next launch tries again
                _add_missing(old, own)
                # Set aside, or whatever the family deletes would come back.
                old.rename(old.with_name(f"{COMMAND}.moved-{uuid4().hex[:8]}"))
    return own


def _add_missing(old: Path, own: Path) -> None:
    """Overwrite nothing. Settings go into `family/`, where every copy is merged in."""
    for file in filter(Path.is_file, old.rglob("*")):
        place = own / file.relative_to(old)
        if file.parent == old and "settings" in file.name:
            place = own / "family" / f"{uuid4().hex}.state"
        if not place.exists():
            place.parent.mkdir(parents=True, exist_ok=True)
            Path(shutil.copy2(file, own / f"{os.getpid()}.tmp")).rename(place)


def on_windows(usual: Path, home: Path, *, redirected: bool) -> Path:
    """Every Python and the built app come to the same answer, once a folder exists."""
    safe = home / "Saved Games" / COMMAND
    if os.path.isdir(safe):
        return safe
    if os.path.isdir(usual):
        in_a_package = redirected and STORE_PYTHON in os.path.realpath(usual)
        return _rescue(usual, safe) if in_a_package else usual
    try:
        left = (usual.parent / "Packages").glob(f"{STORE_PYTHON}*/LocalCache/Local/{COMMAND}")
        latest = max(left, key=_last_used, default=None)
    except OSError:
        latest = None
    if latest:
        return _rescue(latest, safe)
    return safe if redirected else usual


def _last_used(folder: Path) -> float:
    return max((path.stat().st_mtime for path in folder.rglob("*.json")), default=0)


def _rescue(old: Path, safe: Path) -> Path:
    """Copy all or nothing, and leave the original. If that fails, the original stays in use."""
    unfinished = safe.with_name(f"{safe.name}.{os.getpid()}.part")
    try:
        shutil.copytree(old, unfinished, ignore=shutil.ignore_patterns("lock"), dirs_exist_ok=True)
        unfinished.rename(safe)
    except OSError:
        shutil.rmtree(unfinished, ignore_errors=True)
    return safe if os.path.isdir(safe) else old
