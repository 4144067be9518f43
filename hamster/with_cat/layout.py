"""The burrow's table, with room for the cat at its side and for the heaps above the seats."""

from functools import lru_cache

from pygame import FRect

from common.ui.motion import Point, mix
from common.ui.paint.canvas import around, row
from hamster.rules import COLOURS
from hamster.table.layout import Layout
from hamster.together import ENOUGH

SEAT = 128
REACH = 58
"""From the middle of the paw to that of a token which it just touches."""


class CatLayout(Layout):
    def __init__(self, stage: FRect, seats: int) -> None:
        super().__init__(stage, range(max(2, seats)))
        x, y = stage.centerx, self.cards[COLOURS[0]].centery
        self.cards = dict(zip(COLOURS, row((x, y - 6), 4, 212, 254, 14), strict=True))
        self.caption = x, y + 156
        width, bottom = self.seats[0].w, self.seats[0].bottom
        gap = min(60, self.seats[1].left - self.seats[0].right)
        self.seats = row((x, bottom - SEAT / 2), seats, width, SEAT, gap)
        self.heap = around((x, bottom - SEAT - 39), 560, 60)
        self.hoard = FRect(x - 592, self.heap.top, 296, self.heap.h)
        left = max(x - 560, stage.left + 40) + 42
        self.cat = left, self.hoard.top - 68
        self.prize = left - 34, self.tray.top + 40

    def paw(self, crept: float) -> Point:
        """Straight up beside the cards, so that it never points at one. At 1 it has the token."""
        return self.prize[0], mix(self.cat[1] - 84, self.prize[1] + REACH, crept)

    def ours(self, index: int) -> Point:
        """The seven that win lead up to the cup, and any more lie behind it."""
        along = 38 + 52 * index if index < ENOUGH else 458 + 17 * (index - ENOUGH)
        return self.heap.left + along, self.heap.centery

    def hers(self, index: int) -> Point:
        along = 34 * index if index < ENOUGH else 204 + 6 * (index - ENOUGH + 1)
        return self.hoard.left + 32 + along, self.hoard.centery

    def head(self, seat: int) -> FRect:
        box = self.seats[seat]
        return FRect(box.left + 8, box.top + 5, 54, 54)


@lru_cache(4)
def cat_layout(stage: Point, seats: int) -> CatLayout:
    return CatLayout(FRect((0, 0), stage), seats)
