"""Where things lie on the burrow's table."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.canvas import around, row
from common.ui.motion import Point, mix
from hamster.rules import COLOURS

DIE = 108
KEYS = 74
"""The height of the strip of keys on a player's card."""


class Layout:
    def __init__(self, stage: FRect, left_to_right: Sequence[int]) -> None:
        x, y = stage.center
        air = min(60, (stage.h - 700) / 3)  # a tall window spreads the rows out
        self.tray = around((x, y - 268 - air), 520, 144)
        self.cards = dict(zip(COLOURS, row((x, y - 46 - air / 2), 4, 212, 262, 26), strict=True))
        self.caption = x, y + 128
        width = min(320, (stage.w - 20) / len(left_to_right) - 12)
        gap = min(160, (stage.w - 32 - width * len(left_to_right)) / (len(left_to_right) - 1))
        boxes = row((x, y + 255 + air), len(left_to_right), width, 172, gap)
        self.seats = [boxes[left_to_right.index(seat)] for seat in range(len(boxes))]
        self.stock = FRect(self.tray.left - 318, self.tray.top + 10, 296, 124)
        self.roller = self.tray.right + 100, self.tray.centery + 4

    def die(self, index: int, making_room: float = 0) -> Point:
        """The three dice move left to make room for the colour that is missing, at index 3."""
        step = 150 - 28 * making_room
        return self.tray.centerx + (index - 1 - making_room / 2) * step, self.tray.centery

    def token(self, index: int) -> Point:
        return self.stock.left + 128 + 44 * (index % 4), self.stock.top + 28 + 34 * (index // 4)

    def hand(self, card: str, order: int) -> Point:
        """Hands on one card lie side by side, so that none hides another."""
        box = self.cards[card]
        across, down = ((-1, 1), (1, 1), (-1, -1), (1, -1))[order % 4]
        return box.centerx + 58 * across, box.centery + 8 + 66 * down

    def along_the_cards(self, t: float) -> Point:
        """Over all four cards, and on to the bare table beside them."""
        first, *_, last = self.cards.values()
        return mix(first.left - 60, last.right + 60, t), first.centery + 20
