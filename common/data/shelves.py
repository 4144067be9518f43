"""The games: those played in this run are held, and the folder is brought up to them."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from common.data.catalogue import Card, Catalogue, records_in, trail
from common.data.files import Stamp, read_json, stamp
from common.data.keeper import Keeper, spare_of
from common.match import AnyMatch, AnyRules
from common.record import write_record
from common.refusal import Refusal

A_GLANCE = 24
"""A shelf with no more files than this is read at start-up, and a fuller one in the background."""


@dataclass(eq=False)
class Held:
    match: AnyMatch
    snapshot: AnyMatch
    """The match at its last save. The clerk reads this, while play goes on in the other."""
    written: AnyMatch | None = None
    stamps: tuple[Stamp, Stamp] = (None, None)


class Shelves:
    def __init__(self, keeper: Keeper, rulebooks: Sequence[AnyRules]) -> None:
        self.playing, self.finished = keeper.folder / "playing", keeper.folder / "finished"
        self._keeper, self._clerk, self._rulebooks = keeper, keeper.clerk, rulebooks
        self._catalogue = Catalogue(keeper, rulebooks)
        self._held: list[Held] = []
        """The last played last. Only the window's thread changes it, and never in place."""
        self._offers: dict[str, AnyMatch] = {}
        """Of the unfinished games that are not held, the last played of each kind."""
        self._unshelved: list[AnyMatch] = []
        self._highest_found = self._counted_from = self._order = 0
        self._seen: list[Stamp] = []
        self.changes = 0
        """Goes up when the folder turns out to hold something else than was thought."""

    # Asked by the window's thread, which never waits for the disk to write.

    def glance(self) -> None:
        self._seen = self._shelf_stamps()
        for shelf in self.playing, self.finished:
            with suppress(OSError):
                if any(islice(records_in(shelf), A_GLANCE, None)):
                    self._clerk.take_on("survey", self._survey())
                    break
            _at_once(self._catalogue.survey(shelf))
            self._take_stock()
        self._clerk.owe("watch", self._watch, standing=True, now=False)
        self.tend()

    def look_again(self) -> None:
        if not self.surveying:
            self._clerk.take_on("survey", self._survey(tell=True))

    @property
    def surveying(self) -> bool:
        return self._clerk.busy_with("survey") or self._clerk.busy_with("erase")

    def tend(self) -> None:
        """Act on what the clerk has found."""
        if (highest := self._highest_found) > self._counted_from:
            self._counted_from = self._order = highest
            for held in self._held:  # what is played now comes after all that is found later
                self._order = held.match.order = self._order + 1
                self._hold(held.match)
        while self._unshelved:
            match = self._unshelved.pop()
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
            if match.rules is rules and match.actions and not (match.over or self._outdone(held)):
                return match
        offer = self._offers.get(rules.name)
        return None if offer is None or any(h.match is offer for h in self._held) else offer

    def newest_first(self) -> list[Path]:
        held = [self._path(h.snapshot) for h in reversed(self._held) if not self._outdone(h)]
        if self._clerk.busy_with("erase"):
            return held
        return held + [card.path for card in self._found()]

    def finished_parties(self) -> Counter[tuple[tuple[str, str], ...]]:
        """How many finished games each party has on the shelf."""
        cards = list(self._catalogue.cards.values())
        return Counter(c.people for c in cards if not c.outdone and c.path.parent == self.finished)

    def load(self, path: Path) -> AnyMatch | None:
        if held := self._holder(path):
            return held.match
        offered = (m for m in list(self._offers.values()) if self._path(m) == path)
        return next(offered, None) or self._catalogue.load(path)

    def furthest(self, path: Path) -> AnyMatch | None:
        """The game in one of our own files, from whichever copy has got furthest."""
        card = self._catalogue.cards.get(path)
        if card and card.outdone and not self._holder(path):
            for other in self._catalogue.newest_first():
                if other.id == card.id and (other.trail or b"").startswith(card.trail or b""):
                    return self.load(other.path)
        return self.load(path)

    def make_way(self) -> None:
        """A game that was dealt and never played holds nothing."""
        self._release([held for held in self._held if not held.match.actions])
        self._clerk.owe("make way", self._delete_unplayed)

    def erase(self) -> None:
        """Every game but one just dealt, and those that the home screen offers."""
        offered = [self.unfinished(rules) for rules in self._rulebooks]
        self._release(
            [h for h in self._held if h.match.actions and not any(h.match is m for m in offered)]
        )
        self._clerk.take_on("survey", None)
        self._clerk.take_on("erase", self._erase([m for m in offered if m]))
        self.changes += 1

    def _hold(self, match: AnyMatch) -> None:
        snapshot = copy(match)
        snapshot.actions = list(match.actions)
        known = next((held for held in self._held if held.match is match), None)
        held = known or Held(match, snapshot)
        held.snapshot = snapshot
        self._held = [*(other for other in self._held if other is not held), held]
        self._clerk.owe(held, partial(self._write, held), standing=True)
        if not known:
            self._clerk.owe("offers", self._find_offers)

    def _release(self, released: list[Held]) -> None:
        self._held = [held for held in self._held if held not in released]
        for held in released:
            self._clerk.forgive(held)

    def _path(self, match: AnyMatch, shelf: Path | None = None) -> Path:
        return (shelf or (self.finished if match.over else self.playing)) / f"{match.key}.json"

    def _paths(self, held: Held) -> set[Path]:
        return {self._path(held.snapshot), self._path(held.snapshot, self.playing)}

    def _holder(self, path: Path) -> Held | None:
        return next(
            (h for h in self._held if h.match.key == path.stem and path in self._paths(h)), None
        )

    def _other_copies(self, held: Held) -> list[Card]:
        copies, own = self._catalogue.copies_of(held.match.id), self._paths(held)
        return [card for card in copies if card.path not in own]

    def _outdone(self, held: Held) -> bool:
        """Whether a file has turned up in which this very game was played further."""
        further = [c.trail for c in self._other_copies(held) if c.actions > len(held.match.actions)]
        return any(other and other.startswith(trail(held.match)) for other in further)

    def _found(self) -> list[Card]:
        """The games that are not held."""
        held = {path for each in self._held for path in self._paths(each)}
        for each in self._held:
            for card in self._other_copies(each):
                if card.trail is not None and trail(each.snapshot).startswith(card.trail):
                    held.add(card.path)
        return [card for card in self._catalogue.newest_first() if card.path not in held]

    # The clerk's jobs and chores.

    def _write(self, held: Held) -> None:
        match, watched = held.snapshot, self._shelf_stamps() == self._seen
        match.key = held.match.key
        if held.written is match and held.stamps == self._stamps(self._path(match)):
            return
        if not all(self._may_replace(path, held) for path in self._paths(held)):
            match = copy(match)
            match.key = _new_key(match)
        path, draft = self._path(match), self._path(match, self.playing)
        snapshot = held.snapshot if held.snapshot.actions is match.actions else None
        try:
            self._keeper.write(draft, write_record(match), path if match.over else None)
        finally:
            if match.key != held.match.key and (stamp(draft) or stamp(path)):
                held.match.key = held.snapshot.key = match.key
                self._seen, watched = [], False  # what lay in the way must be looked at
        held.written, held.stamps = snapshot, self._stamps(path)
        self._catalogue.drop(draft)
        self._catalogue.note(path, match)
        _at_once(self._catalogue.settle())
        if watched:
            self._seen = self._shelf_stamps()

    def _may_replace(self, path: Path, held: Held) -> bool:
        """Only a file that is known to hold nothing but an earlier part of this game."""
        if held.stamps[0] and stamp(path) == held.stamps[0]:
            return True
        read, ours = self._catalogue.read, held.snapshot
        with suppress(Refusal):  # a spare that went ahead to the next shelf shows no damage
            if not stamp(path) and _begins(read(read_json(spare_of(path))), ours):
                return True
        try:
            there = self._keeper.fetch(path, read)
        except Refusal:
            return False
        return there is None or _begins(there, ours)

    def _stamps(self, path: Path) -> tuple[Stamp, Stamp]:
        return stamp(path), stamp(spare_of(path))

    def _shelf_stamps(self) -> list[Stamp]:
        return [stamp(self.playing), stamp(self.finished)]

    def _watch(self) -> None:
        if not self.surveying and (self._catalogue.unread or self._shelf_stamps() != self._seen):
            self._clerk.take_on("survey", self._survey())

    def _survey(self, tell: bool = False) -> Iterator[None]:
        self._seen = self._shelf_stamps()
        before = dict(self._catalogue.cards)
        for shelf in self.playing, self.finished:
            yield from self._catalogue.survey(shelf)
            self._take_stock()
        if tell:
            self._catalogue.tell_of_the_unusable(self.finished)
        self.changes += before != self._catalogue.cards

    def _take_stock(self) -> None:
        self._catalogue.tell_of_the_unusable(self.playing)
        for card in (card for held in self._held for card in self._other_copies(held)):
            self._catalogue.trace(card)
        self._highest_found = max((card.order for card in self._found()), default=0)
        self._find_offers()
        for card in list(self._catalogue.cards.values()):
            # Release 1.0.0 would offer such a copy, and write over the result.
            stale = (
                card.outdone and card.path.parent == self.playing and not self._holder(card.path)
            )
            if stale and any(
                c.path.parent == self.finished for c in self._catalogue.copies_of(card.id)
            ):
                with suppress(OSError):
                    self._delete(card)

    def _find_offers(self) -> None:
        offers: dict[str, AnyMatch] = {}
        for card in self._found():
            if card.game in offers or not card.actions or card.path.parent != self.playing:
                continue
            match = self._offers.get(card.game)
            if not (match and (match.key, len(match.actions)) == (card.path.stem, card.actions)):
                match = self._catalogue.load(card.path)
            if match and match.over:  # stopped between saving and shelving
                self._unshelved.append(match)
            elif match:
                offers[card.game] = match
        changed, self._offers = offers != self._offers, offers
        self.changes += changed

    def _delete_unplayed(self) -> None:
        for card in self._found():
            if not card.actions and card.path.parent == self.playing:
                self._delete(card)

    def _erase(self, offered: list[AnyMatch]) -> Iterator[None]:
        for shelf in self.playing, self.finished:
            yield from self._catalogue.survey(shelf)
        self._find_offers()
        self._unshelved.clear()
        offers = self._offers | {match.rules.name: match for match in offered}
        spared = {self._path(match) for match in offers.values()}
        # Earlier copies go first: left behind by a kill, they would be offered again.
        for card in sorted(self._catalogue.cards.values(), key=lambda card: not card.outdone):
            if card.path not in spared and not self._holder(card.path):
                try:
                    self._delete(card)
                except OSError:
                    self._clerk.owe(card.path, partial(self._delete, card))
                yield
        yield from self._catalogue.settle()
        self._find_offers()
        self.changes += 1

    def _delete(self, card: Card) -> None:
        if stamp(card.path) in (card.stamp, None):
            self._keeper.remove(card.path)
        self._catalogue.drop(card.path)


def _begins(part: AnyMatch, whole: AnyMatch) -> bool:
    return part.id == whole.id and trail(whole).startswith(trail(part))


def _new_key(match: AnyMatch) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{match.rules.name}-{os.urandom(3).hex()}"


def _at_once(steps: Iterator[None]) -> None:
    for _ in steps:
        pass
