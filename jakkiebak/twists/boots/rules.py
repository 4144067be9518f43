"""The rule of the boots (ours)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from common.api import Field, IllegalAction
from jakkiebak.rules import (
    Events,
    Hop,
    Move,
    Setup,
    State,
    YardTwist,
    free_after,
    keys_of,
    moved,
    with_keys,
)

BACK = 2


@dataclass(frozen=True)
class Booted:
    """The tile was turned with the boots on."""


@dataclass(frozen=True)
class Boots(YardTwist):
    name = "boots"
    clashes = ("frog", "ice", "droppings")
    optional = True
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {"boots": Field.flag}

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        if state.to_go == 1:
            return options
        return [*options, *(with_keys(option, boots=True) for option in options)]

    def instead(self, setup: Setup, state: State, move: Move) -> tuple[State, Events] | None:
        if in_boots(move) and state.to_go == 1:
            raise IllegalAction("boots")
        return None

    def landing(self, setup: Setup, state: State, move: Move, egg: int) -> int:
        return free_after(setup, state, egg) if in_boots(move) else egg

    def extra_stones(self, before: State, move: Move) -> int:
        return int(in_boots(move))

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        if not in_boots(move):
            return state
        flip = events[0]
        events.append(Booted())
        if flip.right or state.to_go is not None:
            return state
        behind = (
            (state.positions[flip.player] - egg) % len(setup.track) for egg in state.positions
        )
        if steps := min(BACK, *(far - 1 for far in behind if far)):
            events.append(hop := Hop(flip.player, -steps))
            return moved(setup, state, hop)
        return state


def in_boots(move: Move) -> bool:
    return bool(keys_of(move).get("boots"))


TWIST = Boots
