"""The Picco Toni table: presses become rolls and slaps."""

from collections.abc import Sequence
from functools import partial
from math import exp, inf

import pygame

from common.app.app import App
from common.app.game import Purpose
from common.family.settings import RING_PACES
from common.players import POINTER
from common.table.table import Table
from common.ui.announcements import Announcement
from common.ui.input.inputs import Input, Press
from common.ui.input.pads import PadPress, Plugged
from common.ui.motion import Point
from common.ui.paint.canvas import Canvas, Hotspot
from common.ui.parts.buttons import draw_ring
from common.ui.parts.pointing import HESITATION, brush, point_at
from common.ui.scene import Part
from common.ui.switch import steps
from hamster.computer import Computer
from hamster.judge import LAST_CALL, TUMBLE, Hand, Judge
from hamster.keys.belonging import controls_in
from hamster.keys.controls import SWITCH, Controls, nearest_seat
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.keycaps import held_cards, keycaps
from hamster.keys.switches import presser, switch_seats, with_switches
from hamster.record import Contest
from hamster.rules import COLOURS, Dice, Roll, Setup, State, Verdict, throw
from hamster.scanning import Scanning, usual_landing
from hamster.swaps import right_card
from hamster.table.announcements import ROLLER_CALLED, judged, thrown, to_roll
from hamster.table.cards import Hops
from hamster.table.hints import KEYBOARD_RESTS, WAVERING, Hints
from hamster.table.layout import Layout, layout_for
from hamster.table.replay import hands_of
from hamster.table.round import DICE_PASS, Round
from hamster.table.view import TOKEN_FLIGHT, TOKEN_WAIT, View

COMPUTER_WAITS = 1.6
LEFT_OPEN = 15.0
"""Seconds after her wrong slap for which the others may go on looking: she cannot pause."""


