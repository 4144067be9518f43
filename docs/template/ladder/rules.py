"""Throw the die and climb. The first at the top wins; together, all climb one ladder in time."""

from dataclasses import dataclass

from common.api import Ending, Piles, Turns

RUNGS = 6
THROWS = 3
"""How many the family has, when playing together."""


@dataclass(frozen=True)
class Setup:
    first: int


@dataclass(frozen=True)
class State:
    turns: Turns
    piles: Piles
    throws: int = 0
    winners: tuple[int, ...] = ()


def start(setup: Setup, seats: int) -> State:
    return State(Turns(seats, setup.first), Piles(((),) * seats))


def climb(setup: Setup, state: State, pips: int) -> tuple[State, int]:
    """An action holds what chance gave, so that a record always plays out the same."""
    seat, piles = state.turns.current, state.piles
    for _ in range(pips):
        piles = piles.award(seat, sum(piles.scores))
    winners = (seat,) if piles.scores[seat] >= RUNGS else ()
    return State(state.turns.passed(), piles, state.throws + 1, winners), pips


def ending_together(state: State) -> Ending | None:
    if sum(state.piles.scores) >= RUNGS:
        return Ending("together", tuple(range(state.turns.seats)), teaches=False)
    return Ending("lost", teaches=False) if state.throws == THROWS else None
