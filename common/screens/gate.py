"""For what only a parent may do: four numbers to read and click, which mashing will not give."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, GOLD
from common.ui.parts.widgets import button, pressable, tick


class Gate(Dialog):
    asks = ("ask.parents",)
    first_focus = "no"
    height = 420

    def __init__(
        self, app: App, question: str, delete: Callable[[], object], icon: str = "trash"
    ) -> None:
        super().__init__(app)
        self.question, self.delete, self.icon = question, delete, icon
        self.code = app.chance.sample(range(1, 10), 4)
        self.given = 0

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (960, self.height), self.say("gate.title"), art.icon(self.icon))
        self.draw_question(
            canvas, FRect(board.left + 40, board.top + 104, board.w - 80, board.h - 340)
        )
        names = self.say("gate.numbers").split()
        ask = self.say("gate.ask", numbers=", ".join(names[digit - 1] for digit in self.code))
        canvas.text(ask, around((board.centerx, board.bottom - 184), board.w - 80, 60), 28)
        for digit, box in enumerate(row((board.centerx, board.bottom - 84), 9, 84, 84, 12), 1):
            face = pressable(
                canvas, Hotspot(f"digit-{digit}", box, partial(self._give, digit), says=())
            )
            given = digit in self.code[: self.given]
            canvas.panel(face, GOLD if given else CREAM)
            canvas.text(str(digit), face.inflate(-20, -20), 44)
            if given:
                tick(canvas, face.topright)
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def draw_question(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(self.question, box, 28)

    def _give(self, digit: int) -> None:
        if digit != self.code[self.given]:
            self.escape()
        elif self.given + 1 < len(self.code):
            self.given += 1
        else:
            self.escape()
            self.delete()


def ask_a_parent(app: App, act: Callable[[], object]) -> None:
    """The other way to whatever takes a hold."""
    app.scenes.push(Gate(app, app.say("gate.parents"), act, "gear"))
