"""Retired methods of the data folder."""

from functools import partial
from pathlib import Path

from common.data.safe_files import SafeFiles


def save(self: SafeFiles, path: Path, value: object, then_move_to: Path | None = None) -> None:
    """Write in the background, unless `load` found a file there that must be left alone."""
    if path not in self.unusable:
        self.queue.add(path, partial(self.write, path, value, then_move_to))


def delete(self: SafeFiles, path: Path) -> None:
    if path not in self.unusable:
        self.queue.add(path, partial(self.remove, path))
