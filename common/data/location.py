"""Where the data folder is.

What the Microsoft Store's Python writes under AppData really lands in that Python's own package,
which Windows deletes with it. So a family with that Python has its folder under Saved Games.
"""

import os
import shutil
import sys
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from common.about import COMMAND

STORE_PYTHON = "PythonSoftwareFoundation.Python."


def data_folder() -> Path:
    usual = user_data_path(COMMAND, appauthor=False)
    if sys.platform == "win32":
        return on_windows(usual, Path.home(), redirected=STORE_PYTHON in sys.base_prefix)
    return usual


def cache_folder(data: Path) -> Path:
    """Windows has it inside the usual data folder, which would then pass for the family's."""
    return data / "cache" if sys.platform == "win32" else user_cache_path(COMMAND, appauthor=False)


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
