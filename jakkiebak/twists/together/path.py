"""Where the wolf's stones lie."""

from common.api import Point, around, between
from jakkiebak.table.layout import Layout


class Path:
    def __init__(self, layout: Layout, stones: int) -> None:
        x, y = layout.centre
        self.side = around((layout.board.centerx, y), layout.board.w, 684)
        self.pie = x - 376, y + 312
        self.stones = self._stones(stones)
        """From where he begins, which is no stone, to the last one."""

    def _stones(self, count: int) -> list[Point]:
        """A path that winds downwards, so that he never stands before a stone still to come."""
        across = 2 if count < 8 else 3 if count < 18 else 4
        drop = min(96, 450 / max(1, (count + 1) // across))
        right, width = self.side.right - 34, self.side.w - 78
        spots = []
        for to_go in range(count, -1, -1):
            line, place = divmod(to_go + (across > 2), across)  # the pie takes a place
            share = place / (across - 1)
            leftwards = 1 - share if line % 2 else share
            room_for_pie = 0 if line or across > 2 else 56 * (1 - share)
            rise = drop * (line + 0.22 * share)
            spots.append((right - width * leftwards - room_for_pie, self.side.bottom - 26 - rise))
        return spots

    def on_path(self, stone: float) -> Point:
        first = min(int(stone), len(self.stones) - 2)
        return between(self.stones[first], self.stones[first + 1], stone - first)

    def wolf_facing(self, stone: int) -> int:
        """The way that the path goes on."""
        here = self.stones[stone][0]
        onward = (x for x, _ in self.stones[stone + 1 :] if abs(x - here) > 1)
        return 1 if next(onward, self.pie[0]) > here else -1
