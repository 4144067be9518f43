"""Jakkiebak together (ours): one hen goes once round the track, before the wolf gets there."""

from dataclasses import dataclass, replace

from common.match import Ending
from common.scoring import Piles
from common.turns import Turns
from jakkiebak import rules
from jakkiebak.rules import Flip, Setup, State

LONGEST_TURN = 3


@dataclass(frozen=True)
class WolfSetup(Setup):
    wolf: int = 0
    """The stones of his path."""


@dataclass(frozen=True)
class Chase(State):
    """Every seat is on the hen's egg, and a seat's pile holds the steps that it found."""

    stones: int = 0
    wolf: int = 0
    """The stones that he has taken."""
    run: int = 0
    """The right tiles of this turn."""

    @property
    def steps(self) -> int:
        return sum(self.piles.scores)


def start(setup: WolfSetup, seats: int) -> Chase:
    turns, piles = Turns(seats, setup.first), Piles(((),) * seats)
    return Chase(turns, setup.start * seats, piles, stones=setup.wolf)


def flip(setup: WolfSetup, state: Chase, tile: int) -> tuple[Chase, Flip]:
    printed, seen = rules.flip(setup, state, tile)
    if not seen.right:  # the wolf takes a stone
        return replace(
            state, turns=printed.turns, flips=printed.flips, wolf=state.wolf + 1, run=0
        ), seen
    seats, run = state.turns.seats, (state.run + 1) % LONGEST_TURN
    home = state.steps + 1 == len(setup.track)
    after = replace(
        state,
        turns=state.turns if run else state.turns.passed(),
        positions=(printed.positions[seen.player],) * seats,
        piles=state.piles.award(seen.player, state.steps),
        flips=printed.flips,
        winners=tuple(range(seats)) if home else (),
        run=run,
    )
    return after, seen


def ending(state: Chase) -> Ending | None:
    if state.winners:
        return Ending("together", state.winners, teaches=False)
    return Ending("lost", teaches=False) if state.wolf == state.stones else None
