"""Friendly lines for the parent, shown one at a time over whatever is going on."""

from pygame import FRect

from common.ui import art
from common.ui.canvas import Canvas, around
from common.ui.palette import GOLD

MOST_WAITING = 5


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting and len(self.waiting) < MOST_WAITING:
            self.waiting.append(text)

    def advance(self, seconds: float) -> bool:
        """Returns whether a notice has just gone."""
        if not self.waiting:
            return False
        self._shown_for += seconds
        if self._shown_for < 3 + len(self.waiting[0]) / 16:  # a slow reader's pace
            return False
        del self.waiting[0]
        self._shown_for = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            box = around((canvas.box.centerx, 50), 900, 84)
            canvas.panel(box, rim=GOLD)
            canvas.art(art.icon("warning"), (box.left + 48, box.centery), 50)
            words = FRect(box.left + 86, box.top + 11, box.w - 106, box.h - 22)
            canvas.text(self.waiting[0], words, 22, left=True)
