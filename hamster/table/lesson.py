"""'Show me': a pair, a triple and a missing colour, on everyone's own keys."""

from functools import partial
from math import inf

from common.app.app import App
from common.app.game import Purpose
from common.match import Match
from common.players import POINTER, Player, Spoken, first_person
from common.screens.play.lesson import WELL_DONE
from common.ui.announcements import Announcement
from common.ui.paint.canvas import Canvas, around
from common.ui.parts.pointing import point_at
from hamster.keys.controls import way_of
from hamster.keys.keycaps import cap_of, keycap
from hamster.record import RULES
from hamster.rules import COLOURS, TOKENS, Dice, Roll, Setup, Verdict, all_differ
from hamster.table.announcements import judged, to_roll
from hamster.table.cards import ONE_BY_ONE
from hamster.table.layout import Layout
from hamster.table.round import Round
from hamster.table.scene import Burrow

SCRIPT = {
    "pair": ("blue", "red", "blue"),
    "triple": ("yellow", "yellow", "yellow"),
    "missing": ("red", "blue", "yellow"),
}
THINK = 2.5


class BurrowLesson(Burrow):
    def __init__(self, app: App, players: tuple[Player, ...]) -> None:
        self.learner = first_person(players)
        setup = Setup(first=self.learner, leader=1, penalty=False)
        super().__init__(app, Match(RULES, players, setup), Purpose.LESSON)

    @property
    def step(self) -> int:
        return TOKENS - self.match.state.stock

    def may_roll(self, seat: int) -> bool:
        return True

    def roll(self) -> None:
        if self.step < len(SCRIPT):
            super().roll()

    def next_dice(self) -> Dice:
        return list(SCRIPT.values())[self.step]

    def press(self, seat: int, card: str) -> None:
        if self.rolling:  # a learner who is too eager is not made to rest
            self.rolling.judge.rests_until[seat] = -inf
        super().press(seat, card)
        if self.rolling and self.rolling.judge.hands:  # a learner alone waits for nobody
            self.after(1, self.halt)

    def commit(self, action: Roll) -> Verdict:
        verdict = super().commit(action)
        if self.step == len(SCRIPT):
            self.after(WELL_DONE, partial(self.when_quiet, self.escape))
        return verdict

    def greet(self) -> None:
        """Everyone is told their own way of slapping. What to slap comes with the dice."""
        speech: list[Spoken] = []
        for way in dict.fromkeys(way_of(self.controls[seat]) for seat in self.people):
            users = (self.match.players[s] for s in self.people if way_of(self.controls[s]) == way)
            speech += *users, f"hamster.lesson.use_{way}"
        told = to_roll(self.match, self.say)[0]
        self.announce(told._replace(speech=(*speech, "hamster.hint_roll")))

    @property
    def _rule(self) -> str:
        return f"hamster.lesson.{[*SCRIPT, 'done'][self.step]}"

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        *shown, _ = judged(self.match, verdict, self.say)
        speech: tuple[Spoken, ...] = "hamster.nobody", "hamster.lesson.retry"
        if verdict.winner is not None:
            speech = self.match.players[verdict.winner], "hamster.token"
        then = "button.dice" if self.step < len(SCRIPT) else self._rule
        return [*shown, Announcement(0.3, speech=(*speech, then))]

    def opened(self, round_: Round) -> None:
        round_.explained = round_.judge.opened + 1
        self.announce(Announcement(caption=self.say(self._rule), speech=(self._rule,)))

    @property
    def _shown_at(self) -> float:
        """When the answer is given away: for a missing colour, once the others have gone."""
        if not (round_ := self.rolling):
            return inf
        return round_.judge.opened + THINK + 2 * ONE_BY_ONE * all_differ(round_.judge.dice)

    def shows_keyboard(self, canvas: Canvas) -> bool:
        typing = any(not self.controls[seat].device for seat in self.people)
        return (typing and self.rolling is not None) or super().shows_keyboard(canvas)

    def key_to_show(self, canvas: Canvas) -> str:
        return self.rolling.answer if self.rolling and canvas.passed(self._shown_at) else ""

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        """A hand for each player, at their own way of slapping."""
        if round_ := self.rolling:
            colour = round_.answer
            card, keyboard = layout.cards[colour], self.keyboard(layout)
            for seat in self.people:
                mine = self.controls[seat]
                if mine.device == POINTER:
                    point_at(canvas, (card.centerx + 20, card.centery + 20), self._shown_at)
                elif not mine.device:
                    x, y = keyboard.key(mine.keys[COLOURS.index(colour)])
                    point_at(canvas, (x, y + 6), self._shown_at, small=True)
                elif canvas.passed(self._shown_at):
                    x, y = (
                        keyboard.head(seat)
                        if self.shows_keyboard(canvas)
                        else layout.head(seat).center
                    )
                    cap = cap_of(mine, colour, self.app.inputs)
                    keycap(canvas, around((x + 44, y - 30), 64), colour, cap, lit=True)
        elif self.step < len(SCRIPT):
            point_at(canvas, layout.tray.center, self.round.closed + THINK if self.round else 0.8)
