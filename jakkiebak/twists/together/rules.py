"""The rules of playing together (ours)."""

from dataclasses import dataclass, replace
from typing import Self

from common.api import Against, Field, Piles
from jakkiebak.rules import Events, Move, Setup, State, YardTwist, passed

LONGEST_TURN = 3


@dataclass(frozen=True)
class Crept:
    """The wolf has moved on."""

    stones: int
    left: int


@dataclass(frozen=True)
class Relayed:
    """The turn has ended at its last right tile."""


@dataclass(frozen=True)
class Together(Against, YardTwist):
    """Every seat is on the hen's egg, and a seat's pile holds the steps that it found."""

    wolf: int
    """The stones of his path."""

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        return cls(setup["wolf"].whole(1, 999), **cls.read_stage(setup))

    @property
    def limit(self) -> int:
        return self.wolf

    def taken(self, state: State) -> int:
        return taken(state)

    def start(self, setup: Setup, state: State) -> State:
        seats, eggs = state.turns.seats, len(setup.track)
        return replace(state, positions=setup.start * seats, piles=Piles(((),) * seats), to_go=eggs)

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        flip, seats, piles = events[0], state.turns.seats, before.piles
        if not flip.right:
            left = self.wolf - taken(state)
            if stones := min(left, cost_of_miss(setup, before, move)):
                events.append(Crept(stones, left - stones))
            return replace(state.with_part(self, taken(state) + stones), lost=stones == left)
        for _ in range(events[1].steps):
            piles = piles.award(flip.player, sum(piles.scores))
        to_go, hen = len(setup.track) - sum(piles.scores), state.positions[flip.player]
        state = replace(state, positions=(hen,) * seats, piles=piles, to_go=to_go)
        if not to_go:
            return replace(state, winners=tuple(range(seats)))
        if state.run < LONGEST_TURN:
            return state
        events.append(Relayed())
        return passed(state)

    def report(self, state: State) -> dict[str, object]:
        return {"positions": list(state.positions[:1]), "wolf": taken(state)} | self.report_stage(
            state
        )


def cost_of_miss(setup: Setup, state: State, move: Move = 0) -> int:
    """Return the stones that the wolf takes if this flip is wrong."""
    return max(0, 1 + sum(twist.extra_stones(state, move) for twist in setup.twists))


def taken(state: State) -> int:
    """Return how many stones the wolf has taken."""
    stones: int = state.part(Together, 0)
    return stones


TWIST = Together
