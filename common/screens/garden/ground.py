"""The lie of the land. A place is where something's feet are, from the middle of the stage."""

from math import sqrt

from pygame.math import clamp

from common.family.keepsakes import FLIES, FLOATS, Kind
from common.ui.motion import Point

FEET = 75
"""How far below its stored place a thing stands. The stored place is the middle of its drawing."""
ROOM = (530, 340)
"""For a stored place."""
BACK, FRONT = -90, 250
GATE, PATH = (0, BACK), (-30, -10)
POND, POND_REACH = (310, 150), (225, 88)
DEPTHS = ((10, 0.8), (140, 0.9))
"""Up to each line, things have this share of their size. Few steps make few pictures."""


def _half_pond(x: float) -> float:
    return POND_REACH[1] * sqrt(max(0, 1 - ((x - POND[0]) / POND_REACH[0]) ** 2))


def in_pond(at: Point) -> bool:
    return abs(at[1] - POND[1]) < _half_pond(at[0])


def in_sky(at: Point) -> bool:
    return at[1] < BACK


def ashore(at: Point) -> Point:
    if not in_pond(at):
        return at
    return at[0], POND[1] + (_half_pond(at[0]) + 10) * (1 if at[1] > POND[1] else -1)


def settled(kind: Kind, at: Point) -> Point:
    """Return where a piece of this kind ends up if it is dropped here."""
    highest = -340 + kind.size * 0.8 if FLIES in kind.traits else BACK
    at = clamp(at[0], -ROOM[0], ROOM[0]), max(highest, min(FRONT, at[1]))
    return at if FLOATS in kind.traits else ashore(at)


def width_at(kind: Kind, at: Point) -> int:
    return round(kind.size * next((share for line, share in DEPTHS if at[1] < line), 1))
