"""'Show me', with a cat who is slow enough for anyone, and gives back what she takes."""

from collections.abc import Sequence
from dataclasses import replace

from common.match import Match
from common.players import Player
from common.ui.announcements import Announcement
from hamster.record import TOGETHER, Contest
from hamster.rules import TOKENS, Dice, Verdict
from hamster.table.announcements import to_roll
from hamster.table.lesson import THINK, BurrowLesson, Go
from hamster.table.round import Round
from hamster.together import CatSetup
from hamster.with_cat.table import CatTable

PATIENCE = 30_000
FEW = 3
"""More learners than this have one go each."""


class CatLesson(BurrowLesson, CatTable):
    def lay(self, players: tuple[Player, ...], first: int) -> Contest:
        setup = CatSetup(first, first, False, patience=(PATIENCE,) * len(players))
        return Match(TOGETHER, players, setup)

    def script(self, learners: Sequence[int]) -> list[Go]:
        goes = super().script(learners)
        return goes if len(learners) <= FEW else goes[:2] + goes[len(learners) + 2 :]

    def greet(self) -> None:
        super().greet()
        self.speak("hamster.together.begin", cut=False)

    def throw(self, dice: Dice, tumble: float) -> Round:
        self.match.state = replace(self.match.state, stock=TOKENS - self.step)
        return super().throw(dice, tumble)

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        shown = self.told_of(verdict)
        if self.finished:
            return [*shown, Announcement(0.3, speech=("hamster.together.goal",))]
        call = to_roll(self.match, self.say)[0]._replace(delay=THINK)
        if verdict.winner is None:
            again = "hamster.together.hers", "hamster.lesson.retry", "button.dice"
            return [*shown, Announcement(0.6, speech=again), call]
        learner = self.match.players[self.learner]
        return [*shown, Announcement(1, speech=(learner, "hamster.roll")), call]
