"""Picco Toni's part of a game record."""

from common.fields import Field
from common.match import Match, Rules
from common.players import ALL_SEATS
from hamster.rules import COLOURS, DICE, Roll, Setup, Slap, State, Verdict, close, start

Contest = Match[Setup, State, Roll, Verdict]

LONGEST_MS = 10**12  # a roll has no time-out


def read_setup(setup: Field, seats: int) -> Setup:
    return Setup(
        first=setup["first"].whole(0, seats - 1),
        leader=setup["leader"].whole(0, seats - 1),
        penalty=setup["penalty"].flag(),
        take_turns=setup.get("take_turns", False).flag(),
        slowness=tuple(n.number(1, 100) for n in setup.get("slowness", []).none_or(seats)),
    )


def read_action(roll: Field, seats: int) -> Roll:
    dice = tuple(die.among(COLOURS) for die in roll["dice"].each(DICE, DICE))
    slaps = tuple(
        Slap(
            slap["player"].whole(0, seats - 1),
            slap["card"].among(COLOURS),
            round(slap["ms"].number(0, LONGEST_MS)),
        )
        for slap in roll["slaps"].each(0, 100)
    )
    return Roll(dice, slaps)


RULES = Rules("hamster", read_setup, read_action, start, close, seats=ALL_SEATS, ways=())
