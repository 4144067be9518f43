"""How each of the family is getting on."""

from functools import partial

from pygame import FRect

from common.app.album_reader import AlbumReader
from common.app.app import App
from common.app.dialog import Dialog
from common.screens.parents.album_page import draw_page
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

TABS = 6


class Charts(AlbumReader, Dialog):
    first_focus = "done"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.open, self.tabs = 1, Pager("tabs")
        self.start_reading()

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1160, 686), self.say("charts.title"), art.icon("chart"))
        x, y = board.centerx, board.top + 142
        shown = self.tabs.draw(canvas, range(1, len(self.pages)), TABS, (x - 520, y), (x + 520, y))
        for number, box in zip(shown, row((x, y), len(shown), 148, 100, 10), strict=True):
            if member := self.pages[number].member:
                turn, name = partial(setattr, self, "open", number), member.called(self.say)
                button(
                    canvas,
                    f"page-{number}",
                    box,
                    face(member),
                    turn,
                    name,
                    chosen=number == self.open,
                    says=(),
                )
        if self.unread or not shown:
            canvas.text(
                self.say("album.reading" if shown else "charts.nobody"),
                around(board.center, 800, 90),
                26,
            )
        else:
            draw_page(
                canvas,
                self.app,
                self.pages[self.open],
                FRect(board.left + 24, y + 66, board.w - 48, 412),
            )
            canvas.text(
                self.say("charts.how"), around((x, board.bottom - 34), board.w - 80, 48), 18
            )
        self.done_button(canvas, board)
