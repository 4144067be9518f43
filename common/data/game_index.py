"""An index of the game files on disk. Copies of one game count once, unless they have diverged."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from sys import intern
from typing import NamedTuple
from zlib import crc32

from common.data.files import Stamp, stamp
from common.data.migrations import game_id
from common.data.safe_files import SafeFiles, Trouble
from common.fields import Field
from common.match import MOST_ACTIONS, MOST_HANDOVERS, AnyMatch, AnyRules
from common.players import Player, read_player
from common.record import read_label, read_record, rules_of
from common.refusal import Refusal

Someone = tuple[str, str]
"""An id and a name."""


class Result(NamedTuple):
    """How one person did in a finished game."""

    won: bool = False
    feat: float | None = None
    form: float | None = None


@dataclass(slots=True)
class GameFile:
    """A summary of one game's file. Its actions are counted, but not checked against the rules."""

    path: Path
    stamp: Stamp
    game: str
    way: str
    id: str
    order: int
    started: str
    actions: int
    people: tuple[Someone, ...]
    """Each player who is no computer."""
    trail: bytes | None = None
    """See `trail()`. It is worked out only where there are copies to compare."""
    outdone: bool = False
    """Another file holds all of this game, and perhaps more."""
    results: dict[Someone, Result] | None = None
    """Of those who sat at the table at the end. It is worked out when Progress first needs it."""

    @property
    def recency(self) -> tuple[int, str, int]:
        """A sort key. Where a record has no `order`, its start and file time decide."""
        return self.order, self.started, self.stamp[2] if self.stamp else 0


def identity(record: Field) -> str:
    return read_label(record)[1] or game_id(record)


def trail(match: AnyMatch) -> bytes:
    """A checksum of each action in turn, so an earlier copy's trail is a prefix of a later's."""
    return b"".join(crc32(repr(action).encode()).to_bytes(4) for action in match.actions)


def summary_of(path: Path, match: AnyMatch) -> GameFile:
    label = match.rules.name, match.rules.way, match.id, match.order, match.started
    return GameFile(path, stamp(path), *label, len(match.actions), _people(match.everyone))


def records_in(folder: Path) -> Iterator[Path]:
    try:
        with os.scandir(folder) as entries:
            # macOS leaves "._name.json" beside files that were copied from a USB stick.
            yield from (
                folder / e.name for e in entries if e.name[-5:] == ".json" and e.name[0] != "."
            )
    except (FileNotFoundError, NotADirectoryError):
        return


class GameIndex:
    """Only one thread at a time changes it: the write queue's, once that has work."""

    def __init__(self, files: SafeFiles, rulebooks: Sequence[AnyRules]) -> None:
        self._files, self._rulebooks = files, rulebooks
        self.known: dict[Path, GameFile] = {}
        self.unread: set[Path] = set()
        """Files and folders that could not be read, to be tried again."""
        self.unusable: dict[Path, Refusal] = {}
        self._copies: dict[str, dict[Path, GameFile]] = {}
        self._to_compare: set[str] = set()

    def read(self, record: Field) -> AnyMatch:
        match = read_record(record, self._rulebooks)
        match.id = identity(record)
        return match

    def load(self, path: Path) -> AnyMatch | None:
        if match := self._files.load(path, self.read):
            match.key = path.stem
        return match

    def scan(self, folder: Path) -> Iterator[None]:
        """Index the new and changed files, yielding after each."""
        gone = {path for path in [*self.known, *self.unusable] if path.parent == folder}
        try:
            for path in records_in(folder):
                gone.discard(path)
                if path in self.unread or not (
                    (file := self.known.get(path)) and file.stamp == stamp(path)
                ):
                    self._index_file(path)
                yield
        except OSError:
            self.unread.add(folder)
        else:
            self.unread.discard(folder)
            for path in gone:
                self.drop(path)
        yield from self.settle()

    def note(self, path: Path, match: AnyMatch) -> None:
        """Index a file that we have just written, without reading it back."""
        self._add(summary_of(path, match))

    def drop(self, path: Path) -> None:
        self.unread.discard(path)
        self.unusable.pop(path, None)
        if file := self.known.pop(path, None):
            del self._copies[file.id][path]
            self._to_compare.add(file.id)

    def settle(self) -> Iterator[None]:
        """Work out which copies are `outdone`, for each game whose files have changed."""
        while self._to_compare:
            copies = self._copies[self._to_compare.pop()]
            for file in list(copies.values()) if len(copies) > 1 else ():
                self.trace(file)
                yield
            _compare(list(copies.values()))

    def newest_first(self) -> list[GameFile]:
        files = [file for file in list(self.known.values()) if not file.outdone]
        return sorted(files, key=lambda file: file.recency, reverse=True)

    def copies_of(self, game: str) -> list[GameFile]:
        return list(self._copies.get(game, {}).values())

    def trace(self, file: GameFile) -> None:
        """Fill in the file's `trail`, which takes loading the whole game."""
        if file.trail is None and (match := self.load(file.path)):
            file.trail = trail(match)

    def tell_of_the_unusable(self, folder: Path) -> None:
        for path, refusal in list(self.unusable.items()):
            if path.parent == folder:
                self._files.tell_once(Trouble("unusable", path, refusal))

    def _index_file(self, path: Path) -> None:
        self.drop(path)
        read = partial(self._describe, path, stamp(path))
        try:
            file = self._files.fetch(path, read)
        except Refusal as refusal:
            if (file := self._files.stand_in(path, read, refusal)) is None:
                self.unusable[path] = refusal
            else:
                self._add(file)
            if refusal.cause == "unreadable":
                self.unread.add(path)
        else:
            if file:
                self._add(file)

    def _describe(self, path: Path, file_stamp: Stamp, record: Field) -> GameFile:
        rules = rules_of(record, self._rulebooks)
        started, _, order = read_label(record)
        count = len(record["actions"].items(0, MOST_ACTIONS))
        later = [change["player"] for change in record.get("changes", []).each(0, MOST_HANDOVERS)]
        began = record["players"].each(rules.seats[0], rules.seats[-1])
        people = _people([read_player(player) for player in began + later])
        label = rules.name, rules.way, identity(record), order, started
        return GameFile(path, file_stamp, *label, count, people)

    def _add(self, file: GameFile) -> None:
        self.drop(file.path)
        self.known[file.path] = self._copies.setdefault(file.id, {})[file.path] = file
        self._to_compare.add(file.id)


def _people(players: Sequence[Player]) -> tuple[Someone, ...]:
    return tuple((intern(p.id), intern(p.name)) for p in players if not p.computer)


def _compare(copies: Sequence[GameFile]) -> None:
    """Set `outdone`. Sorted by trail, a copy comes just before one that contains all of it."""
    known = sorted(
        (file for file in copies if file.trail is not None),
        key=lambda file: (file.trail, file.order, -len(file.path.name), str(file.path)),
    )
    outdone = {a.path for a, b in pairwise(known) if (b.trail or b"").startswith(a.trail or b"")}
    for file in copies:
        file.outdone = file.path in outdone
