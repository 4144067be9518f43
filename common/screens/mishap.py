"""A calm word after an unexpected error."""

from pathlib import Path

from common.app.app import App
from common.app.dialog import Dialog
from common.players import printable
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around


class Mishap(Dialog):
    first_focus = "done"

    def __init__(self, app: App, log: Path) -> None:
        super().__init__(app)
        self.log = printable(str(log))

    def draw(self, canvas: Canvas) -> None:
        chicken = art.chicken("yellow", mood="startled")
        board = self.board(canvas, (960, 330), self.say("mishap.title"), chicken)
        words = around((board.centerx, board.top + 206), board.w - 80, 190)
        canvas.text(self.say("mishap.text", log=self.log), words, 26)
        self.done_button(canvas, board)
