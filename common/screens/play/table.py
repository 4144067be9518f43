"""What both tables do: play a match, save it, pause, and go on to the results."""

from functools import cached_property, partial
from math import inf

from common.app.app import App
from common.app.game import Purpose, TableScene
from common.app.screen import Screen
from common.app.seats import may_get_up, minder
from common.match import Action, Match, Outcome, Setup, State
from common.players import Player
from common.screens.dusk import draw_glow, draw_sunset, step_of
from common.screens.parents.corner import unsaved_mark
from common.screens.play.getting_up import draw_swap
from common.screens.play.pause import Pause
from common.screens.play.results import Results
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot
from common.ui.palette import GOLD
from common.ui.parts.pointing import prefetch_hand
from common.ui.parts.widgets import CORNER, corner_button, pressable, sign
from common.ui.scene import Part

LAST_GAME_SHOWN = 4.0
RETICENCE = 14.0
"""Towards a family that knows the game."""
SAVED_EVERY = 10
"""Seconds of the evening's limit."""
LONG_WHILE = 45.0
"""Seconds without a move, after which a friend offers to mind the seat."""
BETWEEN_PAUSES = 0.35
"""Seconds at the table. A drummed Escape would make the whole screen flash."""


class Table(Screen, TableScene[Setup, State, Action, Outcome]):
    def __init__(
        self,
        app: App,
        match: Match[Setup, State, Action, Outcome],
        purpose: Purpose = Purpose.PLAY,
    ) -> None:
        super().__init__(app)
        self.match = match
        self.game = app.game_of(match)
        self.purpose = purpose
        self._told_last = self._wound_down = False
        self._last_since = self._paused_at = -inf
        self._moved_at = 0.0
        self._offer: tuple[int, Player] | None = None
        self.teaching = self.purpose is Purpose.LESSON
        self.beginners = any(app.is_new_to(self.game.name, player) for player in match.players)
        self.reticence = 0 if self.beginners else RETICENCE

    def enter(self) -> None:
        self._end_if_over()

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def prefetch_table(self, canvas: Canvas) -> None:
        """Draw all that the next action may show."""

    def leave(self) -> None:
        """The players leave the table, for good or for a pause."""
        self.halt()
        if self.purpose is Purpose.PLAY and not self.on_stage:
            self.app.bedtime.at_table = ""
            self.app.save()
        if self.purpose is Purpose.PLAY and self.match.key and not self.match.over:
            self.save()

    def save(self) -> None:
        self.app.store.save(self.match)
        if self.match.over:
            self.app.finish(self.match, self._told_last)

    def advance(self, seconds: float) -> bool:
        changed, bedtime = super().advance(seconds), self.app.bedtime
        if self.purpose is not Purpose.PLAY or self.match.over:
            return changed
        before, used = (step_of(bedtime), bedtime.over), bedtime.evening.seconds_used
        bedtime.play(seconds, self.app.moment(), self.match.id)
        if used // SAVED_EVERY != bedtime.evening.seconds_used // SAVED_EVERY:
            self.app.save()
        if bedtime.last_game and not (self._told_last or self.busy):
            self._told_last, self._last_since, changed = True, self.now, True
            self.sound("dusk")
            self.speak("evening.last", cut=False)
        self._told_last &= bedtime.last_game
        if bedtime.over != self._wound_down:
            self._wound_down, changed = bedtime.over, True
            (self.wind_down if bedtime.over else self.carry_on)()
        return self._mind_the_absent() or changed or before != (step_of(bedtime), bedtime.over)

    def _mind_the_absent(self) -> bool:
        """Returns whether the offer has just come or gone."""
        if self.busy:
            self._moved_at = self.now
        seat = self.match.state.turns.current
        due = self.now >= self._moved_at + LONG_WHILE and may_get_up(self.match, seat)
        due &= not self.app.has_switch(self.match.players[seat])  # she may simply need long
        if due == bool(self._offer):
            return False
        self._offer = (seat, minder(self.app, self.match, seat)) if due else None
        if due:
            self.speak(self.match.players[seat], "seat.mind")
        return True

    def _draw_offer(self, canvas: Canvas, seat: int, friend: Player) -> None:
        box = self.swap_place(canvas.box)
        accept = partial(self.app.hand_over, self.match, seat, friend)
        top = pressable(canvas, Hotspot("mind", box, accept, 30, says=("seat.mind",)))
        canvas.panel(top, GOLD, 30)
        draw_swap(canvas, top, self.match.players[seat], friend)

    def wind_down(self) -> None:
        """The evening's time is up. A game that can go on for long must now come to a fair end."""

    def carry_on(self) -> None:
        """A parent has given more time, or it is another day: undo `wind_down`."""

    def last_move_takes(self) -> float:
        """Seconds to take it in, before the results."""
        return 2.6

    def halt(self) -> None:
        """Play is about to stop."""

    @property
    def chooser(self) -> Player | None:
        playing = self.purpose is not Purpose.REPLAY and not self.match.over
        return self.match.players[self.match.state.turns.current] if playing else None

    @property
    def awaits_a_choice(self) -> bool:
        return self.ready

    @property
    def pace(self) -> float:
        return self.app.settings.lingering

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        if self.purpose is Purpose.PLAY:
            draw_glow(canvas, self.app.bedtime)
        self.draw_table(canvas)
        if self.purpose is Purpose.PLAY:
            draw_sunset(canvas, self.app.bedtime, (canvas.box.right - CORNER, CORNER))
        corner_button(
            canvas, "pause" if self.purpose is Purpose.PLAY else "no", self.escape, right=True
        )
        unsaved_mark(canvas, self.app, canvas.hotspots[-1].box)
        if self._offer and not self.busy:
            self._draw_offer(canvas, *self._offer)
        told = self.busy or canvas.passed(self._last_since + LAST_GAME_SHOWN)
        if self.purpose is Purpose.PLAY and not told:
            self.draw_last_game(canvas, self.say("evening.last"))

    def draw_last_game(self, canvas: Canvas, words: str) -> None:
        sign(canvas, words, (canvas.box.centerx, 46), 30, picture=art.icon("moon"))

    @property
    def prefetch_key(self) -> object:
        return self.match.state.piles, self.match.over

    def prefetch(self, canvas: Canvas) -> None:
        self.prefetch_table(canvas)
        if not self.match.over:
            prefetch_hand(canvas)

    def prefetch_parts(self) -> list[Part]:
        if self.purpose is not Purpose.PLAY:
            return super().prefetch_parts()
        return super().prefetch_parts() + (self._party if self.match.over else self._pause)

    @cached_property
    def _pause(self) -> list[Part]:
        return [("pause", Pause(self.app, self.game, self.match.players, self.match).preview)]

    @cached_property
    def _party(self) -> list[Part]:
        return Results(self.app, self.match).party_parts()

    def commit(self, action: Action) -> Outcome:
        replayed = self.purpose is Purpose.REPLAY
        outcome = self.match.play(action) if replayed else self.match.choose(action)
        self._moved_at, self._offer = self.now, None
        if self.purpose is Purpose.PLAY:
            self.save()
        self._end_if_over()
        return outcome

    def escape(self) -> None:
        if self.purpose is not Purpose.PLAY:
            super().escape()
        elif self.now >= self._paused_at + BETWEEN_PAUSES:
            self._paused_at = self.now
            self.interrupt()

    def interrupt(self) -> None:
        self.leave()
        if self.purpose is Purpose.PLAY:
            self.app.scenes.push(Pause(self.app, self.game, self.match.players, self.match))

    def _end_if_over(self) -> None:
        if self.match.over and self.purpose is Purpose.PLAY:
            self.after(
                self.last_move_takes(),
                lambda: self.app.scenes.switch(Results(self.app, self.match)),
            )
