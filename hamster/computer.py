"""A computer player's hand. It sees the dice when people do, and presses like them."""

from math import exp
from random import Random
from typing import NamedTuple

from hamster.rules import COLOURS, DICE, Dice, all_differ, sought


class Reflexes(NamedTuple):
    usual: float
    """Seconds, when a colour repeats."""
    slips: float


REFLEXES = {
    "chick": Reflexes(2.1, 0.14),
    "duck": Reflexes(1.6, 0.12),
    "owl": Reflexes(1.22, 0.1),
    "fox": Reflexes(0.93, 0.08),
}
MISSING = 1.75
SWAPPED = 1.35
FORM = 0.22
"""Like anyone it has good and bad days. Without them, a level would nearly always beat the next."""
QUICKEST = 0.4


class Computer:
    def __init__(self, level: str, chance: Random) -> None:
        self._chance, self._level = chance, level
        self._slips = REFLEXES[level].slips
        self.draw_form(chance)

    def draw_form(self, day: Random) -> None:
        self._usual = REFLEXES[self._level].usual * exp(day.gauss(0, FORM))

    def react(self, dice: Dice, right: str = "") -> tuple[str, float]:
        """The card, and the seconds that it takes: a bell curve with a tail of daydreams.

        Where a swap makes another card `right`, it thinks longer, and at times forgets the swap.
        """
        dice = dice or (right or COLOURS[0],) * DICE  # remembering a card is like seeing it
        card, seconds = self._look(dice)
        if right in ("", sought(dice)):
            return card, seconds
        remembers = card == sought(dice) and self._chance.random() > self._slips
        return right if remembers else card, seconds * SWAPPED

    def _look(self, dice: Dice) -> tuple[str, float]:
        chance, hard = self._chance, all_differ(dice)
        share = chance.gauss(0.75, 0.13) + chance.expovariate(1 / 0.33)
        seconds = max(QUICKEST, self._usual * share * (MISSING if hard else 1))
        if chance.random() < self._slips * (1.5 if hard else 0.7):
            return chance.choice([card for card in COLOURS if card != sought(dice)]), seconds
        return sought(dice), seconds
