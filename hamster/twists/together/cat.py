"""Where the cat, the creeping paw and the heaps of tokens lie, and how they are drawn."""

from copy import copy
from functools import lru_cache

from pygame import FRect

from common.api import CREAM, GOLD, INK, LEAF, SAND, WOOD, Art, Canvas, Point, around, art, mix, row
from hamster.rules import COLOURS
from hamster.table.layout import Layout

SEAT, HEAPED = 128, 46
REACH = 58
"""From the middle of the paw to that of a token which it just touches."""
CUSHION = "#b995e6"
GINGER = "#f4a04a"
STEPS = 8
JOINT = 20
ARM = Art(
    f'<path d="M3 0h30v30H3z" fill="{GINGER}"/>'
    '<path d="M4 15h13" stroke="#d4722a" stroke-width="4.5" stroke-linecap="round"/>'
    f'<path d="M3 0v30M33 0v30" stroke="{INK}" stroke-width="4.5"/>',
    36,
    30,
)


@lru_cache(4)
def with_room(usual: Layout, seats: int) -> Layout:
    """Return the layout with room for the cat at its side, and for the heaps above the seats."""
    layout, (first, second, *_) = copy(usual), usual.seats
    x, y = usual.stage.centerx, usual.cards[COLOURS[0]].centery
    layout.cards = dict(zip(COLOURS, row((x, y - 6), 4, 212, 254, 14), strict=True))
    layout.caption, layout.in_seat = (x, y + 156), FRect(8, 5, 54, 54)
    gap = min(60, second.left - first.right)
    layout.seats = row((x, first.bottom - SEAT / 2), seats, first.w, SEAT, gap)
    layout.swap = usual.swap.move_to(center=usual.stock.center)
    return layout


class Places:
    def __init__(self, layout: Layout, needed: int) -> None:
        x, self.needed = layout.stage.centerx, needed
        self.heap = around((x, layout.seats[0].top - 39), 560, 60)
        self.hoard = FRect(x - 592, self.heap.top, 296, self.heap.h)
        left = max(x - 560, layout.stage.left + 40) + 42
        self.cat, self.prize = (left, self.hoard.top - 68), (left - 34, layout.tray.top + 40)

    def paw(self, crept: float) -> Point:
        """Straight up beside the cards, so that it never points at one. At 1 it has the token."""
        return self.prize[0], mix(self.cat[1] - 84, self.prize[1] + REACH, crept)

    def ours(self, index: int) -> Point:
        """The tokens that win lead up to the cup, and any more lie behind it."""
        spare = index - self.needed
        along = 458 + 17 * spare if spare >= 0 else 38 + 312 * index / max(1, self.needed - 1)
        return self.heap.left + along, self.heap.centery

    def hers(self, index: int) -> Point:
        return self.hoard.left + 32 + min(34 * index, 168 + 6 * index), self.hoard.centery


places = lru_cache(4)(Places)


def draw_heaps(canvas: Canvas, places: Places, ours: int, hers: int) -> None:
    canvas.panel(places.heap, GOLD if ours >= places.needed else CREAM, 30)
    canvas.panel(places.hoard, CUSHION, 30)
    for index in range(ours, places.needed):
        canvas.art(art.dot(WOOD, 0.3), places.ours(index), HEAPED - 4)
    x, y = places.ours(places.needed - 1)
    canvas.panel(around((x + 54, y), 52), WOOD, 26, raised=False)
    canvas.art(art.icon("trophy"), (x + 54, y), 40)
    for spot in (*map(places.ours, range(ours)), *map(places.hers, range(hers))):
        canvas.art("token", spot, HEAPED)


def paw() -> Art:
    return art.turned(art.load("cat/paw"), -90)


def draw_path(canvas: Canvas, places: Places) -> None:
    """The green dots that the paw has yet to cover are the time that is left."""
    (x, top), bottom = places.prize, places.cat[1]
    canvas.panel(around((x, (top + bottom) / 2), 52, bottom - top), CREAM, 26, raised=False)
    canvas.panel(around(places.prize, 78), SAND, 39, rim=GOLD)
    for step in range(STEPS):
        canvas.art(art.dot(LEAF), (x, places.paw((step + 0.5) / STEPS)[1] - 22), 20)


def draw_arm(canvas: Canvas, places: Places, to: Point) -> None:
    """Of equal pieces that stay where they are, so that only the paw is repainted."""
    shoulder = places.cat[1] + 24
    for joint in range(int((shoulder - to[1] - 12) / JOINT) + 1):
        canvas.art(ARM, (to[0], shoulder - JOINT * joint))
    canvas.art(paw(), to)
