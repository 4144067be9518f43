"""What both tables do: play a match, save it, pause, and go on to the results."""

from typing import Generic

from common.match import Action, Match, Outcome, Setup, State
from common.screens.pause import Pause
from common.screens.results import Results
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.scene import Scene
from common.ui.widgets import corner_button

ADMIRE = 2.6
"""Seconds to take in the last move, before the results."""


class Table(Scene, Generic[Setup, State, Action, Outcome]):
    def __init__(self, app: App, match: Match[Setup, State, Action, Outcome]) -> None:
        super().__init__(app)
        self.match = match
        self.game = app.game_of(match)
        self._end_if_over()

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        self.draw_table(canvas)
        corner_button(canvas, "pause", self.escape, right=True)

    def commit(self, action: Action) -> Outcome:
        outcome = self.match.play(action)
        self.app.store.save(self.match)
        self._end_if_over()
        return outcome

    def escape(self) -> None:
        self.app.scenes.push(Pause(self.app, self.game))

    def interrupt(self) -> None:
        self.escape()

    def _end_if_over(self) -> None:
        if self.match.over:
            self.after(ADMIRE, lambda: self.app.scenes.switch(Results(self.app, self.match)))
