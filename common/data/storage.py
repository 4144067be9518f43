"""The data folder: settings, and a record for each game (docs/data.md)."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from common.data.files import load_record
from common.data.keeper import Keeper
from common.data.settings import Settings, read_settings, write_settings
from common.match import AnyMatch, AnyRules
from common.record import FORMAT, read_record, write_record


class Store:
    def __init__(self, folder: Path, rulebooks: Sequence[AnyRules]) -> None:
        self.folder = folder
        self.playing, self.finished = folder / "playing", folder / "finished"
        self.rulebooks = rulebooks
        self.keeper = Keeper(folder)
        self._under_way: dict[str, AnyMatch] = {}
        """Every unfinished match, the last played last. Play goes on from here if saving fails."""

    def load_settings(self) -> Settings:
        return self.keeper.load(self.folder / "settings.json", read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self.keeper.save(self.folder / "settings.json", write_settings(settings))

    def find_unfinished(self) -> None:
        """Read back just far enough to have the last one played of each game."""
        for path in sorted(_records_in(self.playing), key=_changed, reverse=True):
            if all(self.unfinished(rules) for rules in self.rulebooks):
                break
            if (match := self.load(path)) and match.over:  # stopped between saving and shelving
                self.save(match)
            elif match:
                self._under_way = {match.key: match} | self._under_way

    def unfinished(self, rules: AnyRules) -> AnyMatch | None:
        matches = reversed(self._under_way.values())
        return next((match for match in matches if match.rules is rules and match.actions), None)

    def begin(self, match: AnyMatch) -> None:
        """Save a new match. One that was dealt and never played holds nothing, and makes way."""
        for key in [key for key, other in self._under_way.items() if not other.actions]:
            del self._under_way[key]
            self.keeper.delete(self.playing / f"{key}.json")
        self.save(match)

    def save(self, match: AnyMatch) -> None:
        match.started = match.started or time.strftime("%Y-%m-%dT%H:%M:%S")
        if not match.key:
            stamp = time.strftime("%Y-%m-%d-%H%M%S")
            match.key = f"{stamp}-{match.rules.name}-{os.urandom(3).hex()}"
        self._under_way.pop(match.key, None)
        if not match.over:
            self._under_way[match.key] = match
        name = f"{match.key}.json"
        shelf = self.finished / name if match.over else None
        self.keeper.save(self.playing / name, write_record(match), then_move_to=shelf)

    def open(self, path: Path) -> AnyMatch:
        """A record from anywhere. One from outside the data folder is played on in a copy."""
        self.keeper.wait()
        match = load_record(path, self.rulebooks)
        with suppress(OSError):
            if path.suffix == ".json" and path.parent.samefile(self.playing):
                return self.load(self.playing / path.name) or match
        return match

    def load(self, path: Path) -> AnyMatch | None:
        if path.parent == self.playing and path.stem in self._under_way:
            return self._under_way[path.stem]
        match = self.keeper.load(path, lambda record: read_record(record, self.rulebooks))
        if match:
            match.key = path.stem
        return match

    def all_records(self) -> list[Path]:
        """Unfinished games, then finished ones; the newest of each first."""
        self.keeper.wait()
        shelves = self.playing, self.finished
        return [p for shelf in shelves for p in sorted(_records_in(shelf), key=str, reverse=True)]

    def erase_history(self) -> None:
        """Every game but the one just dealt, and those that the home screen offers."""
        offered = [self.unfinished(rules) for rules in self.rulebooks]
        self._under_way = {
            key: match
            for key, match in self._under_way.items()
            if match in offered or not match.actions
        }
        for path in self.all_records():
            if path.parent == self.finished or path.stem not in self._under_way:
                # Looking first shields a newer format's file, and sets a damaged one aside.
                self.keeper.load(path, lambda record: record.check_format(FORMAT))
                self.keeper.delete(path)


def _records_in(shelf: Path) -> Iterator[Path]:
    with suppress(OSError):
        # macOS leaves "._name.json" beside files that were copied from a USB stick.
        yield from (shelf / n for n in os.listdir(shelf) if n.endswith(".json") and n[0] != ".")


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
