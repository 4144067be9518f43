"""The rule of ice (ours)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from common.api import Field, IllegalAction
from jakkiebak.rules import Events, Hop, Move, Setup, State, YardTwist, keys_of, moved, passed

STOP: Move = {"stop": True}


@dataclass(frozen=True)
class Stopped:
    player: int


@dataclass(frozen=True)
class Ice(YardTwist):
    """Its part of the state is the egg on which the last turn with a flip began."""

    name = "ice"
    clashes = ("together", "boots", "droppings")
    optional = True
    after_stage = 6
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {"stop": Field.flag}

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        return [*options, STOP] if state.run else options

    def instead(self, setup: Setup, state: State, move: Move) -> tuple[State, Events] | None:
        if not keys_of(move).get("stop"):
            return None
        if move != STOP or not state.run:
            raise IllegalAction("stop")
        return passed(state), [Stopped(state.turns.current)]

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        flip = events[0]
        if not before.run:
            return state.with_part(self, before.positions[flip.player])
        if flip.right or not (steps := at_stake(setup, before)):
            return state
        events.append(hop := Hop(flip.player, -steps))
        return moved(setup, state, hop)


def at_stake(setup: Setup, state: State) -> int:
    """Return how many eggs the bird at turn would slide back after a wrong tile."""
    egg = state.positions[state.turns.current]
    began: int = state.part(Ice) if state.run else egg
    return (egg - began) % len(setup.track)


TWIST = Ice
