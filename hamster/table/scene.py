"""The Picco Toni table: who rolls, and how a roll runs from the throw to the verdict."""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import Any

from pygame import FRect

from common.api import (
    HESITATION,
    LONG_WHILE,
    READY,
    SHOWN,
    Announcement,
    Answerer,
    App,
    Canvas,
    Clip,
    Cursor,
    Input,
    Part,
    Purpose,
    Question,
    Script,
    Table,
    art,
    face,
)
from hamster.computer import Computer
from hamster.judge import TUMBLE
from hamster.keys.belonging import as_plugged, controls_in
from hamster.keys.controls import Controls
from hamster.keys.switches import switch_seats, with_switches
from hamster.record import TWISTS, ToniMatch
from hamster.rules import Dice, Events, Roll, Setup, State, throw, thrown
from hamster.scanning import Scanning
from hamster.table.cards import Hops
from hamster.table.coach import Coach, Practice
from hamster.table.look import BurrowLook
from hamster.table.presses import Presses
from hamster.table.printed import Printed
from hamster.table.round import DICE_PASS, Round, SwitchPress
from hamster.table.switching import Switching
from hamster.table.view import WAVERING, Hints, View

ROLL = "dice"
"""The one option of the question that comes before each roll."""
COMPUTER_WAITS = 1.6
FIRST_CALL, LATER_CALL = 2.0, 6.0
"""Seconds until the roller is called: on coming to the table, and after a verdict."""


