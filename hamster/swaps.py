"""Picco Toni with swaps (ours): as the game goes on, hamsters stand in for each other."""

from dataclasses import dataclass, replace
from random import Random

from hamster import rules
from hamster.rules import COLOURS, TOKENS, Dice, Roll, Setup, State, Verdict, sought

EVERY = 4
"""Another pair swaps after this many tokens."""

Pairs = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class SwapSetup(Setup):
    pairs: Pairs = ()
    """In the order in which they swap."""


def pair_up(chance: Random) -> Pairs:
    colours = chance.sample(COLOURS, len(COLOURS))
    return tuple(colours[:2]), tuple(colours[2:])


def swapped(setup: Setup, state: State) -> Pairs:
    """The pairs that have swapped by now. In any other way to play there are none."""
    return setup.pairs[: (TOKENS - state.stock) // EVERY] if isinstance(setup, SwapSetup) else ()


def stand_in(pairs: Pairs, card: str) -> str:
    return next((pair[1 - pair.index(card)] for pair in pairs if card in pair), card)


def right_card(setup: Setup, state: State, dice: Dice) -> str:
    return stand_in(swapped(setup, state), sought(dice))


def close(setup: SwapSetup, state: State, roll: Roll) -> tuple[State, Verdict]:
    """As printed, with each slap counted for the hamster that its card stands in for."""
    pairs = swapped(setup, state)
    meant = tuple(replace(slap, card=stand_in(pairs, slap.card)) for slap in roll.slaps)
    after, verdict = rules.close(setup, state, Roll(roll.dice, meant))
    return after, replace(verdict, roll=roll)
