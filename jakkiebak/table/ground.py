"""The drawings that the game lies on: the yard, the quiet eggs, and the marks under the birds."""

from functools import cache, lru_cache
from math import cos, sin
from random import Random

from common.api import INK, PAINT, Art, art
from jakkiebak.table.layout import Layout, ring
from jakkiebak.table.tiles import LIGHT

BAND = 92
NEST = {"red": "#e58a8a", "yellow": "#957a00", "green": "#14715c", "blue": "#86b0e8"}
NEST |= {"purple": "#7443b8", "white": "#4b4a5c"}
"""Under a bird lies its own colour: dark under a light bird, and light under a dark one."""
SHELL = "M37 2C57 2 72 27 72 52c0 23-15 38-35 38S2 75 2 52C2 27 17 2 37 2z"
QUIET_EGG = Art(
    f'<path d="{SHELL}" fill="#d9c59c"/>'
    f'<path d="{SHELL}" fill="#fffaf0" transform="translate(1.5 1) scale(.96 .94)"/>',
    74,
    92,
)


@lru_cache(4)
def yard(layout: Layout) -> Art:
    """Return a sandy ring round a floor of straw, with a plaited edge between them."""
    box, floor = layout.yard.inflate(BAND + 8, BAND + 8), layout.yard.inflate(-BAND, -BAND)
    track, edge = (curve.svg(*box.topleft) for curve in (layout.track, ring(floor)))
    chance, straws = Random(1), ""
    for _ in range(110):
        x, y = (chance.uniform(-0.39, 0.39) * side for side in floor.size)
        angle = chance.uniform(0, 3)
        straws += f"M{box.w / 2 + x:.0f} {box.h / 2 + y:.0f}"
        straws += f"l{13 * cos(angle):.0f} {13 * sin(angle):.0f}"
    return Art(
        '<g fill="none" stroke-linejoin="round" stroke-linecap="round">'
        f'<polygon points="{track}" stroke="#d9c9a2" stroke-width="{BAND + 6}"/>'
        f'<polygon points="{track}" stroke="#e8dab8" stroke-width="{BAND - 2}"/>'
        f'<polygon points="{edge}" fill="#f6e7b8" stroke="#e6c97e" stroke-width="9"/>'
        f'<polygon points="{edge}" stroke="#f3de9f" stroke-width="4" stroke-dasharray="12 11"/>'
        f'<path d="{straws}" stroke="#ead392" stroke-width="2.5"/></g>',
        *box.size,
    )


@cache
def nest(colour: str) -> Art:
    return Art(
        f'<ellipse cx="50" cy="36" rx="49" ry="35" fill="{NEST[colour]}"/>'
        '<ellipse cx="50" cy="36" rx="41" ry="27" fill="none" stroke="#fff" stroke-opacity=".35" '
        'stroke-width="3" stroke-linecap="round" stroke-dasharray="11 8"/>',
        100,
        72,
    )


@cache
def spotlight(colour: str) -> Art:
    """Return a lit disc, edged in the seeker's colour."""
    rings = ((60, INK), (57, PAINT[colour]), (47, LIGHT))
    return Art("".join(f'<circle cx="60" cy="60" r="{r}" fill="{c}"/>' for r, c in rings), 120, 120)


def shell(outlined: bool) -> Art:
    return art.load("egg") if outlined else QUIET_EGG
