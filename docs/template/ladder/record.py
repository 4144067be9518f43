"""How the game is read from a record. `--report` loads this file, and no screen."""

from dataclasses import replace

from common.api import Field, Match, Rules

from .rules import Setup, State, climb, ending_together, start

Climb = Match[Setup, State, int, int]


def read_setup(setup: Field, seats: int) -> Setup:
    return Setup(setup["first"].whole(0, seats - 1))


def read_action(action: Field, seats: int) -> int:
    return action.whole(1, 3)


_PRINTED = Rules("ladder", read_setup, read_action, start, climb)
TOGETHER = replace(_PRINTED, way="together", seats=range(1, 5), ending=ending_together)
RULES = replace(_PRINTED, ways=(TOGETHER,))
