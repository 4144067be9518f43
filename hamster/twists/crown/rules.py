"""The rules of Crown (ours)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from common.api import Company, Field, IllegalAction
from hamster.rules import DICE, BurrowTwist, Dice, Roll, State, sought

LOT = 0


@dataclass(frozen=True)
class Crown(BurrowTwist):
    name = "crown"
    clashes = ("peekaboo",)
    optional = True
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {
        "crown": lambda die: die.whole(0, DICE - 1)
    }

    @classmethod
    def suits(cls, company: Company) -> bool:
        """The narrator tells only the dice's colours."""
        return not company.unseen

    def throw(self, state: State, roll: Roll, chance: Random) -> Roll:
        if state.lot != LOT:
            return roll
        return replace(roll, extras={"crown": chance.choice(may_wear_it(roll.dice))})

    def card(self, state: State, roll: Roll, card: str) -> str:
        if (die := crowned(roll)) is None:
            return card
        if not roll.dice:
            raise IllegalAction("not_both", one="crown", other="parrot")
        if die not in may_wear_it(roll.dice):
            raise IllegalAction("crown", die=die)
        return roll.dice[die]


def crowned(roll: Roll) -> int | None:
    """Return the index of the die with the crown, if there is one."""
    return roll.extras.get("crown")


def may_wear_it(dice: Dice) -> list[int]:
    """Return the dice whose colour is not the usual answer, or all of three alike."""
    return [i for i, colour in enumerate(dice) if colour != sought(dice)] or list(range(DICE))


TWIST = Crown
