"""Keeps files safe: every one has a spare copy, and a damaged one is set aside, never lost."""

import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from common.data.files import move, read_json, write_json
from common.fields import Field
from common.refusal import Refusal

T = TypeVar("T")

NOT_DAMAGE = ("newer", "unreadable", "folder")


class Trouble(NamedTuple):
    """Something to tell the parent. `kind` names a text under `notice.`."""

    kind: str
    path: Path
    refusal: Refusal | None = None


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".spare")


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.troubles: deque[Trouble] = deque()
        self._untouchable: set[Path] = set()
        self._writer: Thread | None = None
        self._writing: set[Path] = set()
        self._owed: dict[Path, tuple[object, Path | None]] = {}
        self._has_failed = False

    def load(self, path: Path, read: Callable[[Field], T]) -> T | None:
        """The file's contents, or else its spare's, or else None."""
        self.wait()
        try:
            return read(read_json(path))
        except Refusal as refusal:
            if refusal.cause == "absent" and not os.path.exists(spare_of(path)):
                return None
            if refusal.cause in NOT_DAMAGE:
                self._leave(Trouble("unusable", path, refusal))
                return None
            return self._recover(path, read, refusal)

    def save(self, path: Path, value: object, then_move_to: Path | None = None) -> None:
        """Write in the background, so that a slow disk holds up no frame.

        A file has only one write under way: what a kill can lose is the newest action alone.
        """
        if path in self._untouchable:
            return
        if path in self._writing:
            self.wait()
        self._writing.add(path)
        task = self._writer, path, value, then_move_to
        self._writer = Thread(target=self._write, name="keeper", args=task)
        self._writer.start()

    def delete(self, path: Path) -> None:
        self.wait()
        self._owed.pop(path, None)
        if path not in self._untouchable:
            try:
                spare_of(path).unlink(missing_ok=True)
                path.unlink(missing_ok=True)
            except OSError:
                self._cannot_save()

    def wait(self) -> None:
        if self._writer:
            self._writer.join()

    def catch_up(self) -> None:
        """Wait for the disk, and try once more whatever it would not take."""
        self.wait()
        self._write_owed()

    def _write(
        self, earlier: Thread | None, path: Path, value: object, target: Path | None
    ) -> None:
        if earlier:
            earlier.join()
        self._owed.pop(path, None)
        self._owed[path] = value, target
        self._write_owed()
        self._writing.discard(path)

    def _write_owed(self) -> None:
        """The newest first: if the disk refuses that, the rest can wait."""
        for path, (value, target) in reversed(list(self._owed.items())):
            try:
                write_json(path, value)
                write_json(spare_of(target or path), value)
                if target:
                    move(path, target)
                    spare_of(path).unlink(missing_ok=True)
            except OSError:
                self._cannot_save()
                return
            del self._owed[path]

    def _cannot_save(self) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.troubles.append(Trouble("cannot_save", self.folder))

    def _recover(self, path: Path, read: Callable[[Field], T], refusal: Refusal) -> T | None:
        try:
            spare = read_json(spare_of(path))
            contents = read(spare)
        except Refusal:
            self._set_aside(Trouble("set_aside", path, refusal), spare_of(path), path)
            return None
        if self._set_aside(Trouble("restored", path, refusal), path):
            self.save(path, spare.value)
        return contents

    def _set_aside(self, trouble: Trouble, *paths: Path) -> bool:
        shelf = self.folder / "set-aside"
        try:
            shelf.mkdir(exist_ok=True)
            for path in paths:
                stamp = f"{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}"
                with suppress(FileNotFoundError):
                    move(path, shelf / f"{path.name}.{stamp}.damaged")
        except OSError:
            self._leave(trouble._replace(kind="unusable"))
            self._cannot_save()
            return False
        self.troubles.append(trouble)
        return True

    def _leave(self, trouble: Trouble) -> None:
        if trouble.path not in self._untouchable:
            self._untouchable.add(trouble.path)
            self.troubles.append(trouble)
