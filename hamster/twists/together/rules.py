"""The rules of playing together (ours)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from common.api import Family, Field, Player
from hamster.record import LONGEST_MS
from hamster.rules import BurrowTwist, Setup, State
from hamster.twists.together.pace import patience_for

ENOUGH = 7


@dataclass(frozen=True)
class Together(BurrowTwist):
    name = "together"
    rank = -1
    roller_only = True
    patience: tuple[int, ...]
    """The milliseconds that the cat leaves each seat. Only the table enforces them."""

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        return cls(
            tuple(round(t.number(1, LONGEST_MS)) for t in setup["patience"].each(seats, seats))
        )

    @classmethod
    def deal(cls, chance: Random, family: Family, players: Sequence[Player]) -> Self:
        return cls(patience_for(family, players))

    def reseated(self, family: Family, players: Sequence[Player], seat: int) -> Self:
        own = patience_for(family, players)[seat]
        return replace(self, patience=(*self.patience[:seat], own, *self.patience[seat + 1 :]))

    def start(self, setup: Setup, state: State) -> State:
        return replace(state, needed=ENOUGH)

    def report(self, state: State) -> dict[str, object]:
        return {"cat": taken(state)}


def taken(state: State) -> int:
    """Return how many tokens the cat has."""
    return state.played - sum(state.piles.scores)


TWIST = Together
