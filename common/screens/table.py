"""What both tables do: play a match, save it, pause, and go on to the results."""

from typing import Generic

from common import family
from common.match import Action, Match, Outcome, Setup, State
from common.screens.pause import Pause
from common.screens.results import Results
from common.settings import PACES
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.pointing import rehearse_hand
from common.ui.scene import Scene
from common.ui.widgets import corner_button


class Table(Scene, Generic[Setup, State, Action, Outcome]):
    def __init__(
        self, app: App, match: Match[Setup, State, Action, Outcome], for_real: bool = True
    ) -> None:
        """A match that is not `for_real` is a lesson or a replay: it has no file and no results."""
        super().__init__(app)
        self.match = match
        self.for_real = for_real
        self.game = app.game_of(match)
        self._end_if_over()

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def rehearse_table(self, canvas: Canvas) -> None:
        """Draw all that the next action may show."""
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Whether the last action has been shown well enough for the next to come."""
        raise NotImplementedError

    def perform(self, action: Action) -> None:
        """Play the action, and show it."""
        raise NotImplementedError

    def close(self) -> None:
        self.halt()
        if self.for_real and self.match.key and not self.match.over:
            self.save()

    def save(self) -> None:
        self.app.store.save(self.match)
        if self.match.over:
            family.learn(self.app.settings, self.game.handicap, self.match)
            self.app.save_settings()

    def last_move_takes(self) -> float:
        """Seconds to take it in, before the results."""
        return 2.6

    def halt(self) -> None:
        """Play is about to stop."""

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.pace]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        self.draw_table(canvas)
        corner_button(canvas, "pause" if self.for_real else "no", self.escape, right=True)

    @property
    def outlook(self) -> object:
        return self.match.state.piles, self.match.over

    def rehearse(self, canvas: Canvas) -> None:
        self.rehearse_table(canvas)
        if self.match.over:
            Results(self.app, self.match).preview(canvas, at=1.5)
        else:
            rehearse_hand(canvas)
            Pause(self.app, self.game, self.match.players).preview(canvas)

    def commit(self, action: Action) -> Outcome:
        outcome = self.match.play(action)
        if self.for_real:
            self.save()
        self._end_if_over()
        return outcome

    def escape(self) -> None:
        if self.for_real:
            self.interrupt()
        else:
            super().escape()

    def interrupt(self) -> None:
        self.close()
        if self.for_real:
            self.app.scenes.push(Pause(self.app, self.game, self.match.players))

    def _end_if_over(self) -> None:
        if self.match.over and self.for_real:
            self.after(
                self.last_move_takes(),
                lambda: self.app.scenes.switch(Results(self.app, self.match)),
            )
