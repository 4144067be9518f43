"""A game's lesson is offered the first time that it is played."""

from functools import partial

from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame
from common.players import Player
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row
from common.ui.palette import LEAF
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import button
from common.ui.scene import Door


class OfferLesson(Dialog):
    first_focus = "show"
    asks = ("ask.lesson",)
    teaching = True

    def __init__(self, app: App, game: AnyGame, players: tuple[Player, ...]) -> None:
        super().__init__(app)
        self.game, self.players = game, players

    def draw(self, canvas: Canvas) -> None:
        lid = art.load(f"place/box-{self.game.name}")
        board = self.board(canvas, (700, 380), self.say("lesson.first_time"), lid)
        lesson = self.door(self.game.teaching_table, self.players)
        show, skip = row((board.centerx, board.top + 232), 2, 270, 220, 36)
        button(
            canvas,
            "show",
            show,
            art.inlaid(lid, art.load("pointer"), 330, 290, 230),
            Door(lesson.behind, partial(self._show, lesson)),
            self.say("lesson.show"),
            fill=LEAF,
        )
        button(canvas, "skip", skip, "play", self.escape, self.say("setup.play"))
        point_at(canvas, (show.right - 40, show.centery), 3)

    def _show(self, lesson: Door) -> None:
        self.escape()
        lesson()
