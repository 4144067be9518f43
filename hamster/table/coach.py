"""In a lesson, a twist decides the dice and the rollers, and its look explains each go."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from common.api import POINTER, Cursor, Spoken, Turns, around, art, face, point_at
from hamster.keys.controls import COMPUTER, SWITCH, way_of
from hamster.keys.keycaps import cap_of, keycap
from hamster.rules import (
    COLOURS,
    BurrowTwist,
    Dice,
    Events,
    Roll,
    Setup,
    State,
    Verdict,
    all_differ,
)
from hamster.table.cards import ONE_BY_ONE
from hamster.table.hands import paw_of
from hamster.table.look import BurrowLook, Layer
from hamster.table.round import Round
from hamster.table.view import View

THINK = 2.5
MANY_GOES = 6
"""In a longer lesson the dice roll by themselves after a right answer."""


class Go(NamedTuple):
    """One roll that only this seat may slap. It is repeated until the slap is right."""

    seat: int
    dice: Dice
    rule: str
    """The name of its caption, and of its spoken line."""
    extras: tuple[tuple[str, object], ...] = ()
    """The keys that a twist adds to the roll."""


@dataclass(frozen=True)
class Practice(BurrowTwist):
    """Its part of the state is the number of goes that are done."""

    name = "practice"
    rank = 9
    roller_only = True
    goes: tuple[Go, ...]
    played: int = 0
    """The rounds that are taken as played already."""
    begin: tuple[str, ...] = ()
    missed: str = "hamster.nobody"
    done: str = "hamster.lesson.done"

    def go(self, state: State) -> Go:
        done: int = state.part(self, 0)
        return self.goes[min(done, len(self.goes) - 1)]

    def finished(self, state: State) -> bool:
        return bool(state.part(self) == len(self.goes))

    def start(self, setup: Setup, state: State) -> State:
        piles = state.piles
        for piece in range(self.played if state.together else 0):  # or the cat would have them
            piles = piles.award(0, state.rounds - 1 - piece)
        return replace(state, played=self.played, piles=piles)

    def throw(self, state: State, roll: Roll, chance: Random) -> Roll:
        go = self.go(state)
        return Roll(go.dice, extras=dict(go.extras))

    def after_roll(self, setup: Setup, before: State, state: State, events: Events) -> State:
        state = state.with_part(self, before.part(self, 0) + 1) if events[0].scorers else before
        return replace(state, turns=Turns(state.turns.seats, self.go(state).seat))


class Coach(BurrowLook):
    twist: Practice
    missed = told_of_the_snail = False

    @property
    def rolls_on(self) -> bool:
        waits = self.missed or self.table.app.settings.subtitles or not self.match.actions
        return len(self.twist.goes) > MANY_GOES and not waits

    def greet(self, t: Cursor) -> None:
        """Tell the learners their own way of slapping. What to slap comes with the dice."""
        speech: list[Spoken] = []
        seats = (go.seat for go in self.twist.goes if go.seat in self.table.people)
        ways = {seat: way_of(self.table.controls[seat]) for seat in seats}
        for way in dict.fromkeys(ways.values()):
            users = (self.match.players[seat] for seat in ways if ways[seat] == way)
            speech += *users, f"hamster.lesson.use_{way}"
        if len(ways) > 1:
            speech.append(self.table.at_turn)
        roll = () if self.table.held_up else ("hamster.hint_roll",)
        t.say(*speech, *roll, *self.twist.begin, always=True)

    def opened(self, round_: Round) -> None:
        """A rule is spoken once for the whole table, and again for whoever needs it."""
        table, state, player = self.table, self.match.state, self.table.at_turn
        round_.explained, rule = round_.judge.opened + 1, self.twist.go(state).rule
        heard = any(go.rule == rule for go in self.twist.goes[: state.part(self.twist, 0)])
        again = self.missed or player.age == "little" or table.described
        speech: list[Spoken] = [player, "turn"] if heard and not again else [rule]
        if table.described:
            speech[:0] = (f"colour.{die}" for die in round_.roll.dice)
        if self.rolls_on and player not in speech:  # nobody has called this learner yet
            speech.insert(0, player)
        table.begin_clip(state).caption(self.say(rule), face(player)).say(*speech, always=True)
        table.timeline.advance(table.now)

    def slowed(self, round_: Round) -> None:
        if not self.told_of_the_snail:
            self.told_of_the_snail = True
            self.table.app.narrator.drop(at_once=True)
            self.table.speak("hamster.lesson.snail")

    def show(self, event: Any, t: Cursor) -> None:
        if not isinstance(event, Verdict):
            return
        table, self.missed = self.table, not event.scorers
        if self.twist.finished(t.clip.after):
            t.meanwhile().wait(0.3).say(self.twist.done, always=True)
        elif not table.held_up:
            t.meanwhile().wait(THINK).do(partial(self._clear, table.round))
            if self.missed:
                retry = self.twist.missed, "hamster.lesson.retry", "button.dice"
                t.meanwhile().wait(0.6).say(*retry[1:] if table.described else retry, always=True)
            elif not self.rolls_on:
                t.meanwhile().wait(1).say(table.at_turn, "hamster.roll", always=True)

    def _clear(self, answered: Round | None) -> None:
        """Bring fresh dice for the hand to point at."""
        if self.table.round is answered:
            self.table.clear_away(answered)
            if self.rolls_on:
                self.table.roll()

    def arrange(self, view: View) -> None:
        """During a go, only the learner is on the keyboard, where the right key lights up."""
        view.replaced.add(Layer.HINT)
        if round_ := self.table.rolling:
            seat = view.roller
            view.shows_keyboard = bool(round_.answer) and not view.controls[seat].device
            view.typists = [
                mine if other == seat else replace(mine, device=COMPUTER)
                for other, mine in enumerate(view.controls)
            ]
            view.lit_key = round_.answer if view.canvas.passed(_given_away(round_)) else ""

    def draw(self, view: View, layer: Layer) -> None:
        table = self.table
        if layer is not Layer.HINT or table.held_up or self.twist.finished(self.match.state):
            return
        if round_ := table.rolling:
            view.roller_sign(paw_of(table.at_turn) if round_.answer else art.icon("zzz"))
            if round_.answer and not (round_.judge.hands or table.at_turn.computer):
                _point_out(view, round_.answer, _given_away(round_))
        elif view.passed:
            view.roller_sign(art.icon("dice"))
        if not view.round:
            point_at(view.canvas, view.layout.tray.center, 0.8)


def _given_away(round_: Round) -> float:
    """Return when the answer is shown: for a missing colour, once the others have gone."""
    return round_.judge.opened + THINK + 2 * ONE_BY_ONE * all_differ(round_.judge.dice)


def _point_out(view: View, colour: str, since: float) -> None:
    """Point at the learner's own way of slapping this card."""
    canvas, mine, card = view.canvas, view.controls[view.roller], view.layout.cards[colour]
    if mine.device in (POINTER, SWITCH):
        point_at(canvas, (card.centerx + 20, card.centery + 20), since)
    elif not mine.device:
        x, y = view.keyboard.key(mine.keys[COLOURS.index(colour)])
        point_at(canvas, (x, y + 6), since, small=True)
    elif canvas.passed(since):
        (x, y), cap = view.layout.parts[view.roller].head.center, cap_of(mine, colour, view.inputs)
        keycap(canvas, around((x + 44, y - 30), 64), colour, cap, lit=True)
