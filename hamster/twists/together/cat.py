"""Where the roller, the dish, the cat and the two rows of tokens lie."""

from copy import copy
from functools import lru_cache

from pygame import FRect

from common.api import CREAM, GOLD, WOOD, Canvas, Point, around, art, mix
from hamster.rules import COLOURS
from hamster.table.layout import Layout, Seat
from hamster.twists.together.foreleg import DROP, PAW, SHOULDER

TOKEN, DISH = 84, 156
ROW = 52
"""The height of the rows of tokens."""
SPARE = 11
"""From one token to the next, of those for which a row has no place."""
CUSHION = "#cdb4ee"


@lru_cache(4)
def with_cat(usual: Layout) -> Layout:
    """Return the layout in which everyone rolls from one place, at the left."""
    layout, stage, bottom = copy(usual), usual.stage, usual.seats[0].bottom - ROW + 2
    left = max(0, stage.centerx - 683)
    head = around((left + 108, bottom - 98), 188)
    keys = FRect(head.right + 6, bottom - 74, min(360, stage.centerx - head.right - 76), 70)
    layout.seats = [head.union(keys)] * len(usual.seats)
    layout.parts = [Seat(head, keys, keys, keys)] * len(usual.seats)
    layout.caption = around(usual.caption.center, stage.w - 2 * (left + 244), usual.caption.h)
    layout.keyboard = FRect(left + 8, bottom - 136, stage.centerx - left - 84, 134)
    return layout


class Places:
    """The family's row has a place for each token that it needs, and the cat's for each that she
    needs to stop them. Both fill towards the middle."""

    def __init__(self, layout: Layout, rounds: int, needed: int) -> None:
        stage, seat = layout.stage, layout.seats[0]
        self.needed, self.limit = needed, rounds - needed + 1
        self.left, self.right = seat.left, stage.right - seat.left
        self.line = seat.bottom + 6 + ROW / 2
        self.step = min(ROW - 2, (self.right - self.left - 60 - SPARE * rounds) / (rounds + 2))
        card = layout.cards[COLOURS[-1]]
        roomy = self.right - card.right > 200 or seat.bottom - card.bottom > 250
        self.size = 256 if roomy else 204
        """Of the cat, whose ears must stay clear of the cards."""
        self.scale = self.size / 160
        self.cat = self.right + 8 - self.size / 2, seat.bottom + 4 - self.size / 2
        x, y = self.cat
        self.shoulder = x + SHOULDER[0] * self.scale, y + SHOULDER[1] * self.scale
        self.prize = stage.centerx + 12, self.shoulder[1] + DROP * self.scale
        self.reach = (TOKEN + PAW * self.scale) / 2 - 8
        """From the middle of the paw to that of a token which it just touches."""

    def paw(self, crept: float) -> Point:
        """Return where the paw is: along the table, so it points at no card. At 1 it has won."""
        x = mix(self.shoulder[0] - 50 * self.scale, self.prize[0] + self.reach, crept)
        return x, self.prize[1]

    def ours(self, index: int) -> Point:
        """Return where the family's token lies. Any more than it needs lie beyond the cup."""
        spare = index - self.needed
        along = self.step * index if spare < 0 else self.step * (self.needed + 1) + SPARE * spare
        return self.left + 6 + self.step / 2 + along + 8 * (spare >= 0), self.line

    def hers(self, index: int) -> Point:
        """Return where the cat's token lies. Her first is at 0."""
        spare = index - self.limit
        along = self.step * index if spare < 0 else self.step * self.limit + 8 + SPARE * spare
        return self.right - 6 - self.step / 2 - along, self.line


places = lru_cache(4)(Places)


def draw_rows(canvas: Canvas, places: Places, ours: int, hers: int) -> None:
    size, (x, y) = places.step - 4, places.ours(places.needed - 1)
    cup = x + places.step, y
    for first, last, fill in (
        (places.ours(0), cup, GOLD if ours >= places.needed else CREAM),
        (places.hers(places.limit - 1), places.hers(0), CUSHION),
    ):
        board = around(((first[0] + last[0]) / 2, y), last[0] - first[0] + size + 16, ROW + 2)
        canvas.panel(board, fill, board.h / 2, raised=False)
    canvas.art(art.dot(WOOD), cup, size)
    canvas.art(art.icon("trophy"), cup, size * 0.76)
    for spot, count, room in (places.ours, ours, places.needed), (places.hers, hers, places.limit):
        for index in range(count, room):
            canvas.art(art.dot(WOOD, 0.3), spot(index), size - 6)
        for index in range(count):
            canvas.art("token", spot(index), size)
