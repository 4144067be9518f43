"""The rules of playing together (ours)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from common.api import Against, Family, Field, Player
from hamster.record import LONGEST_MS
from hamster.rules import TOKENS, BurrowTwist, Events, Setup, State
from hamster.twists.together.pace import patience_for
from hamster.twists.together.paws import paw_for

ENOUGH = 7
IN_A_LESSON = 30_000
"""Milliseconds: slow enough for anyone."""


@dataclass(frozen=True)
class Together(Against, BurrowTwist):
    roller_only = True
    patience: tuple[int, ...]
    """The milliseconds that the cat leaves each seat. Only the table enforces them."""
    cat: int = 0
    """The tokens with which she wins at once. With 0, every round is played."""
    rounds: int = TOKENS

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        return cls(
            tuple(round(t.number(1, LONGEST_MS)) for t in setup["patience"].each(seats, seats)),
            setup.optional("cat", lambda cat: cat.whole(1, 999), 0),
            setup.get("rounds", TOKENS).whole(1, 999),
            **cls.read_stage(setup),
        )

    @property
    def limit(self) -> int:
        return self.cat or self.rounds - ENOUGH + 1

    @property
    def paws(self) -> tuple[int, ...]:
        return self.patience

    def taken(self, state: State) -> int:
        return taken(state)

    @classmethod
    def deal(cls, chance: Random, family: Family, players: Sequence[Player]) -> Self:
        return cls(patience_for(family, players))

    def reseated(self, family: Family, players: Sequence[Player], seat: int) -> Self:
        own = paw_for(family, players[seat]) if self.stage else patience_for(family, players)[seat]
        return replace(self, patience=(*self.patience[:seat], own, *self.patience[seat + 1 :]))

    def start(self, setup: Setup, state: State) -> State:
        return replace(state, rounds=self.rounds, needed=max(0, self.rounds - self.limit + 1))

    def after_roll(self, setup: Setup, before: State, state: State, events: Events) -> State:
        return replace(state, lost=0 < self.cat <= taken(state))

    def in_lessons(self) -> tuple[BurrowTwist, ...]:
        return (Together((IN_A_LESSON,) * len(self.patience)),)

    def report(self, state: State) -> dict[str, object]:
        return {"cat": taken(state)} | self.report_stage(state)


def taken(state: State) -> int:
    """Return how many tokens the cat has."""
    return state.played - sum(state.piles.scores)


TWIST = Together
