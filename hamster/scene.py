"""The Picco Toni table: presses become rolls and slaps."""

from math import inf

import pygame

from common.colours import COLOURS
from common.screens.table import Table
from common.ui.app import App
from common.ui.canvas import Canvas, Hotspot
from common.ui.inputs import Input, Press
from common.ui.motion import Point
from hamster.controls import left_to_right, seat_keys
from hamster.judge import TUMBLE, Judge
from hamster.keycaps import keycaps
from hamster.layout import Layout
from hamster.record import Contest
from hamster.round import Round
from hamster.rules import Roll, Setup, State, Verdict, throw
from hamster.view import DICE_PASS, View

LATE_SLAP = 0.6
"""For this long after the dice have passed, the roller's key is still taken for a late slap."""


class Burrow(Table[Setup, State, Roll, Verdict]):
    first_focus = "dice"

    def __init__(self, app: App, match: Contest) -> None:
        super().__init__(app, match)
        self.keys = seat_keys(match.players)
        self.round: Round | None = None
        self._last_read = 0.0

    @property
    def racing(self) -> bool:
        return self.round is not None and self.round.verdict is None

    def draw_table(self, canvas: Canvas) -> None:
        layout = Layout(canvas.box, left_to_right(self.keys))
        View(canvas, self.say, self.match, layout, self.round).draw(self._draw_controls)
        canvas.hotspots.append(Hotspot("dice", layout.tray, self.roll, 36))

    def _draw_controls(self, canvas: Canvas, seat: int, centre: Point) -> None:
        held, keys = self.app.inputs.held, self.keys[seat]
        lit = [colour for colour, key in zip(COLOURS, keys, strict=True) if key in held]
        keycaps(canvas, centre, keys, self.app.inputs.caps, lit)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Press) or event.key == pygame.KSCAN_ESCAPE:
            return False
        if event.key == pygame.KSCAN_SPACE:
            self.roll()
        for seat, keys in enumerate(self.keys):
            if event.key in keys:
                self.press(seat, COLOURS[keys.index(event.key)])
        return True  # a stray key must not work a button in mid-game

    def press(self, seat: int, card: str) -> None:
        if self.round and self.racing:
            self.round.judge.press(seat, card, self.now, since=self._last_read)
            self._close_if_due()
        elif (
            seat == self.match.state.turns.current and self._since_verdict >= DICE_PASS + LATE_SLAP
        ):
            self.roll()

    def roll(self) -> None:
        if self.racing or self.match.over or self._since_verdict < DICE_PASS:
            return
        judge = Judge(throw(self.app.chance), len(self.match.players))
        round_ = self.round = Round(judge, self.match.state, self.now)
        self.after(self.app.chance.uniform(*TUMBLE), lambda: setattr(round_, "settled", True))

    def on_screen(self, now: float) -> None:
        if self.round and self.round.settled and self.round.judge.opened == inf:
            self.round.judge.open(now)

    def advance(self, seconds: float) -> bool:
        self._last_read = self.now
        return super().advance(seconds) | self._close_if_due()

    def escape(self) -> None:
        """An open roll is void, unless a hand is down: then it closes as it stands."""
        if self.round and self.racing:
            self.cancel_timers()
            if self.round.judge.roll(self.now).slaps:
                self._close(self.round)
            else:
                self.round = None
        super().escape()

    @property
    def _since_verdict(self) -> float:
        return self.now - self.round.closed if self.round else inf

    def _close_if_due(self) -> bool:
        if self.round and self.racing and self.now >= self.round.judge.closes:
            self._close(self.round)
            return True
        return False

    def _close(self, round_: Round) -> None:
        round_.verdict, round_.closed = self.commit(round_.judge.roll(self.now)), self.now
