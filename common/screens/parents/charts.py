"""How each of the family is getting on."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from common.app.album_reader import AlbumReader
from common.app.app import App
from common.app.dialog import Dialog
from common.app.progress import Progress
from common.players import Player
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
        self.open, self.tabs = 0, Pager("tabs")
        self.members: list[Player] = []
        self.page: Progress | None = None
        self.start_reading()

    def read(self) -> Iterator[int]:
        self.members = [*self.app.family.members]
        self.open = self.open if self.open < len(self.members) else 0
        self.page = Progress(self.app, self.members[self.open]) if self.members else None
        return self.page.read() if self.page else iter(())

    def _turn_to(self, number: int) -> None:
        self.open = number
        self.start_reading()

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1160, 686), self.say("charts.title"), art.icon("chart"))
        x, y = board.centerx, board.top + 142
        shown = self.tabs.draw(canvas, range(len(self.members)), TABS, (x - 520, y), (x + 520, y))
        for number, box in zip(shown, row((x, y), len(shown), 148, 100, 10), strict=True):
            member, turn = self.members[number], partial(self._turn_to, number)
            name, label = f"page-{number + 1}", member.called(self.say)
            button(
                canvas, name, box, face(member), turn, label, chosen=number == self.open, says=()
            )
        if self.page is None:
            canvas.text(self.say("charts.nobody"), around(board.center, 800, 90), 26)
        else:
            draw_page(
                canvas, self.app, self.page, FRect(board.left + 24, y + 66, board.w - 48, 412)
            )
            canvas.text(
                self.say("charts.how"), around((x, board.bottom - 34), board.w - 80, 48), 18
            )
        self.done_button(canvas, board)
