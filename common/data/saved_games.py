"""Saves, finds and deletes games.

A game played since start-up is "held": it stays in memory, and its file is rewritten whenever the
two differ. The other games are known through the `GameIndex`.
"""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from common.data.files import Stamp, read_json, stamp
from common.data.game_index import GameFile, GameIndex, records_in, trail
from common.data.safe_files import SafeFiles, spare_of
from common.family.prizes import egg_for
from common.match import AnyMatch, AnyRules
from common.players import Player
from common.record import write_record
from common.refusal import Refusal

FEW_FILES = 24
"""A folder with no more files than this is read at start-up, and a fuller one in the background."""


@dataclass(eq=False)
class Held:
    """A game in memory, and what was last written of it."""

    match: AnyMatch
    snapshot: AnyMatch
    """The match at its last save. The write queue reads this, while play goes on in `match`."""
    written: AnyMatch | None = None
    stamps: tuple[Stamp, Stamp] = (None, None)


class SavedGames:
    def __init__(self, files: SafeFiles, rulebooks: Sequence[AnyRules]) -> None:
        self.playing, self.finished = files.folder / "playing", files.folder / "finished"
        self._files, self._queue, self._rulebooks = files, files.queue, rulebooks
        self._index = GameIndex(files, rulebooks)
        self._held: list[Held] = []
        """In order of play. Only the window's thread changes it, and never in place."""
        self._offers: dict[str, AnyMatch] = {}
        """For "Carry on": the last unfinished game of each kind, among those not held."""
        self._unmoved: list[AnyMatch] = []
        """Finished games whose files are still in `playing/`."""
        self._highest_found = self._counted_from = self._order = 0
        self._scanned: list[Stamp] = []
        """The stamps of both folders when the index was last up to date."""
        self.changes = 0
        """Goes up when the games on disk have changed, so that screens know to refresh."""

    # Called on the window's thread. Saves are queued; reading, and recovering a file, block.

    def scan_at_start(self) -> None:
        self._scanned = self._folder_stamps()
        for folder in self.playing, self.finished:
            with suppress(OSError):
                if any(islice(records_in(folder), FEW_FILES, None)):
                    self._queue.start_task("scan", self._scan())
                    break
            _run_to_end(self._index.scan(folder))
            self._review()
        self._queue.add("watch", self._watch, standing=True, now=False)
        self.tend()

    def rescan(self) -> None:
        if not self.scanning:
            self._queue.start_task("scan", self._scan(tell=True))

    @property
    def scanning(self) -> bool:
        return self._queue.has_task("scan") or self._queue.has_task("erase")

    def tend(self) -> None:
        """Apply what a background scan has found."""
        if (highest := self._highest_found) > self._counted_from:
            self._counted_from = self._order = highest
            for held in self._held:  # renumber, to stay newer than every game on disk
                self._order = held.match.order = self._order + 1
                self._hold(held.match)
        while self._unmoved:
            match = self._unmoved.pop()
            if not any(
                (h.match.id, h.match.actions) == (match.id, match.actions) for h in self._held
            ):
                self.save(match)

    def save(self, match: AnyMatch) -> None:
        match.started = match.started or time.strftime("%Y-%m-%dT%H:%M:%S")
        match.key = match.key or _new_key(match)
        match.id = match.id or os.urandom(8).hex()
        if not self._held or self._held[-1].match is not match:
            self._order = match.order = self._order + 1
        self._hold(match)

    def unfinished(self, rules: AnyRules) -> AnyMatch | None:
        for held in reversed(self._held):
            match = held.match
            begun = match.rules.name == rules.name and match.actions
            if begun and not (match.over or self._outdone(held)):
                return match
        offer = self._offers.get(rules.name)
        return None if offer is None or any(h.match is offer for h in self._held) else offer

    def newest_first(self) -> list[Path]:
        held = [self._path(h.snapshot) for h in reversed(self._held) if not self._outdone(h)]
        if self._queue.has_task("erase"):
            return held
        return held + [file.path for file in self._not_held()]

    def finished_games(self) -> Iterator[tuple[str, list[Player]]]:
        """Yield the egg and the people of each finished game on disk, the newest first."""
        for file in self._index.newest_first():
            if file.path.parent == self.finished:
                yield (
                    egg_for(file.id, file.actions),
                    [Player(name, id=id_) for id_, name in file.people],
                )

    def change_held(self, change: Callable[[AnyMatch], bool]) -> None:
        """Apply a change to each game in memory, and save those for which it returns True."""
        for match in list(self._offers.values()):
            change(match)
        for held in self._held:
            if change(held.match):
                self._snapshot(held)

    def records(self) -> dict[str, dict[str, object]]:
        """Return the record of each game in memory, by its path in the data folder."""
        paths = ((self._path(held.snapshot), held.snapshot) for held in self._held)
        return {f"{path.parent.name}/{path.name}": write_record(match) for path, match in paths}

    def summary(self, path: Path) -> GameFile | None:
        return self._index.known.get(path)

    def load(self, path: Path) -> AnyMatch | None:
        if held := self._held_at(path):
            return held.match
        offered = (m for m in list(self._offers.values()) if self._path(m) == path)
        return next(offered, None) or self._index.load(path)

    def furthest(self, path: Path) -> AnyMatch | None:
        """Load a game of the data folder, from whichever copy was played furthest."""
        file = self._index.known.get(path)
        if file and file.outdone and not self._held_at(path):
            for other in self._index.newest_first():
                if other.id == file.id and (other.trail or b"").startswith(file.trail or b""):
                    return self.load(other.path)
        return self.load(path)

    def drop_unplayed(self) -> None:
        """Delete the games that were dealt and never played."""
        self._release([held for held in self._held if not held.match.actions])
        self._queue.add("delete unplayed", self._delete_unplayed)

    def erase(self) -> None:
        """Delete every game, except one just dealt and those that the home screen offers."""
        offered = [self.unfinished(rules) for rules in self._rulebooks]
        self._release(
            [h for h in self._held if h.match.actions and not any(h.match is m for m in offered)]
        )
        self._queue.start_task("scan", None)
        self._queue.start_task("erase", self._erase([m for m in offered if m]))
        self.changes += 1

    def _hold(self, match: AnyMatch) -> None:
        known = next((held for held in self._held if held.match is match), None)
        held = known or Held(match, match)
        self._snapshot(held)
        self._held = [*(other for other in self._held if other is not held), held]
        if not known:
            self._queue.add("offers", self._find_offers)

    def _snapshot(self, held: Held) -> None:
        snapshot = copy(held.match)
        snapshot.actions = list(snapshot.actions)
        held.snapshot = snapshot
        self._queue.add(held, partial(self._write, held), standing=True)

    def _release(self, released: list[Held]) -> None:
        self._held = [held for held in self._held if held not in released]
        for held in released:
            self._queue.cancel(held)

    def _path(self, match: AnyMatch, folder: Path | None = None) -> Path:
        return (folder or (self.finished if match.over else self.playing)) / f"{match.key}.json"

    def _paths(self, held: Held) -> set[Path]:
        return {self._path(held.snapshot), self._path(held.snapshot, self.playing)}

    def _held_at(self, path: Path) -> Held | None:
        return next(
            (h for h in self._held if h.match.key == path.stem and path in self._paths(h)), None
        )

    def _other_copies(self, held: Held) -> list[GameFile]:
        copies, own = self._index.copies_of(held.match.id), self._paths(held)
        return [file for file in copies if file.path not in own]

    def _outdone(self, held: Held) -> bool:
        """Whether another file has this same game, played further."""
        further = [f.trail for f in self._other_copies(held) if f.actions > len(held.match.actions)]
        return any(other and other.startswith(trail(held.match)) for other in further)

    def _not_held(self) -> list[GameFile]:
        """The files of the games that are not held, newest first."""
        held = {path for each in self._held for path in self._paths(each)}
        for each in self._held:
            for file in self._other_copies(each):
                if file.trail is not None and trail(each.snapshot).startswith(file.trail):
                    held.add(file.path)
        return [file for file in self._index.newest_first() if file.path not in held]

    # The write queue's jobs and tasks.

    def _write(self, held: Held) -> None:
        match, unchanged = held.snapshot, self._folder_stamps() == self._scanned
        match.key = held.match.key
        if held.written is match and held.stamps == self._stamps(self._path(match)):
            return
        if not all(self._may_replace(path, held) for path in self._paths(held)):
            match = copy(match)
            match.key = _new_key(match)
        path, draft = self._path(match), self._path(match, self.playing)
        snapshot = held.snapshot if held.snapshot.actions is match.actions else None
        try:
            self._files.write(draft, write_record(match), path if match.over else None)
        finally:
            if match.key != held.match.key and (stamp(draft) or stamp(path)):
                held.match.key = held.snapshot.key = match.key
                self._scanned, unchanged = [], False  # rescan, to index what was in the way
        held.written, held.stamps = snapshot, self._stamps(path)
        self._index.drop(draft)
        self._index.note(path, match)
        _run_to_end(self._index.settle())
        if unchanged:
            self._scanned = self._folder_stamps()

    def _may_replace(self, path: Path, held: Held) -> bool:
        """Whether the path is free, or has only an earlier part of this game."""
        if held.stamps[0] and stamp(path) == held.stamps[0]:
            return True
        read, ours = self._index.read, held.snapshot
        with suppress(Refusal):  # a spare written ahead of its file's move is not damage
            if not stamp(path) and _is_start_of(read(read_json(spare_of(path))), ours):
                return True
        try:
            there = self._files.fetch(path, read)
        except Refusal:
            return False
        return there is None or _is_start_of(there, ours)

    def _stamps(self, path: Path) -> tuple[Stamp, Stamp]:
        return stamp(path), stamp(spare_of(path))

    def _folder_stamps(self) -> list[Stamp]:
        return [stamp(self.playing), stamp(self.finished)]

    def _watch(self) -> None:
        if not self.scanning and (self._index.unread or self._folder_stamps() != self._scanned):
            self._queue.start_task("scan", self._scan())

    def _scan(self, tell: bool = False) -> Iterator[None]:
        self._scanned = self._folder_stamps()
        before = dict(self._index.known)
        for folder in self.playing, self.finished:
            yield from self._index.scan(folder)
            self._review()
        if tell:
            self._index.tell_of_the_unusable(self.finished)
        self.changes += before != self._index.known

    def _review(self) -> None:
        """After a scan: report bad files, and renew the offers."""
        self._index.tell_of_the_unusable(self.playing)
        for file in (file for held in self._held for file in self._other_copies(held)):
            self._index.trace(file)
        self._highest_found = max((file.order for file in self._not_held()), default=0)
        self._find_offers()

    def _find_offers(self) -> None:
        offers: dict[str, AnyMatch] = {}
        for file in self._not_held():
            if file.game in offers or not file.actions or file.path.parent != self.playing:
                continue
            match = self._offers.get(file.game)
            if not (match and (match.key, len(match.actions)) == (file.path.stem, file.actions)):
                match = self._index.load(file.path)
            if match and match.over:  # the app stopped between saving and moving it
                self._unmoved.append(match)
            elif match:
                offers[file.game] = match
        changed, self._offers = offers != self._offers, offers
        self.changes += changed

    def _delete_unplayed(self) -> None:
        for file in self._not_held():
            if not file.actions and file.path.parent == self.playing:
                self._delete(file)

    def _erase(self, offered: list[AnyMatch]) -> Iterator[None]:
        for folder in self.playing, self.finished:
            yield from self._index.scan(folder)
        self._find_offers()
        self._unmoved.clear()
        offers = self._offers | {match.rules.name: match for match in offered}
        spared = {self._path(match) for match in offers.values()}
        # Earlier copies go first: left behind by a crash, they would be offered again.
        for file in sorted(self._index.known.values(), key=lambda file: not file.outdone):
            if file.path not in spared and not self._held_at(file.path):
                try:
                    self._delete(file)
                except OSError:
                    self._queue.add(file.path, partial(self._delete, file))
                yield
        yield from self._index.settle()
        self._find_offers()
        self.changes += 1

    def _delete(self, file: GameFile) -> None:
        if stamp(file.path) in (file.stamp, None):
            self._files.remove(file.path)
        self._index.drop(file.path)


def _is_start_of(part: AnyMatch, whole: AnyMatch) -> bool:
    return part.id == whole.id and trail(whole).startswith(trail(part))


def _new_key(match: AnyMatch) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{match.rules.name}-{os.urandom(3).hex()}"


def _run_to_end(steps: Iterator[None]) -> None:
    for _ in steps:
        pass