class Burrow(Table[Setup, State, Roll, Verdict]):
    view_type = View
    drummed_on = True

    def __init__(self, app: App, match: Contest, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        self.round: Round | None = None
        self.pokes = Hops(lambda: self.now, self.sound)
        self.computers = {
            seat: Computer(player.computer, app.chance)
            for seat, player in enumerate(match.players)
            if player.computer and self.purpose is Purpose.PLAY
        }
        self._keys_told = -inf
        self.hints = Hints(len(match.players))
        self._reaching: list[tuple[int, str]] = []
        self._last_read = self._idle_since = 0.0
        self._seating: tuple[object, list[Controls]] | None = None
        self.announce(*to_roll(match, self.say))

    @property
    def controls(self) -> list[Controls]:
        """A seat whose gamepad is away has its keys meanwhile."""
        pads, players = self.app.inputs.pads.present, self.match.players
        key = pads, players, switch_seats(self.app, players)
        if self._seating is None or self._seating[0] != key:
            self._seating = key, with_switches(self.app, players, controls_in(self.match, pads))
        return self._seating[1]

    def scanners(self, slappers: Sequence[int]) -> list[int]:
        """Who of these choose with the ring. Out of a race, a switch for everyone goes round."""
        if self.purpose is Purpose.REPLAY:
            return []
        if len(slappers) == 1:
            return [seat for seat in slappers if self.app.has_switch(self.match.players[seat])]
        return [seat for seat in slappers if self.controls[seat].device == SWITCH]

    @property
    def scanning(self) -> Scanning | None:
        return self.rolling.scanning if self.rolling else None

    @property
    def reads_the_switch(self) -> bool:
        return self.rolling is not None

    @property
    def first_choice(self) -> str:
        return "dice"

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

    def greet(self) -> None:
        self.announce(*to_roll(self.match, self.say))

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if not player.computer]

    def draw_table(self, canvas: Canvas) -> None:
        view = self._view(canvas)
        keyboard = self.shows_keyboard(canvas)
        controls = partial(self._draw_controls, view.layout.seats[0].w)
        view.draw(controls, self.announced, self.hints.hops, seats=not keyboard)
        if keyboard:
            resting = [seat for seat in self.people if view.resting(seat)]
            self.keyboard(view.layout).draw(
                canvas, self.hints.hops, resting, self.key_to_show(canvas)
            )
        if self.purpose is Purpose.PLAY:
            view.draw_next_roller()
        self.hints.draw_ghost(canvas, self.match, view.layout)
        self.draw_hint(canvas, view.layout)
        canvas.hotspots.append(Hotspot("dice", view.layout.tray, self.roll, 36, sound=""))
        for card, box in view.layout.cards.items():
            click = partial(self.click, card)
            canvas.hotspots.append(Hotspot(card, box, click, sound="", says=(), reach=False))
        if (scanning := self.scanning) and scanning.waiting:
            draw_ring(canvas, view.layout.cards[scanning.ring.on], 24)
            canvas.passed(scanning.ring.next_step)  # asks for a frame then

    def keyboard(self, layout: Layout) -> KeyboardPicture:
        return KeyboardPicture(layout.keyboard, self.match.players, self.controls, self.app.inputs)

    def shows_keyboard(self, canvas: Canvas) -> bool:
        """In the place of the seats: after a stray press, or while someone hunts for their key."""
        round_ = self.rolling
        stuck = round_ and any(not self.controls[seat].device for seat in self._yet_to_slap(round_))
        wavering = round_ is not None and stuck and canvas.passed(round_.judge.opened + WAVERING)
        return self.purpose is not Purpose.REPLAY and (
            wavering or self.hints.shows_keyboard(canvas)
        )

    def key_to_show(self, canvas: Canvas) -> str:
        """The colour whose keys are lit on that keyboard."""
        return ""

    def _yet_to_slap(self, round_: Round) -> set[int]:
        return {*round_.judge.slappers} - {hand.player for hand in round_.judge.hands}

    def pointer_seat(self) -> int | None:
        """Someone who plays with computer friends only has the mouse as well as their keys."""
        alone = self.people[0] if len(self.people) == 1 else None
        return next((s for s, mine in enumerate(self.controls) if mine.device == POINTER), alone)

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        if self.purpose is not Purpose.PLAY or self.match.over:
            return
        if round_ := self.rolling:
            if any(self.controls[seat].device == POINTER for seat in self._yet_to_slap(round_)):
                brush(canvas, layout.along_the_cards, round_.judge.opened + HESITATION)
        elif self.match.state.turns.current not in self.computers:
            idle = self.round.closed + HESITATION if self.round else 1.5
            dice = self.round.judge.dice if self.round else ()
            dimmed = bool(dice) and dice[0] == dice[2] != dice[1]  # the one in the middle
            point_at(canvas, layout.die(0 if dimmed else 1), min(idle, self.hints.dice_at))

    def prefetch_table(self, canvas: Canvas) -> None:
        view = self._view(canvas)
        view.prefetch()
        for controls in self.controls:
            for lit in (), COLOURS:
                keycaps(canvas, (0, 0), controls, self.app.inputs, lit, view.layout.seats[0].w)
        self.keyboard(view.layout).draw(canvas, asleep=self.people)
        if any(map(self.app.has_switch, self.match.players)):
            draw_ring(canvas, view.layout.cards[COLOURS[0]], 24)

    def prefetch_parts(self) -> list[Part]:
        """The frames after a verdict have no time to spare, so it is prepared in the tumble."""
        tumble = [(self.round.thrown, self._prefetch_round)] if self.round else []
        return [*tumble, *super().prefetch_parts()]

    @property
    def prefetch_key(self) -> object:
        return self.match.over, self.controls

    def _prefetch_round(self, canvas: Canvas) -> None:
        self._view(canvas).prefetch_round()

    def _view(self, canvas: Canvas) -> View:
        layout = layout_for(canvas.box.size, len(self.match.players))
        return self.view_type(canvas, self.say, self.match, layout, self.round, self.pokes)

    def _draw_controls(self, width: float, canvas: Canvas, seat: int, centre: Point) -> None:
        controls, inputs = self.controls[seat], self.app.inputs
        slowed = self.match.setup.slowness_of(seat) > 1
        secret = self.rolling and (slowed or self.rolling.held)  # a lit key would tell
        keycaps(
            canvas, centre, controls, inputs, () if secret else held_cards(controls, inputs), width
        )

    def claims(self, key: int) -> bool:
        return any(controls.card_for_key(key) for controls in self.controls)

    def handle(self, event: Input) -> bool:
        if self.rolling and self._switched(self.rolling, event):
            return True
        match event:
            case Press(pygame.KSCAN_ESCAPE):
                return False
            case Press(pygame.KSCAN_SPACE) if self.ready:
                self.roll()
            case Press(key):  # also a stray one, which must not work a button in mid-game
                cards = [controls.card_for_key(key) for controls in self.controls]
                self._press_any(cards, nearest_seat(key, self.controls))
            case PadPress(pad, way):
                self._press_any([controls.card_for_pad(pad, way) for controls in self.controls])
            case Plugged(pad, present=False) if self._had(pad):
                self.interrupt()
            case _:
                return False
        return True

    def _switched(self, round_: Round, event: Input) -> bool:
        """Returns whether it was a switch. While the dice tumble, that does nothing."""
        scanning, seats = round_.scanning, self.scanners(round_.judge.slappers)
        seat = presser(
            event, seats, self.match.players, self.controls, self.app.inputs.pads.present
        )
        if seat is None or not scanning:
            return seat is not None
        was_on = scanning.ring.on
        if card := scanning.press(seat, self.now, steps(event)):
            self.hints.hops[seat] = self.now
            self.sound("slap")
            if not scanning.waiting:
                self.after(LEFT_OPEN, self.halt)
            self._close_if_due()
            if round_.verdict and all(slap.player != seat for slap in round_.verdict.roll.slaps):
                self.hints.ghost(seat, card, self.now)  # too late, but not unseen
        elif scanning.ring.on != was_on:
            self._name_the_card()
        return True

    def _had(self, pad: str) -> bool:
        before = controls_in(self.match, sorted([*self.app.inputs.pads.present, pad]))
        return any(controls.device == pad for controls in before)

    def _press_any(self, cards: list[str | None], meant: int | None = None) -> None:
        for seat, card in enumerate(cards):
            if card:
                self.press(seat, card)
        if not any(cards):
            self._show_keys([] if meant is None else [meant])

    def _show_keys(self, seats: list[int]) -> None:
        """Not over the round's winner: then it comes once they have been cheered."""
        wait = 0 if self.rolling else max(0, DICE_PASS - self._since_verdict)
        if (
            self.now > self.hints.keyboard_at + KEYBOARD_RESTS or not seats
        ):  # drumming must not hide the scores
            self.hints.keyboard_at = self.now + wait
        for seat in seats:
            self.hints.hops[seat] = self.now + wait
        if self.ready and not self.app.narrator.speaking and self.now > self._keys_told + 20:
            self._keys_told = self.now
            self.speak(
                *(self.match.players[seat] for seat in seats[:1] if len(seats) == 1), "hamster.keys"
            )

    def click(self, card: str) -> None:
        """Between rolls it is a poke, which still shows whose hand it would be."""
        seat, round_ = self.pointer_seat(), self.rolling
        if self.ready:
            self._poke(card)
        if seat is None:
            self._show_keys(self.people)
            return
        if round_:
            hands = len(round_.judge.hands)
            self.press(seat, card)
            if len(round_.judge.hands) > hands:
                return
        self.hints.ghost(seat, card, self.now)

    def press(self, seat: int, card: str) -> None:
        self.hints.hops[seat] = self.now
        if self.rolling:
            judge = self.rolling.judge
            rested = judge.rests_until[seat] <= self.now
            if hand := judge.press(seat, card, self.now, since=self._last_read):
                if not self.rolling.held:
                    self._sound_of(hand)
            elif rested and judge.rests_until[seat] > self.now:
                self.sound("rest")
            self._close_if_due()
        elif self.may_roll(seat):
            self.roll()
        elif self.ready:
            self._poke(card)

    def _sound_of(self, hand: Hand) -> None:
        if hand.lands > hand.pressed:  # onto the snail
            self.sound("hop", hand.pressed - self.now)
        self.sound("slap", hand.lands - self.now)

    def _poke(self, card: str) -> None:
        self.pokes.poke(card, "squeak")
        self.hints.dice_at = self.now

    def may_roll(self, seat: int) -> bool:
        return seat == self.match.state.turns.current

    def roll(self) -> None:
        if self.ready:
            self.throw(self.next_dice(), self.app.chance.uniform(*TUMBLE))

    def perform(self, action: Roll) -> None:
        round_, delay = self.throw(action.dice, TUMBLE[0]), TUMBLE[0]
        round_.recorded = action
        for hand in hands_of(action, self.match.setup, self.now + delay):
            round_.judge.hands.append(hand)
            self._sound_of(hand)
            delay = hand.lands - self.now
        self.after(delay + LAST_CALL + 0.1, self.halt)

    def next_dice(self) -> Dice:
        return throw(self.app.chance)

    def throw(self, dice: Dice, tumble: float) -> Round:
        setup, state = self.match.setup, self.match.state
        judge = Judge(dice, setup, state.turns, right_card(setup, state, dice))
        round_ = self.round = Round(judge, state, self.now)
        self.hints.dice_at, self.hints.keyboard_at = inf, -inf
        self.pokes.calm_down()
        self.announce(thrown(self.match, self.say))
        self.after(tumble, partial(self._settle, round_))
        return round_

    def _settle(self, round_: Round) -> None:
        """The narrator has had the tumble to finish her sentence."""
        round_.settled = True
        if self.on_stage:
            self.app.narrator.drop(at_once=True)

    def on_screen(self, now: float) -> None:
        if self.round and self.round.settled and self.round.judge.opened == inf:
            self.round.judge.open(now)
            self.sound("settle")
            self._start_the_ring(self.round)
            self.opened(self.round)
            self.app.scenes.refresh()  # the hints now know when they are due
            for seat, computer in self.computers.items():
                card, seconds = computer.react(self.round.judge.dice, self.round.judge.card)
                self.after(seconds, partial(self._reaching.append, (seat, card)))

    def _start_the_ring(self, round_: Round) -> None:
        """She is timed like the people whom she races, or else the computers, or else herself."""
        if seats := self.scanners(round_.judge.slappers):
            others = [seat for seat in round_.judge.slappers if seat not in seats]
            rivals = [seat for seat in others if seat in self.people] or others
            skills = self.app.skills(self.match.rules.name, self.match.players)
            usual = usual_landing(self.match, skills, rivals) if rivals else exp(-skills[seats[0]])
            # Two who share the ring have a switch each, so neither can step it.
            pace = RING_PACES[self.app.settings.ring_pace] if seats[1:] else self.app.ring_pace
            round_.scanning = Scanning(round_.judge, seats, pace, usual, self.app.chance)
            self._name_the_card()

    def _name_the_card(self) -> None:
        """The only words in an open roll, outside a lesson. They give nothing away."""
        speaks = self.app.settings.ring_speaks and not self.teaching
        if speaks and self.scanning and self.scanning.waiting:
            self.app.narrator.drop(at_once=True)
            self.app.narrator.say(f"colour.{self.scanning.ring.on}")

    def opened(self, round_: Round) -> None:
        """When taking turns, a little one who is stuck is shown which colour is missing."""
        roller = self.match.players[self.match.state.turns.current]
        if self.match.setup.take_turns and roller.age == "little":
            round_.explained = round_.judge.opened + WAVERING

    def advance(self, seconds: float) -> bool:
        self._last_read = self.now
        # A computer's press waits for the people's that were read with it, which may be older.
        pressed = bool(self._reaching)
        while self._reaching and self.rolling:
            self.press(*self._reaching.pop(0))
        self._reaching.clear()
        changed = pressed | super().advance(seconds)
        if self.scanning and self.scanning.ring.advance(self.now):
            changed = True
            self._name_the_card()
        return changed | self._close_if_due() | self._computer_rolls()

    @property
    def _hearing_out(self) -> float:
        """A computer player lets the narrator finish, within reason."""
        return 2.0 * self.app.narrator.speaking

    def _computer_rolls(self) -> bool:
        if not self.ready or self.match.state.turns.current not in self.computers:
            self._idle_since = self.now
        elif self.now >= self._idle_since + COMPUTER_WAITS * self.pace + self._hearing_out:
            self.roll()
            return True
        return False

    def halt(self) -> None:
        """An open roll is void, unless a hand has been played: then every such hand lands.

        It is void too while the hands are held for someone who has yet to choose.
        """
        if round_ := self.rolling:
            if round_.recorded or (round_.judge.hands and not round_.held):
                self._close(round_)
            else:
                self.cancel_timers()
                self.round = None
                self.announce(*to_roll(self.match, self.say))

    @property
    def _since_verdict(self) -> float:
        return self.now - self.round.closed if self.round else inf

    def _close_if_due(self) -> bool:
        shown = self.scanning is not None and self.scanning.lets_go(self.now)
        if (round_ := self.rolling) and not round_.held and self.now >= round_.judge.closes:
            self._close(round_)
            return True
        return shown

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        card = self.round.answer if self.round else ""
        told = judged(self.match, verdict, self.say, self.beginners, card)
        return told + to_roll(self.match, self.say, ROLLER_CALLED)

    def _close(self, round_: Round) -> None:
        self.cancel_timers()
        verdict = round_.verdict = self.commit(round_.recorded or round_.judge.roll(inf))
        round_.closed, self.hints.keyboard_at = self.now, -inf
        self.announce(*self.news_of(verdict))
        if verdict.paid:
            self.sound("pay", TOKEN_WAIT)
        if verdict.winner is not None:
            self.sound("token", TOKEN_WAIT + TOKEN_FLIGHT)
