"""The two tin-can telephones, and where their strings run."""

from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from common.api import INK, Art, Point, art, between
from hamster.table.layout import Layout

CAN = 100
EAR = -84, -66
"""From the middle of a card: beside the face, and clear of the trousers, paws and dice."""


class Telephone(NamedTuple):
    tin: str
    paint: str
    """No hamster wears it."""
    tint: str
    """Of its two cards."""
    over: bool
    """One string runs over the cards and one under them, so that they never cross."""

    @property
    def can(self) -> Art:
        return art.turned(art.load(f"swap/can-{self.tin}"), 35 if self.over else -20)

    @property
    def bead(self) -> Art:
        paint = f'fill="{self.paint}" stroke="{INK}" stroke-width="3"'
        return Art(f'<circle cx="9" cy="9" r="7" {paint}/>', 18, 18)

    def arrow(self, heading: float) -> Art:
        paint = f'fill="{self.paint}" stroke="{INK}" stroke-width="4" stroke-linejoin="round"'
        return art.turned(Art(f'<path d="M5 4l30 16L5 36l6-16z" {paint}/>', 40, 40), heading)


TELEPHONES = (
    Telephone("plum", "#b877f2", "#e6d0fb", over=True),
    Telephone("carrot", "#ff8a2a", "#ffd9b0", over=False),
)


def ear(layout: Layout, colour: str) -> Point:
    x, y = layout.cards[colour].center
    return x + EAR[0], y + EAR[1]


@lru_cache(32)
def route(layout: Layout, phone: Telephone, start: str, end: str) -> tuple[Point, ...]:
    """From the bottom of one can to that of the other, round the cards between them."""
    (x0, y), (x1, _), box = ear(layout, start), ear(layout, end), layout.cards[start]
    aside, down, level = (-26, -18, box.top - 10) if phone.over else (-32, 12, box.bottom + 10)
    x0, x1 = x0 + aside, x1 + aside
    bend, rise = (26 if x1 > x0 else -26), (26 if phone.over else -26)
    points = [(x0, y + down)]
    for a, corner, b in (
        ((x0, level + rise), (x0, level), (x0 + bend, level)),
        ((x1 - bend, level), (x1, level), (x1, level + rise)),
    ):
        steps = (i / 5 for i in range(6))
        points += [between(between(a, corner, t), between(corner, b, t), t) for t in steps]
    return (*points, (x1, y + down))


def length(points: tuple[Point, ...]) -> float:
    return sum(dist(a, b) for a, b in pairwise(points))


def along(points: tuple[Point, ...], share: float) -> tuple[Point, float]:
    """A place on the string, and its heading there in degrees."""
    left = share * length(points)
    for a, b in pairwise(points):
        if left <= dist(a, b):
            break
        left -= dist(a, b)
    heading = degrees(atan2(b[1] - a[1], b[0] - a[0]))
    return between(a, b, min(1, left / dist(a, b))), round(heading / 45) * 45


def stroked(path: str, phone: Telephone, width: float = 12) -> str:
    """The second string is striped, for whoever cannot tell the paints apart."""
    line = f'<path d="{path}" fill="none" stroke-linejoin="round"'
    shapes = f'{line} stroke="{INK}" stroke-width="{width}"/>'
    shapes += f'{line} stroke="{phone.paint}" stroke-width="{width * 0.55}"/>'
    stripes = f'{line} stroke="#fff" stroke-width="{width * 0.55}" stroke-dasharray="8 14"/>'
    return shapes if phone.over else shapes + stripes


@lru_cache(16)
def string(points: tuple[Point, ...], phone: Telephone) -> tuple[Art, Point]:
    """The drawing, and its middle."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - 8, min(ys) - 8
    width, height = max(xs) + 8 - left, max(ys) + 8 - top
    path = "M" + "L".join(f"{x - left:.1f} {y - top:.1f}" for x, y in points)
    return Art(stroked(path, phone), width, height), (left + width / 2, top + height / 2)
