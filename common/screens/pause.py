"""The game stands still."""

from common.game import Game
from common.players import Player
from common.screens.dialog import Dialog
from common.screens.parents import PARENTS_HOLD, ParentsCorner, sound_button
from common.screens.rules_page import RulesPage
from common.ui.app import App
from common.ui.canvas import Canvas, around, row
from common.ui.palette import LEAF
from common.ui.widgets import button

LEAVE_HOLD = 1.5


class Pause(Dialog):
    first_focus = "resume"

    def __init__(self, app: App, game: Game, players: tuple[Player, ...]) -> None:
        super().__init__(app)
        self.game, self.players = game, players

    def draw(self, canvas: Canvas) -> None:
        app, say = self.app, self.say
        board = self.board(canvas, (780, 460), say("pause.title"))
        resume = around((board.centerx, board.top + 166), 420, 116)
        button(canvas, "resume", resume, "play", self.escape, say("pause.resume"), fill=LEAF)
        show, rules, parents, leave = row((board.centerx, board.bottom - 116), 4, 166, 150, 16)
        button(canvas, "show", show, "show", self._lesson, say("lesson.show"))
        button(canvas, "rules", rules, "book", self._rules, say("rules.title"))
        button(canvas, "parents", parents, "gear", self._parents, say("parents"), hold=PARENTS_HOLD)
        button(canvas, "leave", leave, "home", app.close_scenes, say("home"), hold=LEAVE_HOLD)
        sound_button(canvas, app, around((board.right - 52, board.top + 52), 64))

    def rehearse(self, canvas: Canvas) -> None:
        self.app.scenes.stack[0].preview(canvas)

    def _lesson(self) -> None:
        self.app.scenes.push(self.game.lesson(self.app, self.players))

    def _rules(self) -> None:
        self.app.scenes.push(RulesPage(self.app, self.game))

    def _parents(self) -> None:
        self.app.scenes.push(ParentsCorner(self.app))
