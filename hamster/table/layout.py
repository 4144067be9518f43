"""Where things lie on the burrow's table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from common.api import Point, around, mix, row
from hamster.rules import COLOURS, TOKENS

DIE = 108
SIGN = 76
WIDE, MEDIUM = 370, 260
"""From these widths on, a seat has its face beside the keys, and beside the name."""
NUMERAL = 40


class Seat(NamedTuple):
    """The parts of one player's place."""

    head: FRect
    name: FRect
    winnings: FRect
    keys: FRect

    @property
    def token_size(self) -> float:
        return 48 if self.winnings.w > 220 else 38

    @property
    def in_a_row(self) -> int:
        return min(TOKENS // 2, int((self.winnings.w - NUMERAL) / self.token_size * 1.5))

    def token(self, index: int) -> Point:
        """Return where a token lies. Each further row is heaped up behind the first."""
        box, size, (line, place) = self.winnings, self.token_size, divmod(index, self.in_a_row)
        step = (box.w - NUMERAL - size) / max(1, self.in_a_row - 1)
        rise = (box.h - size) / ((TOKENS - 1) // self.in_a_row)
        return box.left + NUMERAL + size / 2 + step * place, box.bottom - size / 2 - rise * line


def seat_in(box: FRect) -> Seat:
    def beside(head: FRect, down: float, height: float, margin: float = 14) -> FRect:
        return FRect(head.right + 4, box.top + down, box.right - head.right - margin, height)

    keys = FRect(box.left + 4, box.bottom - 62, box.w - 8, 56)
    if box.w >= WIDE:
        side = min(144, box.w - 270)
        head = around((box.left + 12 + side / 2, box.centery), side)
        return Seat(head, beside(head, 4, 38, 50), beside(head, 36, 60), beside(head, 108, 58))
    if box.w >= MEDIUM:
        head = FRect(box.left + 10, box.top + 6, 96, 96)
        return Seat(head, beside(head, 6, 38, 50), beside(head, 44, 54), keys)
    head, name = FRect(box.left + 6, box.top + 38, 70, 70), around(box.midtop, box.w - 76, 38)
    return Seat(head, name.move(0, 22), beside(head, 42, 56), keys)


class Layout:
    def __init__(self, stage: FRect, left_to_right: Sequence[int]) -> None:
        self.stage, (x, y) = stage, stage.center
        air = min(60, (stage.h - 700) / 3)  # a tall window spreads the rows out
        self.tray = around((x, y - 268 - air), 520, 144)
        self.cards = dict(zip(COLOURS, row((x, y - 46 - air / 2), 4, 212, 262, 26), strict=True))
        first = self.cards[COLOURS[0]]
        self.signs = [around((first.left - 84, first.centery + 86 * i), SIGN) for i in (-1, 0, 1)]
        """Kept free for the round signs by which twists remind everyone of their rule."""
        self.caption = around((x, y + 128), 1100, 54)
        self.lane = around((x - 16, y + 130), 1080, 40)
        """It begins before the first card and ends beyond the last."""
        width = min(480, (stage.w - 20) / len(left_to_right) - 12)
        gap = min(320, (stage.w - 32 - width * len(left_to_right)) / (len(left_to_right) - 1))
        boxes = row((x, y + 255 + air), len(left_to_right), width, 172, gap)
        self.seats = [boxes[left_to_right.index(seat)] for seat in range(len(boxes))]
        self.parts = [seat_in(box) for box in self.seats]
        self.keyboard = around((x, y + 255 + air), 1160, 182)
        self.stock = around((self.tray.left - 118, self.tray.centery + 2), 168, 144)
        self.roller = self.tray.right + 100, self.tray.centery + 4
        self.swap = FRect(12, 12, 216, 88)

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
        """Below the hamster's face and arms. Later hands peep out from under the first."""
        box = self.cards[card]
        return box.centerx + (0, 54, -54, 28, -28, 0)[order], box.centery + 84

    def along_the_cards(self, t: float) -> Point:
        first, *_, last = self.cards.values()
        return mix(first.centerx, last.centerx, t), first.centery + 20


@lru_cache(4)
def layout_for(stage: Point, left_to_right: tuple[int, ...]) -> Layout:
    """The same one in every frame, so that what is drawn from it is worked out only once."""
    return Layout(FRect((0, 0), stage), left_to_right if left_to_right[1:] else (0, 1))
