"""Picco Toni together (ours): each roller has one try at a token, before the cat takes it."""

from dataclasses import dataclass

from common.match import Ending
from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns
from hamster.rules import TOKENS, Roll, Setup, State, Verdict, sought

ENOUGH = 7


@dataclass(frozen=True)
class CatSetup(Setup):
    patience: tuple[int, ...] = ()
    """The milliseconds that the cat leaves each seat. Only the table holds them to it."""


@dataclass(frozen=True)
class Hoard(State):
    @property
    def gathered(self) -> int:
        return sum(self.piles.scores)

    @property
    def cat(self) -> int:
        return TOKENS - self.stock - self.gathered

    @property
    def winners(self) -> tuple[int, ...]:
        """All twelve rounds are played."""
        return () if self.stock or self.gathered < ENOUGH else tuple(range(self.turns.seats))


def start(setup: CatSetup, seats: int) -> Hoard:
    return Hoard(Turns(seats, setup.first), Piles(((),) * seats))


def close(setup: CatSetup, state: Hoard, roll: Roll) -> tuple[Hoard, Verdict]:
    roller, token = state.turns.current, state.stock - 1
    for slap in roll.slaps:
        if slap.player != roller:
            raise IllegalAction("out_of_turn", player=slap.player)
    if len(roll.slaps) > 1:
        raise IllegalAction("two_slaps", player=roller)
    found = any(slap.card == sought(roll.dice) for slap in roll.slaps)
    piles = state.piles.award(roller, token) if found else state.piles
    return Hoard(state.turns.passed(), piles, token), Verdict(roll, roller if found else None, ())


def ending(state: Hoard) -> Ending | None:
    why = "together" if state.winners else "lost"
    return None if state.stock else Ending(why, state.winners, teaches=False)
