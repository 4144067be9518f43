"""The game stands still."""

from collections.abc import Callable

from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame
from common.players import Player
from common.screens.parents.corner import PARENTS_HOLD, ParentsCorner, sound_button, unsaved_mark
from common.screens.play.rules_page import RulesPage
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import LEAF
from common.ui.parts.widgets import button

LEAVE_HOLD = 1.5


class Pause(Dialog):
    asks = ("ask.pause",)
    first_focus = "resume"

    def __init__(self, app: App, game: AnyGame, players: tuple[Player, ...]) -> None:
        super().__init__(app)
        self.game, self.players = game, players

    def draw(self, canvas: Canvas) -> None:
        app, say = self.app, self.say
        board = self.board(canvas, (780, 460), say("pause.title"))
        resume = around((board.centerx, board.top + 166), 420, 116)
        button(canvas, "resume", resume, "play", self.escape, say("pause.resume"), fill=LEAF)
        doors: list[tuple[str, str, Callable[[], None], str, float]] = [
            ("parents", "gear", self._parents, "parents", PARENTS_HOLD),
            ("leave", "home", app.close_scenes, "home", LEAVE_HOLD),
        ]
        if self.game.pictures:
            doors.insert(0, ("rules", "book", self._rules, "rules.title", 0))
        if self.game.lesson:
            doors.insert(0, ("show", "show", self._lesson, "lesson.show", 0))
        boxes = row((board.centerx, board.bottom - 116), len(doors), 166, 150, 16)
        for (name, icon, act, label, hold), box in zip(doors, boxes, strict=True):
            button(canvas, name, box, icon, act, say(label), hold=hold)
            if name == "parents":
                unsaved_mark(canvas, app, box)
        sound_button(canvas, app, around((board.right - 52, board.top + 52), 64))

    def prefetch(self, canvas: Canvas) -> None:
        self.app.scenes.stack[0].preview(canvas)

    def _lesson(self) -> None:
        self.app.teach(self.game, self.players)

    def _rules(self) -> None:
        self.app.scenes.push(RulesPage(self.app, self.game))

    def _parents(self) -> None:
        self.app.scenes.push(ParentsCorner(self.app))
