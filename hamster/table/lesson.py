"""'Show me': everyone who is new has their own go at a repeated colour and at a missing one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from common.app.app import App
from common.app.game import Purpose
from common.match import Match
from common.players import POINTER, Player, Spoken
from common.table.lesson import WELL_DONE
from common.turns import Turns
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import GOLD
from common.ui.parts.faces import face
from common.ui.parts.pointing import point_at
from hamster.keys.belonging import holding
from hamster.keys.controls import COMPUTER, SWITCH, way_of
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.keycaps import cap_of, keycap
from hamster.record import RULES, Contest
from hamster.rules import COLOURS, Dice, Roll, Setup, Verdict, all_differ
from hamster.table.announcements import judged, to_roll
from hamster.table.cards import ONE_BY_ONE
from hamster.table.hands import paw_of
from hamster.table.layout import Layout
from hamster.table.round import DICE_PASS, Round
from hamster.table.scene import Burrow
from hamster.table.view import ROLLER, ROLLER_BOARD

SCRIPT = {
    "pair": ("blue", "red", "blue"),
    "triple": ("yellow", "yellow", "yellow"),
    "missing": ("red", "blue", "yellow"),
}
THINK = 2.5
MANY_GOES = 6
"""In a longer lesson the dice roll by themselves after a right answer."""


class Go(NamedTuple):
    """One roll that only this seat may slap. It is repeated until they have it right."""

    seat: int
    dice: Dice
    rule: str
    """The name of its caption, and of its spoken line."""


class BurrowLesson(Burrow):
    """The lesson of another way to play overrides `lay` and `script`."""

    def __init__(self, app: App, players: tuple[Player, ...]) -> None:
        people = [seat for seat, player in enumerate(players) if not player.computer]
        new = [seat for seat in people if app.is_new_to(RULES.name, players[seat])]
        self.goes = self.script(new or people or [0])
        self._done, self._missed = 0, False
        match = self.lay(_as_at_the_table(app, players), self.learner)
        super().__init__(app, match, Purpose.LESSON)

    def lay(self, players: tuple[Player, ...], first: int) -> Contest:
        return Match(RULES, players, Setup(first=first, leader=1, penalty=False))

    def script(self, learners: Sequence[int]) -> list[Go]:
        """At most one go for each token. Neighbours get other dice, so that copying is no use."""
        repeated = learners if len(learners) > 1 else [*learners] * 2
        goes = []
        for i, seat in enumerate(repeated):
            kind = "triple" if i % 2 else "pair"
            goes.append(Go(seat, SCRIPT[kind], f"hamster.lesson.{kind}"))
        for i, seat in enumerate(learners):
            dice = tuple(COLOURS[(COLOURS.index(c) + i) % len(COLOURS)] for c in SCRIPT["missing"])
            goes.append(Go(seat, dice, "hamster.lesson.missing"))
        return goes

    @property
    def step(self) -> int:
        return self._done

    @property
    def finished(self) -> bool:
        return self.step == len(self.goes)

    @property
    def go(self) -> Go:
        return self.goes[min(self.step, len(self.goes) - 1)]

    @property
    def learner(self) -> int:
        return self.go.seat

    def roll(self) -> None:
        if not self.finished:
            super().roll()

    def next_dice(self) -> Dice:
        return self.go.dice

    def throw(self, dice: Dice, tumble: float) -> Round:
        round_ = super().throw(dice, tumble)
        round_.judge.slappers = [self.learner]  # which also spares an eager one the rest
        return round_

    def commit(self, action: Roll) -> Verdict:
        verdict = super().commit(action)
        self._missed = verdict.winner is None
        self._done += not self._missed
        if self.finished:
            self.after(WELL_DONE, partial(self.when_quiet, self.escape))
        else:  # the dice go to the next learner, wherever they sit
            turns = Turns(len(self.match.players), self.learner)
            self.match.state = replace(self.match.state, turns=turns)
            self.after(THINK, partial(self._clear, self.round))
        return verdict

    def _clear(self, answered: Round | None) -> None:
        """Fresh dice for the hand to point at."""
        if self.round is answered:
            self.round = None
            if self._rolls_on:
                self.roll()

    @property
    def _rolls_on(self) -> bool:
        return len(self.goes) > MANY_GOES and not (self._missed or self.app.settings.subtitles)

    def greet(self) -> None:
        """The learners are told their own way of slapping. What to slap comes with the dice."""
        speech: list[Spoken] = []
        players, seats = self.match.players, dict.fromkeys(go.seat for go in self.goes)
        for way in dict.fromkeys(way_of(self.controls[seat]) for seat in seats):
            users = (players[seat] for seat in seats if way_of(self.controls[seat]) == way)
            speech += *users, f"hamster.lesson.use_{way}"
        if len(seats) > 1:
            speech.append(players[self.learner])
        for told in to_roll(self.match, self.say)[:1]:
            self.announce(told._replace(speech=(*speech, "hamster.hint_roll")))

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        card = self.round.answer if self.round else ""
        *shown, _ = judged(self.match, verdict, self.say, card=card)
        speech: tuple[Spoken, ...] = self.match.players[self.learner], "hamster.roll"
        if self.finished:
            return [*shown, Announcement(0.3, speech=("hamster.lesson.done",))]
        if self._rolls_on:
            return shown
        if self._missed:
            speech = "hamster.nobody", "hamster.lesson.retry", "button.dice"
        call = to_roll(self.match, self.say)[0]._replace(delay=THINK)
        return [*shown, Announcement(0.3 if self._missed else 1, speech=speech), call]

    def opened(self, round_: Round) -> None:
        """A rule is spoken once for the whole table, and again for whoever needs it."""
        round_.explained = round_.judge.opened + 1
        player, rule = self.match.players[self.learner], self.go.rule
        heard = any(go.rule == rule for go in self.goes[: self.step])
        again = self._missed or player.age == "little"
        speech: tuple[Spoken, ...] = (player, "turn") if heard and not again else (rule,)
        if self._rolls_on and self.step and player not in speech:  # nobody has called them yet
            speech = player, *speech
        self.announce(Announcement(caption=self.say(rule), picture=face(player), speech=speech))

    @property
    def _shown_at(self) -> float:
        """When the answer is given away: for a missing colour, once the others have gone."""
        if not (round_ := self.rolling):
            return inf
        return round_.judge.opened + THINK + 2 * ONE_BY_ONE * all_differ(round_.judge.dice)

    def keyboard(self, layout: Layout) -> KeyboardPicture:
        """During a go, only the learner is on it."""
        controls = [
            replace(mine, device=COMPUTER) if self.rolling and seat != self.learner else mine
            for seat, mine in enumerate(self.controls)
        ]
        return KeyboardPicture(layout.keyboard, self.match.players, controls, self.app.inputs)

    def shows_keyboard(self, canvas: Canvas) -> bool:
        if self.rolling:
            return not self.controls[self.learner].device
        return super().shows_keyboard(canvas)

    def key_to_show(self, canvas: Canvas) -> str:
        return self.rolling.answer if self.rolling and canvas.passed(self._shown_at) else ""

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        """Whose go it is, and a hand at their own way of slapping."""
        if self.finished:
            return
        if self.rolling or not self.round or canvas.passed(self.round.closed + DICE_PASS):
            self._draw_learner(canvas, layout)
        if self.rolling:
            self._point_out(canvas, layout, self.rolling.answer)
        elif not self.round:
            point_at(canvas, layout.tray.center, 0.8)

    def _draw_learner(self, canvas: Canvas, layout: Layout) -> None:
        player, (x, y) = self.match.players[self.learner], layout.roller
        canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), GOLD, 70)
        canvas.art(face(player), (x - 6, y - 6), ROLLER)
        canvas.art(paw_of(player) if self.rolling else art.icon("dice"), (x + 88, y), 60)

    def _point_out(self, canvas: Canvas, layout: Layout, colour: str) -> None:
        mine, card = self.controls[self.learner], layout.cards[colour]
        if mine.device in (POINTER, SWITCH):
            point_at(canvas, (card.centerx + 20, card.centery + 20), self._shown_at)
        elif not mine.device:
            x, y = self.keyboard(layout).key(mine.keys[COLOURS.index(colour)])
            point_at(canvas, (x, y + 6), self._shown_at, small=True)
        elif canvas.passed(self._shown_at):
            x, y = layout.head(self.learner).center
            cap = cap_of(mine, colour, self.app.inputs)
            keycap(canvas, around((x + 44, y - 30), 64), colour, cap, lit=True)


def _as_at_the_table(app: App, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """In mid-game, who has which keys also depends on who sat there before."""
    for scene in app.scenes.stack:
        if isinstance(scene, Burrow) and scene.match.handovers and scene.match.players == players:
            return tuple(map(holding, players, scene.controls))
    return players