class Burrow(Table[Setup, State, Roll, Events]):
    grabs_keyboard = True
    looks: list[BurrowLook]

    def __init__(self, app: App, match: ToniMatch, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        self.looks = [Printed(self)]
        for twist in match.setup.twists:
            look = Coach if isinstance(twist, Practice) else TWISTS.look(twist.name)
            self.looks.append(look(self, twist))
        self.round: Round | None = None
        self.pokes = Hops(lambda: self.now, self.sound)
        self.hints = Hints([-inf] * len(match.players))
        self.computers = {
            seat: Computer(player.computer, app.chance)
            for seat, player in enumerate(match.players)
            if player.computer and purpose is not Purpose.REPLAY
        }
        self.presses, self.switching, self.urged_at = Presses(self), Switching(self), -inf
        self._first_pads = app.inputs.pads.present
        self._seating: tuple[object, list[Controls]] | None = None
        self.announced = Announcement(0, self.roll_caption, art.icon("dice"))

    @property
    def rolling(self) -> Round | None:
        """The round under way, from the throw to the verdict."""
        return self.round if self.round and not self.round.verdict else None

    @property
    def scanning(self) -> Scanning | None:
        return self.rolling.scanning if self.rolling else None

    @property
    def held_up(self) -> bool:
        """Whether a twist has something to show before the next roll."""
        return not self.match.over and any(look.has_news for look in self.looks)

    @property
    def ready(self) -> bool:
        return super().ready and self.question is not None and not self.rolling

    @property
    def needs_low_latency(self) -> bool:
        return self.rolling is not None and self.rolling.settled

    @property
    def busy(self) -> bool:
        """A roll that has been left open no longer keeps the keyboard, or the narrator quiet."""
        return self.rolling is not None and self.now < self.moved_at + LONG_WHILE

    @property
    def reads_the_switch(self) -> bool:
        return self.rolling is not None

    @property
    def first_choice(self) -> str:
        return ROLL

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if not player.computer]

    @property
    def waited_for(self) -> int:
        waiting = self.rolling.judge.waiting if self.rolling else ()
        return next((seat for seat in waiting if seat in self.people), super().waited_for)

    # A turn: the roller is asked to roll, and then everyone for a slap.

    def turn(self, answerer: Answerer) -> Script[None]:
        state = self.match.state
        if self.held_up:
            for look in self.looks:
                yield from look.introduce()
            self.call_roller(Cursor(self, Clip(state, state, ()), self.now))
        for _, answer in (yield from self.ask(Question([state.turns.current], [ROLL]), answerer)):
            round_ = self._throw(answer if isinstance(answer, Roll) else None)
            yield from self.ask(round_, answerer)
            if round_.stopped:
                self._set_aside(round_)
            elif not round_.verdict:
                self.perform(round_.played(self.now))

    def think(self, question: Question, seat: int) -> Script[None]:
        if isinstance(question, Round):
            judge = question.judge
            yield lambda: judge.opened < inf
            if rolls := self.match.actions:  # the first decides the day, so no stop draws it again
                self.computers[seat].draw_form(Random(f"{rolls[0]} {seat}"))
            card, seconds = self.computers[seat].react(judge.dice, judge.card)
            for look in self.looks:
                card, seconds = look.react(question, card, seconds)
            # People's presses that are read at the same moment may be older, so they go first.
            yield lambda: card and question.read_at >= judge.opened + seconds
            self.answer(seat, card)
        else:
            yield lambda: self.ready
            due = self.now + COMPUTER_WAITS * self.pace
            yield lambda: self.now >= due + (2 if self.app.narrator.speaking else 0)
            self.answer(seat, ROLL)

    def reenact(
        self, question: Question, seat: int, action: Roll, wait: Callable[[], Script[None]]
    ) -> Script[None]:
        if not isinstance(question, Round):
            yield from super().reenact(question, seat, action, wait)
        elif hand := next((hand for hand in question.recorded or () if hand.player == seat), None):
            self.answer(seat, hand)

    def next_dice(self) -> Dice:
        return throw(self.app.chance)

    def _throw(self, recorded: Roll | None) -> Round:
        setup, state, chance = self.match.setup, self.match.state, self.app.chance
        roll = recorded or thrown(setup, state, self.next_dice(), chance)
        round_ = self.round = Round(setup, state, roll, self.now)
        for look in self.looks:
            look.prepare(round_)
        self.hints.dice_at, self.hints.keyboard_at = inf, -inf
        self.pokes.calm_down()
        whose = self.say("turn", name=self.at_turn.called(self.say)) if setup.take_turns else ""
        t = self.begin_clip(state).sound("dice").caption(whose, face(self.at_turn))
        t.wait(TUMBLE[0] if recorded else chance.uniform(*TUMBLE)).do(partial(self._settle, round_))
        if recorded:
            round_.replay(t.at)
        self.timeline.advance(self.now)
        return round_

    def _settle(self, round_: Round) -> None:
        round_.settled = True
        if self.on_stage and round_ is self.round:
            self.app.narrator.drop(at_once=True)
        for look in self.looks if round_ is self.rolling else ():
            look.settled(round_)

    def on_screen(self, now: float) -> None:
        """The slaps are timed from the moment at which the dice can be seen."""
        if (round_ := self.rolling) and round_.settled and round_.judge.opened == inf:
            round_.judge.open(now)
            self.sound("settle")
            self.switching.start_the_ring(round_)
            if self.match.setup.take_turns and self.at_turn.age == "little":
                round_.explained = now + WAVERING
            for look in self.looks:
                look.opened(round_)
            self.app.scenes.refresh()  # the hints now know when they are due
        if self._all_read():
            self.app.scenes.refresh()

    def _all_read(self) -> bool:
        """Do what had to wait for the presses that were read at this moment."""
        if self.rolling:
            self.rolling.read_at = self.now
        return self.rolling is not None and self.run_scripts()

    def advance(self, seconds: float) -> bool:
        changed = self._all_read() | super().advance(seconds)
        if self.scanning and self.scanning.ring.advance(self.now):
            changed = True
            self.switching.name_the_card()
        if self.scanning and self.scanning.lets_go(self.now):
            changed = True
            self.run_scripts()
        return changed

    def answer(self, seat: int, option: Any) -> None:
        if not (round_ := self.rolling):
            super().answer(seat, option)
        elif seat in round_.judge.waiting:
            judge = round_.judge
            rested = judge.rests_until[seat] <= self.now
            super().answer(seat, option)
            hand = next((hand for hand in judge.hands if hand.player == seat), None)
            if isinstance(option, str):
                self.hints.hops[seat] = self.now
            if hand and (round_.hidden or isinstance(option, SwitchPress)):
                self.sound("slap")
            elif hand and not round_.held:
                if hand.lands > hand.pressed:  # onto the snail
                    self.sound_if_open(round_, "hop", hand.pressed)
                    for look in self.looks:
                        look.slowed(round_)
                self.sound_if_open(round_, "slap", hand.lands)
            elif rested and judge.rests_until[seat] > self.now:
                self.sound("rest")

    def sound_if_open(self, round_: Round, name: str, at: float) -> None:
        if at > self.now:
            self.timeline.add(at, partial(self.sound_if_open, round_, name, at))
        elif round_ is self.rolling:
            self.sound(name)

    def halt(self) -> None:
        if self.rolling:
            self.rolling.stop(self.now)
            self.run_scripts()

    def _set_aside(self, round_: Round) -> None:
        """Take the dice away, and store what a stop must not undo."""
        judge, self.round = round_.judge, None
        wrong = {h.player: h.card for h in judge.landed(self.now) if h.card != judge.card}
        # Keeping still, when that is right, costs none of the next throw's time.
        used = judge.used(self.now) if judge.card else judge.setup.time_used
        self.match.amend(wrong_hands=tuple((judge.out | wrong).items()), time_used=used)
        if self.purpose is Purpose.PLAY and self.match.actions:
            self.app.store.save(self.match)
        self.call_roller(self.begin_clip(self.match.state))

    def clear_away(self, answered: Round | None) -> None:
        """Bring fresh dice in place of this round and its verdict, if they are still there."""
        if self.round is answered:
            self.round = None
            self.tell(Announcement(0, self.roll_caption, art.icon("dice")))

    def commit(self, action: Roll) -> Events:
        self.match.amend(wrong_hands=(), time_used=0)
        events = super().commit(action)
        if round_ := self.rolling:
            round_.verdict, round_.closed, self.hints.keyboard_at = events[0], self.now, -inf
        return events

    def hand_on(self, t: Cursor) -> None:
        t.meanwhile().wait(DICE_PASS).mark(SHOWN, READY)
        if not self.teaching:
            self.call_roller(t, DICE_PASS if self.described else LATER_CALL)

    @property
    def roll_caption(self) -> str:
        name = self.at_turn.called(self.say)
        return "" if self.match.over else self.say("hamster.roll", name=name)

    def call_roller(self, t: Cursor, delay: float = 0) -> None:
        """With a `delay`, the verdict's caption stays up."""
        if not (self.match.over or self.held_up):
            if not delay:
                t.caption(self.roll_caption, art.icon("dice"))
            if not self.at_turn.computer:
                t.meanwhile().wait(delay or FIRST_CALL).say(
                    self.at_turn, "hamster.roll", always=True
                )
                t.meanwhile().wait(delay + HESITATION).say("hamster.hint_roll", always=True)
        self.timeline.advance(self.now)

    def greet(self) -> None:
        t = self.begin_clip(self.match.state)
        if not self.teaching:
            self.call_roller(t)
        for look in self.looks[::-1]:
            look.greet(t.meanwhile())
        self.timeline.advance(self.now)

    # People's presses.

    @property
    def controls(self) -> list[Controls]:
        """A seat whose gamepad is away has its keys meanwhile."""
        pads, players = self.app.inputs.pads.present, self.match.players
        key = pads, players, switch_seats(self.app, players)
        if self._seating is None or self._seating[0] != key:
            self._seating = key, with_switches(self.app, players, self.controls_with(pads))
        return self._seating[1]

    def controls_with(self, pads: list[str]) -> list[Controls]:
        """Controls are dealt once, with the gamepads that were there when the table was laid."""
        return as_plugged(controls_in(self.match, self._first_pads), self.match.players, pads)

    def claims(self, key: int) -> bool:
        return any(controls.card_for_key(key) for controls in self.controls)

    def handle(self, event: Input) -> bool:
        return (
            super().handle(event)
            or (self.rolling is not None and self.switching.handle(self.rolling, event))
            or self.presses.handle(event)
        )

    def roll(self) -> None:
        self.urged_at = self.now
        if self.ready:
            self.answer(self.match.state.turns.current, ROLL)
            self.run_scripts()

    def press(self, seat: int, card: str) -> None:
        state = self.match.state
        if not (self.rolling and state.together):  # against the cat, only the roller moves
            self.hints.hops[seat] = self.now
        if self.rolling:
            self.answer(seat, card)
            self.run_scripts()
        elif seat == state.turns.current:
            self.roll()
        elif self.ready:
            self.presses.poke(card)

    # Drawing.

    def draw_table(self, canvas: Canvas) -> None:
        View(canvas, self).draw()

    def swap_place(self, stage: FRect) -> FRect:
        return View(Canvas(stage.size, self.now), self).layout.swap

    def prefetch_table(self, canvas: Canvas) -> None:
        View(canvas, self).prefetch()

    def prefetch_parts(self) -> list[Part]:
        """The frames after a verdict have no time to spare, so it is prepared in the tumble."""
        parts = super().prefetch_parts()
        if self.round:
            parts.insert(0, (self.round.thrown, lambda canvas: View(canvas, self).prefetch_round()))
        return parts

    @property
    def prefetch_key(self) -> object:
        return self.match.over, self.controls
