"""The Picco Toni table: presses become rolls and slaps."""

from functools import partial
from math import inf

import pygame

from common.app.app import App
from common.app.game import Purpose
from common.players import POINTER
from common.screens.table import Table
from common.ui.canvas import Canvas, Hotspot
from common.ui.inputs import Input, Press
from common.ui.motion import Point
from common.ui.pads import PadPress, Plugged
from common.ui.pointing import HESITATION, point_at, sweep
from hamster.announcements import judged, thrown, to_roll
from hamster.computer import Computer
from hamster.controls import Controls, left_to_right, seat_controls
from hamster.judge import TUMBLE, Judge
from hamster.keycaps import held_cards, keycaps
from hamster.layout import Layout
from hamster.record import Contest
from hamster.replay import reenact
from hamster.round import Round
from hamster.rules import COLOURS, Dice, Roll, Setup, State, Verdict, throw
from hamster.view import DICE_PASS, TOKEN_FLIGHT, TOKEN_WAIT, View

COMPUTER_WAITS = 1.6


class Burrow(Table[Setup, State, Roll, Verdict]):
    def __init__(self, app: App, match: Contest, for_real: Purpose | bool = Purpose.PLAY) -> None:
        super().__init__(app, match, for_real)
        self.round: Round | None = None
        self.computers = {
            seat: Computer(player.computer, app.chance)
            for seat, player in enumerate(match.players)
            if player.computer and self.purpose is Purpose.PLAY
        }
        self._reaching: list[tuple[int, str]] = []
        self._last_read = self._idle_since = 0.0
        self._seating: tuple[list[str], list[Controls]] | None = None
        self.announce(to_roll(match, self.say))

    @property
    def controls(self) -> list[Controls]:
        """A seat whose gamepad is away has its keys meanwhile."""
        pads = self.app.inputs.pads.present
        if self._seating is None or self._seating[0] != pads:
            self._seating = pads, seat_controls(self.match.players, pads)
        return self._seating[1]

    @property
    def rolling(self) -> Round | None:
        """The round under way, from the throw to the verdict."""
        return self.round if self.round and not self.round.verdict else None

    @property
    def timing(self) -> bool:
        return self.rolling is not None and self.rolling.settled

    @property
    def busy(self) -> bool:
        return self.rolling is not None

    @property
    def ready(self) -> bool:
        return not (self.rolling or self.match.over) and self._since_verdict >= DICE_PASS

    def draw_table(self, canvas: Canvas) -> None:
        view = self._view(canvas)
        view.draw(self._draw_controls, self.announced)
        if self.purpose is Purpose.PLAY:
            view.draw_next_roller()
        self.draw_hint(canvas, view.layout)
        canvas.hotspots.append(Hotspot("dice", view.layout.tray, self.roll, 36, sound=""))
        if (seat := self.pointer_seat()) is not None:
            for card, box in view.layout.cards.items():
                canvas.hotspots.append(
                    Hotspot(card, box, partial(self.press, seat, card), sound="")
                )

    def pointer_seat(self) -> int | None:
        return next((s for s, mine in enumerate(self.controls) if mine.device == POINTER), None)

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        if self.purpose is not Purpose.PLAY or self.match.over:
            return
        if self.rolling:
            sweep(canvas, layout.along_the_cards, self.rolling.judge.opened + HESITATION)
        elif self.match.state.turns.current not in self.computers:
            point_at(
                canvas, layout.tray.center, self.round.closed + HESITATION if self.round else 1.5
            )

    def rehearse_table(self, canvas: Canvas) -> None:
        self._view(canvas).rehearse()
        for controls in self.controls:
            for lit in (), COLOURS:
                keycaps(canvas, (0, 0), controls, self.app.inputs, lit)

    def _view(self, canvas: Canvas) -> View:
        layout = Layout(canvas.box, left_to_right(self.controls))
        return View(canvas, self.say, self.match, layout, self.round)

    def _draw_controls(self, canvas: Canvas, seat: int, centre: Point) -> None:
        controls, inputs = self.controls[seat], self.app.inputs
        secret = self.rolling and self.match.setup.slowness_of(seat) > 1  # a lit key would tell
        keycaps(canvas, centre, controls, inputs, () if secret else held_cards(controls, inputs))

    def handle(self, event: Input) -> bool:
        match event:
            case Press(pygame.KSCAN_ESCAPE):
                return False
            case Press(pygame.KSCAN_SPACE):
                self.roll()
            case Press(key):  # also a stray one, which must not work a button in mid-game
                self._press_any([controls.card_for_key(key) for controls in self.controls])
            case PadPress(pad, way):
                self._press_any([controls.card_for_pad(pad, way) for controls in self.controls])
            case Plugged(pad, present=False) if any(p.device == pad for p in self.match.players):
                self.interrupt()
            case _:
                return False
        return True

    def _press_any(self, cards: list[str | None]) -> None:
        for seat, card in enumerate(cards):
            if card:
                self.press(seat, card)

    def press(self, seat: int, card: str) -> None:
        if self.rolling:
            judge = self.rolling.judge
            rested = judge.rests_until[seat] <= self.now
            if hand := judge.press(seat, card, self.now, since=self._last_read):
                self.sound("slap", hand.lands - self.now)
            elif rested and judge.rests_until[seat] > self.now:
                self.sound("rest")
            self._close_if_due()
        elif self.may_roll(seat):
            self.roll()

    def may_roll(self, seat: int) -> bool:
        return seat == self.match.state.turns.current

    def roll(self) -> None:
        if self.ready:
            self.throw(self.next_dice(), self.app.chance.uniform(*TUMBLE))

    def perform(self, action: Roll) -> None:
        reenact(self, action)

    def next_dice(self) -> Dice:
        return throw(self.app.chance)

    def throw(self, dice: Dice, tumble: float) -> Round:
        state = self.match.state
        round_ = self.round = Round(Judge(dice, self.match.setup, state.turns), state, self.now)
        self.announce(thrown(self.match, self.say))
        self.after(tumble, lambda: setattr(round_, "settled", True))
        return round_

    def on_screen(self, now: float) -> None:
        if self.round and self.round.settled and self.round.judge.opened == inf:
            self.round.judge.open(now)
            self.sound("settle")
            for seat, computer in self.computers.items():
                card, seconds = computer.react(self.round.judge.dice)
                self.after(seconds, partial(self._reaching.append, (seat, card)))

    def advance(self, seconds: float) -> bool:
        self._last_read = self.now
        # A computer's press waits for the people's that were read with it, which may be older.
        pressed = bool(self._reaching)
        while self._reaching and self.rolling:
            self.press(*self._reaching.pop(0))
        self._reaching.clear()
        return pressed | super().advance(seconds) | self._close_if_due() | self._computer_rolls()

    def _computer_rolls(self) -> bool:
        if not self.ready or self.match.state.turns.current not in self.computers:
            self._idle_since = self.now
        elif self.now >= self._idle_since + COMPUTER_WAITS * self.pace:
            self.roll()
            return True
        return False

    def halt(self) -> None:
        """An open roll is void, unless a hand is down: then it closes as it stands."""
        if round_ := self.rolling:
            if round_.recorded or round_.judge.roll(self.now).slaps:
                self._close(round_)
            else:
                self.cancel_timers()
                self.round = None
                self.announce(to_roll(self.match, self.say))

    @property
    def _since_verdict(self) -> float:
        return self.now - self.round.closed if self.round else inf

    def _close_if_due(self) -> bool:
        if (round_ := self.rolling) and self.now >= round_.judge.closes:
            self._close(round_)
            return True
        return False

    def _close(self, round_: Round) -> None:
        self.cancel_timers()
        verdict = round_.verdict = self.commit(round_.recorded or round_.judge.roll(self.now))
        round_.closed = self.now
        self.announce(*judged(self.match, verdict, self.say))
        if verdict.paid:
            self.sound("pay", TOKEN_WAIT)
        if verdict.winner is not None:
            self.sound("token", TOKEN_WAIT + TOKEN_FLIGHT)
