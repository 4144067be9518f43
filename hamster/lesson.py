"""'Show me': a pair, a triple and a missing colour, on everyone's own keys."""

from common.app.app import App
from common.app.game import Purpose
from common.match import Match
from common.players import Player, first_person
from common.screens.lesson import WELL_DONE
from common.ui.canvas import Canvas
from common.ui.pointing import point_at
from common.ui.widgets import sign
from hamster.layout import Layout
from hamster.record import RULES
from hamster.rules import TOKENS, Dice, Roll, Setup, Verdict, sought
from hamster.scene import Burrow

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
        super().press(seat, card)
        if self.rolling and self.rolling.judge.hands:  # a learner alone waits for nobody
            self.after(1, self.halt)

    def commit(self, action: Roll) -> Verdict:
        verdict = super().commit(action)
        if self.step == len(SCRIPT):
            self.after(WELL_DONE, self.escape)
        return verdict

    def pointer_seat(self) -> int | None:
        seat = super().pointer_seat()
        return self.learner if seat is None else seat

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        if round_ := self.rolling:
            if self.timing:
                text = self.say(f"hamster.lesson.{list(SCRIPT)[self.step]}")
                sign(canvas, text, layout.caption, 26, 1100)
                card = layout.cards[sought(round_.judge.dice)]
                point_at(
                    canvas, (card.centerx + 40, card.centery + 20), round_.judge.opened + THINK
                )
        elif self.step < len(SCRIPT):
            since = self.round.closed + THINK if self.round else 0.8
            point_at(canvas, layout.tray.center, since)
