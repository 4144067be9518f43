"""Comes up in place of quitting, while something could not be saved."""

from collections.abc import Callable

from common.app.app import App
from common.app.dialog import Dialog
from common.screens.gate import Gate, ask_a_parent
from common.screens.parents.backups import FOR_PARENTS, SaveBackup
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.parts.widgets import button


class Unsaved(Dialog):
    asks = ("ask.parents",)
    first_focus = "no"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tried_again = self._backed_up = False

    def draw(self, canvas: Canvas) -> None:
        doors: list[tuple[str, str, Callable[[], None]]]
        if self._backed_up:
            title, icon, text = "unsaved.safe_title", "backup-save", "unsaved.safe"
            doors = [("quit", "door", self.app.stop)]
        else:
            title, icon, text = "unsaved.title", "warning", "unsaved.text"
            doors = [
                ("retry", "again", self._retry),
                ("elsewhere", "usb", self._save_elsewhere),
                ("anyway", "door", self._quit_anyway),
            ]
        board = self.board(canvas, (1000, 460), self.say(title), art.icon(icon))
        still = self._tried_again and not self._backed_up
        words = around((board.centerx, board.top + 168), board.w - 80, 130)
        canvas.text(self.say("unsaved.still" if still else text), words, 26)
        boxes = row((board.centerx, board.bottom - 118), len(doors), 280, 160, 20)
        for (name, picture, act), box in zip(doors, boxes, strict=True):
            button(canvas, name, box, picture, act, self.say(f"unsaved.{name}"), says=FOR_PARENTS)
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def _retry(self) -> None:
        self._tried_again = True
        if self.app.save_everything():
            self.app.stop()

    def _save_elsewhere(self) -> None:
        def saved() -> None:
            self._backed_up = True

        ask_a_parent(self.app, lambda: self.app.scenes.push(SaveBackup(self.app, saved)))

    def _quit_anyway(self) -> None:
        self.app.scenes.push(Gate(self.app, self.say("gate.unsaved"), self.app.stop, "door"))
