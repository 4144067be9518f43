"""Where things lie on the burrow's table."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from common.api import Point, around, mix, row
from hamster.rules import COLOURS

DIE = 108
KEYS = 74
"""The height of the strip of keys on a player's card."""


class Layout:
    def __init__(self, stage: FRect, left_to_right: Sequence[int]) -> None:
        self.stage, (x, y) = stage, stage.center
        air = min(60, (stage.h - 700) / 3)  # a tall window spreads the rows out
        self.tray = around((x, y - 268 - air), 520, 144)
        self.cards = dict(zip(COLOURS, row((x, y - 46 - air / 2), 4, 212, 262, 26), strict=True))
        self.caption = x, y + 128
        self.lane = around((x - 16, y + 130), 1080, 40)
        """It begins before the first card and ends beyond the last."""
        width = min(320, (stage.w - 20) / len(left_to_right) - 12)
        gap = min(160, (stage.w - 32 - width * len(left_to_right)) / (len(left_to_right) - 1))
        boxes = row((x, y + 255 + air), len(left_to_right), width, 172, gap)
        self.seats = [boxes[left_to_right.index(seat)] for seat in range(len(boxes))]
        self.keyboard = around((x, y + 255 + air), 1160, 182)
        self.stock = around((self.tray.left - 118, self.tray.centery + 2), 168, 144)
        self.roller = self.tray.right + 100, self.tray.centery + 4
        self.swap = FRect(12, 12, 216, 88)
        self.in_seat = FRect(10, 8, *[92 if width > 270 else 50] * 2)
        """Where a face lies on its player's card."""

    def die(self, index: int, making_room: float = 0) -> Point:
        """The three dice move left to make room for the colour that is missing, at index 3."""
        step = 150 - 28 * making_room
        return self.tray.centerx + (index - 1 - making_room / 2) * step, self.tray.centery

    def token(self, index: int) -> Point:
        """A heap in the bank, which nobody can take for a row of winnings."""
        line, place = (0, index) if index < 5 else (1, index - 5) if index < 9 else (2, index - 9)
        return self.stock.centerx + 22 * (
            place - (4 - line) / 2
        ), self.stock.centery - 2 - 17 * line

    def hand(self, card: str, order: int) -> Point:
        """Below the hamster's face and arms. Later hands pile on top, each a little aside."""
        box = self.cards[card]
        return box.centerx + (0, 40, -40, 20, -20, 0)[order], box.centery + 84

    def head(self, seat: int) -> FRect:
        return self.in_seat.move(self.seats[seat].topleft)

    def winnings(self, seat: int) -> FRect:
        box, head = self.seats[seat], self.head(seat)
        left, down = (head.right + 4, 44) if box.w > 270 else (box.left + 8, 54)
        return FRect(left, box.top + down, box.right - left - 10, 50)

    def along_the_cards(self, t: float) -> Point:
        first, *_, last = self.cards.values()
        return mix(first.centerx, last.centerx, t), first.centery + 20


@lru_cache(4)
def layout_for(stage: Point, seats: int) -> Layout:
    """The same one in every frame, so that what is drawn from it is worked out only once."""
    return Layout(FRect((0, 0), stage), range(max(2, seats)))
