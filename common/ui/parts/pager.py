"""A list that is longer than its place on screen."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from common.ui.motion import Point
from common.ui.paint.canvas import Canvas, around
from common.ui.parts.widgets import button

T = TypeVar("T")


class Pager:
    def __init__(self, name: str) -> None:
        self.name = name
        self.page = 0

    def draw(
        self, canvas: Canvas, items: Sequence[T], room: int, back: Point, on: Point
    ) -> Sequence[T]:
        """Draw the arrows that lead somewhere, and return this page's items."""
        last = max(0, len(items) - 1) // room
        page = min(self.page, last)
        for icon, spot, target in ("back", back, page - 1), ("next", on, page + 1):
            if 0 <= target <= last:
                turn = partial(setattr, self, "page", target)
                button(
                    canvas,
                    f"{self.name}-{icon}",
                    around(spot, 60),
                    icon,
                    turn,
                    says=(f"button.{icon}",),
                )
        return items[page * room : (page + 1) * room]
