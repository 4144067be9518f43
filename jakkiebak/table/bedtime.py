"""The last round, and the limit in minutes that a game of release 1.0.0 may hold."""

from math import inf

from pygame import FRect

from common.language import Words
from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import CORNER
from jakkiebak.record import Race
from jakkiebak.rules import Setup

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


def draw_beside_the_track(canvas: Canvas, words: str) -> None:
    """In the corner, for the top of the window is part of the track."""
    box = FRect(0, 10, min(300, canvas.box.w / 2 - 362), 72)
    box.right = canvas.box.right - 166
    canvas.panel(box, radius=30)
    canvas.art(art.icon("moon"), (box.left + 34, box.centery), 44)
    canvas.text(words, FRect(box.left + 60, box.top + 8, box.w - 76, box.h - 16), 22)


def draw_moon(canvas: Canvas, say: Words, setup: Setup, dusk: float) -> None:
    spot = canvas.box.right - CORNER - 80, CORNER
    if setup.dusk is not None:
        draw_beside_the_track(canvas, say("jakkiebak.last_round"))
    elif setup.limit:
        step = 60 * setup.limit / STEPS
        gone = sum(canvas.passed(dusk - step * i) for i in range(1, STEPS))
        canvas.art(art.dial(gone / STEPS), spot, 72)
        canvas.art(art.icon("moon"), spot, 40)
