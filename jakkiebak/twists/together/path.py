"""Where the wolf's stones lie."""

from functools import lru_cache
from math import cos, tau

from pygame.math import clamp

from common.api import Point, mix
from jakkiebak.table.curve import Curve
from jakkiebak.table.layout import Layout

WOLF = 220
BENDS = 1.2


class Path:
    """It only ever leads down the screen, so that he never stands before a stone still to come."""

    def __init__(self, layout: Layout, stones: int, below_board: bool) -> None:
        side = layout.side
        top = (layout.board.bottom if below_board else side.top) + WOLF
        left, right = side.left + WOLF / 2 - 6, side.right - WOLF / 2 + 4
        bends = 0.2 if below_board else BENDS
        self.curve = Curve(
            [
                (mix(left, right, (1 - cos(tau * bends * t)) / 2), mix(top, side.bottom - 42, t))
                for t in (step / 60 for step in range(61))
            ]
        )
        self.count = stones
        self.gap = self.curve.length / stones
        self.stone_size = round(clamp(1.1 * self.gap, 24, 62))
        x, y = self.stone(stones)
        self.pie = max(x + 72, side.right - 100), y + 6

    def stone(self, number: float) -> Point:
        """Return where a stone lies, from 1 to the last. He begins at 0, which is no stone."""
        return self.curve.at(number / self.count)

    def standing_on(self, number: float, height: float) -> Point:
        """Return the centre of a drawing of this height that stands on that stone."""
        x, y = self.stone(number)
        return x, y - 0.45 * height


path_in = lru_cache(8)(Path)
