"""Where a hamster holds a balloon, and the ribbon that ties two who have swapped."""

from functools import lru_cache
from typing import NamedTuple

from common.api import INK, Art, Point
from hamster.table.layout import Layout

BALLOON = 88
HELD = -80, -56
"""From the middle of a card: beside the face, and clear of the trousers, hands and dice."""


class Ribbon(NamedTuple):
    paint: str
    """No hamster wears it."""
    tint: str
    """Of its two cards."""
    over: bool
    """One runs over the cards and one under them, so that they never cross."""


RIBBONS = Ribbon("#b877f2", "#e6d0fb", over=True), Ribbon("#ff8a2a", "#ffd9b0", over=False)


def held_by(layout: Layout, colour: str) -> Point:
    x, y = layout.cards[colour].center
    return x + HELD[0], y + HELD[1]


@lru_cache(16)
def tied(layout: Layout, ribbon: Ribbon, one: str, other: str) -> tuple[Art, Point]:
    """Return the ribbon between two cards, with a bow on each, and the middle of that drawing."""
    left, right = sorted((layout.cards[one], layout.cards[other]), key=lambda box: box.x)
    start, end, way = left.centerx + 30, right.centerx + 30, -1 if ribbon.over else 1
    width, bend = end - start + 60, 22 + 13 * way
    path = f'<path d="M30 22Q36 {bend} 64 {bend}H{width - 64}Q{width - 36} {bend} {width - 30} 22"'
    shapes = f'{path} fill="none" stroke="{INK}" stroke-width="10"/>'
    shapes += f'{path} fill="none" stroke="{ribbon.paint}" stroke-width="5"/>'
    for x in 30, width - 30:
        shapes += (
            f'<g fill="{ribbon.paint}" stroke="{INK}" stroke-width="3" stroke-linejoin="round">'
            f'<path d="M{x} 22c-32-30-32 30 0 0c32-30 32 30 0 0z"/>'
            f'<circle cx="{x}" cy="22" r="6"/></g>'
        )
    y = left.top + 3 if ribbon.over else left.bottom - 4
    return Art(shapes, width, 44), ((start + end) / 2, y)
