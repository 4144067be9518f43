"""A short page of the parents' corner: a few labelled lines on one subject."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.screens.parents.lock import Lock
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row
from common.ui.parts.widgets import button

Line = tuple[str, Callable[[Canvas, FRect], None]]
"""The name of a caption, and what draws the buttons beside it."""
LINE = 104


class Page(Dialog):
    """The board grows with the lines, and has room for five."""

    first_focus = "done"
    title: str
    icon: str

    def __init__(self, app: App, lock: Lock) -> None:
        super().__init__(app)
        self.lock = lock

    def lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        lines = self.lines()
        size = 1120, 136 + LINE * len(lines)
        board = self.board(canvas, size, self.say(self.title), art.icon(self.icon))
        for i, (caption, draw) in enumerate(lines):
            y = board.top + 164 + LINE * i
            label = FRect(board.left + 36, y - 46, 260, 92)
            canvas.text(self.say(caption), label, 26, left=True)
            draw(canvas, FRect(label.right + 14, y - 37, board.right - label.right - 50, 74))
        self.done_button(canvas, board)

    def locked_door(
        self, canvas: Canvas, name: str, box: FRect, icon: str, act: Callable[[], object], text: str
    ) -> None:
        button(canvas, name, box, icon, partial(self.lock.open_for, act), self.say(text))


def shared(line: FRect, count: int) -> list[FRect]:
    """A line divided among so many buttons."""
    return row(line.center, count, (line.w + 12) / count - 12, line.h, 12)
