"""Keeps the settings in step with every copy of them that turns up in the folder.

Besides settings.json, each state is written to `family/` under a name of its own. No backup or
other laptop has an older file of that name, so nothing can overwrite it. It is deleted only once a
file that holds all of it has been written.
"""

import time
from contextlib import suppress
from pathlib import Path

from common.data.files import Stamp, read_json, stamp, write_json
from common.data.migrations import read_old_settings
from common.data.safe_files import InTheWay, SafeFiles, Trouble, spare_of
from common.family import copies, roster
from common.family.copies import FORMAT, Stored, write_copy
from common.family.facts import Copy
from common.fields import Field
from common.json_values import digest
from common.refusal import Refusal


class SettingsFile:
    def __init__(self, files: SafeFiles) -> None:
        self._files = files
        self._path, self._states = files.folder / "settings.json", files.folder / "family"
        self.stored = Stored()
        self._values = self.stored.values()
        self.copy: Copy = {}
        """Replaced, never changed, for the write queue reads it."""
        self.gone: set[str] = set()
        """The ids of removed people. Replaced, never changed."""
        self._seen: dict[Path, tuple[Stamp, Copy]] = {}
        self._news: list[Copy] = []
        """Read by the write queue, which writes nothing until they have been taken in."""
        self._in_the_way: Refusal | None = None

    def load(self) -> None:
        self._news = self._read_news()
        if self._in_the_way and not self._news:
            self._files.tell_once(Trouble("unusable", self._path, self._in_the_way))
        self._files.queue.add(self, self._write, standing=True, now=False)
        self.tend()

    def save(self) -> None:
        known = self._values.get(("same",)), self.gone
        self._note_changes()
        if known != (self._values.get(("same",)), self.stored.family.gone()):
            self._settle()
        self._files.queue.add(self, self._write, standing=True)

    def tend(self) -> bool:
        """Take in the copies that have been found. Returns whether there were any."""
        if not self._news:
            return False
        self._note_changes()
        found = [self.copy, *self._news]
        for other in self._news:
            self.copy = copies.held(copies.merged(self.copy, other))
        self._settle()
        self.stored.family.removed_names |= {
            str(fact.value)
            for copy in found
            for place, fact in copy.items()
            if copies.owner(place) in self.gone and place[2:] == ("name",) and fact.value
        }
        self._news = []
        self._files.queue.add(self, self._write, standing=True)
        return True

    def _settle(self) -> None:
        """Bring the app's values up to the copy, and settle who is who."""
        joined = True
        while joined:
            self.copy = copies.merged(self.copy)
            self.stored.load(self.copy)
            self._values = self.stored.values()
            joined = roster.settle(self.stored.family)
            self._note_changes()
        self.gone = self.stored.family.gone()

    def _note_changes(self) -> None:
        before, self._values = self._values, self.stored.values()
        if before != self._values:
            now = round(1000 * time.time())
            self.copy = copies.with_changes(self.copy, before, self._values, now)

    def _read_news(self) -> list[Copy]:
        """Also from what a synced drive calls "settings (conflicted copy).json"."""
        others = [*self._files.folder.glob("*settings*.json*"), *self._states.glob("[!.]*")]
        paths = [self._path, *sorted(path for path in others if path.suffix != ".tmp")]
        self._seen = {path: seen for path, seen in self._seen.items() if seen[0] == stamp(path)}
        news = []
        for path in dict.fromkeys(paths):
            if path not in self._seen:
                before = stamp(path)
                if (copy := self._read(path)) is not None:
                    self._seen[path] = before, copy
                    news.append(copy)
        return news

    def _read(self, path: Path) -> Copy | None:
        if path != self._path:
            with suppress(Refusal):
                return read_settings(read_json(path))
            return None
        try:
            self._in_the_way = None
            return self._files.fetch(path, read_settings)
        except Refusal as refusal:
            self._in_the_way = refusal
            return None

    def _write(self) -> None:
        if self._news:
            return
        copy, self._news = self.copy, self._read_news()
        if self._news or not copy:
            return
        if not any(held == copy for p, (_, held) in self._seen.items() if p.suffix == ".state"):
            self._put(self._states / f"{digest(write_copy(copy))}.state", copy)
        kept = min(
            p for p, (_, held) in self._seen.items() if p.suffix == ".state" and held == copy
        )
        for path, (_, held) in list(self._seen.items()):
            if path.parent == self._states and path != kept:
                path.unlink(missing_ok=True)
            elif not self.gone.isdisjoint(map(copies.owner, held)):
                self._put(path, copy)
        if self._in_the_way:
            raise InTheWay(self._path, self._in_the_way)
        for path in self._path, spare_of(self._path):
            if self._seen.get(path, (None, None))[1] != copy:
                self._put(path, copy)

    def _put(self, path: Path, copy: Copy) -> None:
        write_json(path, write_copy(copy))
        self._seen[path] = stamp(path), copy


def read_settings(file: Field) -> Copy:
    file.check_format(FORMAT)
    if file["format"].value == FORMAT:
        return copies.read_copy(file)
    return copies.checked(read_old_settings(file))
