"""The rules of Sleeper (ours)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from common.api import Company, Family, Field, Player, Refusal
from hamster.rules import COLOURS, BurrowTwist, Roll, Seats, Setup, State, Verdict, kept_still

THIRDS = 3


@dataclass(frozen=True)
class Sleeper(BurrowTwist):
    name = "sleeper"
    rank = 2
    optional = True
    keeps_still = True
    sleepers: tuple[str, ...]
    """One for each third of the game."""

    @classmethod
    def suits(cls, company: Company) -> bool:
        """A switch's ring may not reach a card in the four seconds, so stillness shows nothing."""
        return not company.switch

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        sleepers = tuple(each.among(COLOURS) for each in setup["sleepers"].each(THIRDS, THIRDS))
        if len(set(sleepers)) < THIRDS:
            raise Refusal("sleepers")
        return cls(sleepers)

    @classmethod
    def deal(cls, chance: Random, family: Family, players: Sequence[Player]) -> Self:
        return cls(tuple(chance.sample(COLOURS, THIRDS)))

    def asleep(self, state: State) -> str:
        return self.sleepers[min(state.third, THIRDS - 1)]

    def card(self, state: State, roll: Roll, card: str) -> str:
        return "" if card == self.asleep(state) else card

    def scorers(self, setup: Setup, state: State, verdict: Verdict) -> Seats:
        if verdict.card:
            return verdict.scorers
        still = kept_still(setup, state, verdict.roll)
        return (min(still, key=state.piles.scores.__getitem__),) if still else ()


TWIST = Sleeper
