"""Tells in a few milliseconds that an environment is as it was when it last really worked."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

UNUSED = {"__pycache__", "docs", "examples", "tests", "pip", "setuptools", "pkg_resources"}
"""Folders that the app never loads, or that change by themselves."""
WHO = "import sys; print(ascii((sys.version, sys.base_prefix)))"
"""A seal holds only for the Python that the environment stands on, which this program names."""


def seal(folder: Path, wanted: bytes, who: bytes) -> None:
    with suppress(OSError):  # a read-only folder is then really tried at each start
        (folder / "seal.txt").write_bytes(who + _state(folder, wanted))


def is_sealed(folder: Path, wanted: bytes) -> bool:
    who = ascii((sys.version, sys.base_prefix)).encode()
    try:
        return (folder / "seal.txt").read_bytes() == who + _state(folder, wanted)
    except OSError:
        return False


def _state(folder: Path, wanted: bytes) -> bytes:
    files = "\n".join(sorted(_files(str(folder / "venv"))))
    return f" {crc32(wanted)} {crc32(os.fsencode(files))}".encode()


def _files(folder: str) -> Iterator[str]:
    """A link counts for what it leads to, so a Python that was upgraded or removed shows."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield f"{entry.name} {entry.stat().st_size}"
            elif entry.name not in UNUSED and not entry.is_symlink():
                yield from _files(entry.path)
