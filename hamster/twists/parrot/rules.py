"""The rules of Parrot (ours)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from common.api import Field, IllegalAction
from hamster.rules import BurrowTwist, Events, Roll, Setup, State, right_card

LOT = 1
PARROT = Roll((), extras={"parrot": True})


@dataclass(frozen=True)
class Parrot(BurrowTwist):
    """Its part of the state is the hamster of the last round that counted, even if he slept."""

    name = "parrot"
    clashes = ("swaps", "peekaboo")
    optional = True
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {"parrot": Field.flag}
    replaces_dice = True

    def throw(self, state: State, roll: Roll, chance: Random) -> Roll:
        return PARROT if state.lot == LOT else roll

    def card(self, state: State, roll: Roll, card: str) -> str:
        if not is_parrot(roll):
            return card
        if not state.part(self):
            raise IllegalAction("parrot")
        return str(state.part(self))

    def after_roll(self, setup: Setup, before: State, state: State, events: Events) -> State:
        if state.played == before.played:
            return state
        roll = events[0].roll
        called = self.card(before, roll, right_card(setup, before, roll, before=self))
        return state.with_part(self, called)


def is_parrot(roll: Roll) -> bool:
    return "parrot" in roll.extras


TWIST = Parrot
