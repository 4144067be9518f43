"""Keeps the settings in step with every copy of them that turns up in the folder.

Besides settings.json, each state is written to `family/` under a name of its own. No backup or
other laptop has an older file of that name, so nothing can overwrite it. It is deleted only once a
file that holds all of it has been written.
"""

import time
from contextlib import suppress
from pathlib import Path

from common.data.files import Stamp, read_json, stamp, write_json
from common.data.migrations import upgrade_settings
from common.data.safe_files import InTheWay, SafeFiles, Trouble, spare_of
from common.family import copies, roster
from common.family.copies import Copy, read_copy, write_copy
from common.family.settings import FORMAT, Settings
from common.fields import Field
from common.json_values import digest
from common.refusal import Refusal


class SettingsFile:
    def __init__(self, files: SafeFiles) -> None:
        self._files = files
        self._path, self._states = files.folder / "settings.json", files.folder / "family"
        self._settings = Settings()
        self._values = copies.values_of(self._settings)
        self._copy: Copy = {}
        """Replaced, never changed, for the write queue reads it."""
        self._seen: dict[Path, tuple[Stamp, Copy]] = {}
        self._news: list[Copy] = []
        """Read by the write queue, which writes nothing until they have been taken in."""
        self._in_the_way: Refusal | None = None

    def load(self) -> Settings:
        self._news = self._read_news()
        if self._in_the_way and not self._news:
            self._files.tell_once(Trouble("unusable", self._path, self._in_the_way))
        self._files.queue.add(self, self._write, standing=True, now=False)
        self.tend()
        return self._settings

    def save(self, settings: Settings) -> None:
        self._settings = settings
        self._note_changes()
        self._files.queue.add(self, self._write, standing=True)

    def tend(self) -> bool:
        """Take in the copies that have been found. Returns whether there were any."""
        if not self._news:
            return False
        self._note_changes()
        copy = self._copy
        for other in self._news:
            copy = copies.merged(copy, other)
        self._copy = copies.taken_in(copy)
        now = copies.settings_of(self._copy)
        for name, value in vars(now).items():
            if value != getattr(self._settings, name):
                setattr(self._settings, name, value)
        self._values = copies.values_of(self._settings)
        roster.join_namesakes(self._settings, lambda m: self._copy["family", m.id, "id"].chosen)
        self._note_changes()
        self._news = []
        self._files.queue.add(self, self._write, standing=True)
        return True

    def _note_changes(self) -> None:
        before, self._values = self._values, copies.values_of(self._settings)
        if before != self._values:
            now = round(1000 * time.time())
            self._copy = copies.with_changes(self._copy, before, self._values, now)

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
                return _read_any(read_json(path))
            return None
        try:
            self._in_the_way = None
            return self._files.fetch(path, _read_any)
        except Refusal as refusal:
            self._in_the_way = refusal
            return None

    def _write(self) -> None:
        if self._news:
            return
        copy, self._news = self._copy, self._read_news()
        if self._news or not copy:
            return
        if not any(held == copy for p, (_, held) in self._seen.items() if p.suffix == ".state"):
            file = write_copy(copy)
            self._put(self._states / f"{digest(file)}.state", copy, file)
        kept = min(
            p for p, (_, held) in self._seen.items() if p.suffix == ".state" and held == copy
        )
        for path in [path for path in self._seen if path.parent == self._states and path != kept]:
            path.unlink(missing_ok=True)
        if self._in_the_way:
            raise InTheWay(self._path, self._in_the_way)
        for path in self._path, spare_of(self._path):
            if self._seen.get(path, (None, None))[1] != copy:
                self._put(path, copy, write_copy(copy))

    def _put(self, path: Path, copy: Copy, file: object) -> None:
        write_json(path, file)
        self._seen[path] = stamp(path), copy


def _read_any(file: Field) -> Copy:
    file.check_format(FORMAT)
    return read_copy(upgrade_settings(file))
