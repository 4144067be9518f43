"""Reads and writes JSON files, each with a spare copy. A damaged file is kept in `set-aside/`."""

import os
import shutil
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from common.data.files import move, read_json, write_json
from common.data.log import write_log
from common.data.write_queue import WriteQueue
from common.fields import Field
from common.refusal import Refusal

T = TypeVar("T")

NOT_DAMAGE = ("newer", "game", "way", "unreadable", "folder")
"""Causes of a Refusal for which the file may be sound, and so is left untouched."""


class Trouble(NamedTuple):
    """Something to tell the parent. `kind` names a text under `notice.`."""

    kind: str
    path: Path
    refusal: Refusal | None = None


class InTheWay(Exception):
    """A save is blocked by a file that must not be overwritten."""


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".spare")


class SafeFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.troubles: deque[Trouble] = deque()
        self.queue = WriteQueue(self._cannot_save)
        self._reported: set[Path] = set()

    def fetch(self, path: Path, read: Callable[[Field], T]) -> T | None:
        """The file's contents, or else its spare's, or else None.

        Raises a Refusal for a file that is not damaged, but cannot be used here and now.
        """
        try:
            return read(read_json(path))
        except Refusal as refusal:
            if refusal.cause in NOT_DAMAGE:
                raise
            return self._recover(path, read, refusal)

    def stand_in(self, path: Path, read: Callable[[Field], T], refusal: Refusal) -> T | None:
        """Read the spare instead, if a virus scanner or a cloud drive has locked the file."""
        with suppress(Refusal):
            return read(read_json(spare_of(path))) if refusal.cause == "unreadable" else None
        return None

    def load(self, path: Path, read: Callable[[Field], T]) -> T | None:
        """As `fetch`, but the parent is told of a file that cannot be used."""
        try:
            contents = self.fetch(path, read)
        except Refusal as refusal:
            if (contents := self.stand_in(path, read, refusal)) is None:
                self.tell_once(Trouble("unusable", path, refusal))
        return contents

    def write(self, path: Path, value: object, then_move_to: Path | None = None) -> None:
        """Write a file and its spare. This blocks, so call it from a job of the write queue."""
        write_json(path, value)
        write_json(spare_of(then_move_to or path), value)
        if then_move_to:
            # Before the move: a crash after it would leave a spare that nothing cleans up.
            spare_of(path).unlink(missing_ok=True)
            move(path, then_move_to)

    def remove(self, path: Path) -> None:
        spare_of(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)

    def wait(self) -> None:
        self.queue.wait()

    def catch_up(self) -> None:
        """Retry every failed write, and wait until the queue is empty."""
        self.queue.retry_all()
        self.queue.wait()

    def tell_once(self, trouble: Trouble) -> None:
        if trouble.path not in self._reported:
            self._reported.add(trouble.path)
            self.troubles.append(trouble)

    def _cannot_save(self, error: Exception) -> None:
        if isinstance(error, InTheWay):
            self.troubles.append(Trouble("not_saved", *error.args))
            return
        if isinstance(refusal := error.__cause__ or error, Refusal):  # it has outgrown a limit
            self.troubles.append(Trouble("not_saved", self.folder, refusal))
            return
        if not isinstance(error, OSError):
            write_log(self.folder, error)
        if not self.queue.behind:
            self.troubles.append(Trouble("cannot_save", self.folder))

    def _recover(self, path: Path, read: Callable[[Field], T], refusal: Refusal) -> T | None:
        try:
            spare = read_json(spare_of(path))
            contents = read(spare)
        except Refusal as spare_refusal:
            if spare_refusal.cause in NOT_DAMAGE:
                raise
            if not refusal.cause == spare_refusal.cause == "absent":
                self._set_aside(Trouble("set_aside", path, refusal))
            return None
        # Copied, not moved: the file must not be missing if the disk gives out halfway.
        with suppress(OSError):
            if refusal.cause != "absent":
                shutil.copyfile(path, self.aside(path))
            write_json(path, spare.value)
        self.troubles.append(Trouble("restored", path, refusal))
        return contents

    def _set_aside(self, trouble: Trouble) -> None:
        try:
            for path in spare_of(trouble.path), trouble.path:
                with suppress(FileNotFoundError):
                    move(path, self.aside(path))
        except OSError:
            assert trouble.refusal
            raise trouble.refusal from None  # it cannot be moved, so report it as unusable
        self.troubles.append(trouble)

    def aside(self, path: Path) -> Path:
        """A new path in `set-aside/` for this damaged file."""
        folder = self.folder / "set-aside"
        folder.mkdir(exist_ok=True)
        return folder / f"{path.name}.{time.strftime('%Y-%m-%d')}-{os.urandom(3).hex()}.damaged"
