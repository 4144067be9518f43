"""A game's rules in six pictures, for the parent."""

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import SAND


class RulesPage(Dialog):
    first_focus = "done"

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self.game = game

    def draw(self, canvas: Canvas) -> None:
        name = self.game.key
        board = self.board(canvas, (1160, 680), self.say(f"{name}.title"), art.icon("book"))
        cells = [
            cell
            for y in (216, 466)
            for cell in row((board.centerx, board.top + y), 3, 362, 238, 12)
        ]
        pictures = self.game.pictures() if self.game.pictures else ()
        for number, (picture, cell) in enumerate(zip(pictures, cells, strict=False), 1):
            canvas.panel(cell, SAND, raised=False)
            canvas.art(picture, (cell.centerx, cell.top + 68))
            words = FRect(cell.left + 14, cell.top + 130, cell.w - 28, 100)
            canvas.text(self.say(f"{name}.rule.{number}"), words, 20)
        ours = around((board.centerx, board.bottom - 48), board.w - 80, 72)
        canvas.text(self.say(f"{name}.rule.ours"), ours, 19)
        self.done_button(canvas, board)
