"""Take one acorn or two. Whoever takes the last has won."""

from dataclasses import dataclass

from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns


@dataclass(frozen=True)
class Setup:
    first: int
    acorns: int


@dataclass(frozen=True)
class State:
    turns: Turns
    piles: Piles
    left: int
    winners: tuple[int, ...] = ()


def start(setup, seats):
    return State(Turns(seats, setup.first), Piles(((),) * seats), setup.acorns)


def take(setup, state, count):
    if count > state.left:
        raise IllegalAction("over")
    seat, piles = state.turns.current, state.piles
    for acorn in range(state.left - count, state.left):
        piles = piles.award(seat, acorn)
    left = state.left - count
    return State(state.turns.passed(), piles, left, () if left else (seat,)), count
