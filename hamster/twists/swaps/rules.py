"""The rules of swaps (ours)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from common.api import Family, Field, Player, Refusal
from hamster.rules import COLOURS, BurrowTwist, Roll, State

Pairs = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Swaps(BurrowTwist):
    name = "swaps"
    rank = 1
    optional = True
    pairs: Pairs
    """In the order in which they swap, one after each third of the game."""

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        pairs = tuple(
            tuple(c.among(COLOURS) for c in p.each(2, 2)) for p in setup["pairs"].each(2, 2)
        )
        if len({*pairs[0], *pairs[1]}) < len(COLOURS):
            raise Refusal("pairs")
        return cls(pairs)

    @classmethod
    def deal(cls, chance: Random, family: Family, players: Sequence[Player]) -> Self:
        colours = tuple(chance.sample(COLOURS, len(COLOURS)))
        return cls((colours[:2], colours[2:]))

    def card(self, state: State, roll: Roll, card: str) -> str:
        return next((p[1 - p.index(card)] for p in self.pairs[: state.third] if card in p), card)


TWIST = Swaps
