"""The rule of the mole (ours)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from common.api import Company, Field, IllegalAction
from jakkiebak.rules import (
    PICTURES,
    Events,
    Move,
    Seen,
    Setup,
    State,
    YardTwist,
    brings_bedtime,
    eggs_sought,
    ending,
    keys_of,
    tile_of,
    with_keys,
)

EVERY = 3


@dataclass(frozen=True)
class Tunnelled(Seen):
    """The mole has brought a picture to `tile`, and what lay there to `origin`."""

    origin: int


@dataclass(frozen=True)
class Mole(YardTwist):
    """Its part of the state is the number of wrong tiles since the mole last came."""

    name = "mole"
    rank = 2  # it must know whether another twist has ended the game
    optional = True
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {
        "mole": lambda place: place.whole(0, len(PICTURES) - 1)
    }

    @classmethod
    def suits(cls, company: Company) -> bool:
        return not company.first_game

    def _is_due(self, state: State) -> bool:
        return bool(state.part(self) == EVERY - 1)

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        if not self._is_due(state):
            return options
        right = [setup.track[egg] for egg in eggs_sought(setup, state)]
        legal: list[Move] = []
        for option in options:
            if (tile := tile_of(option)) is None or state.coop[tile] in right:
                legal.append(option)
            else:
                legal += (with_keys(option, mole=to) for to in range(len(state.coop)) if to != tile)
        return legal

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        flip, to, coop = events[0], keys_of(move).get("mole"), list(state.coop)
        if flip.right or not self._is_due(before):
            if to is not None:
                raise IllegalAction("no_mole")
            return state.with_part(self, before.part(self, 0) + (not flip.right))
        if to is not None and (to == flip.tile or not 0 <= to < len(coop)):
            raise IllegalAction("mole", place=to, last=len(coop) - 1)
        if ending(state) or brings_bedtime(setup, state):
            return state
        if to is None:
            raise IllegalAction("mole_due")
        coop[flip.tile], coop[to] = coop[to], coop[flip.tile]
        events.append(Tunnelled(to, flip.picture, flip.tile))
        return replace(state.with_part(self, 0), coop=tuple(coop))

    def report(self, state: State) -> dict[str, object]:
        return {"coop": list(state.coop)}


TWIST = Mole
