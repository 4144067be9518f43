"""The last round, and the limit in minutes that a game of release 1.0.0 may hold."""

from math import inf

from common.language import Words
from common.ui import art
from common.ui.canvas import Canvas
from common.ui.widgets import CORNER, sign
from jakkiebak.record import Race
from jakkiebak.rules import Setup

LIMITS = (0, 5, 10, 15, 20, 30)
STEPS = 24


def dusk_at(setup: Setup) -> float:
    """In seconds of play from now."""
    return 60 * setup.limit - setup.played if setup.limit and setup.dusk is None else inf


def spend(race: Race, played: float) -> None:
    """Note how many seconds have been played. At the limit, the last round begins."""
    if race.setup.limit and not race.over:
        race.amend(played=int(played))
        if dusk_at(race.setup) <= 0:
            race.amend(dusk=len(race.actions))


def draw_moon(canvas: Canvas, say: Words, setup: Setup, dusk: float) -> None:
    spot = canvas.box.right - CORNER - 80, CORNER
    if setup.dusk is not None:
        sign(
            canvas, say("jakkiebak.last_round"), (spot[0] - 148, CORNER), 20, 210, art.icon("moon")
        )
    elif setup.limit:
        step = 60 * setup.limit / STEPS
        gone = sum(canvas.passed(dusk - step * i) for i in range(1, STEPS))
        canvas.art(art.dial(gone / STEPS), spot, 72)
        canvas.art(art.icon("moon"), spot, 40)
