"""'Show me', with a cat who is slow enough for anyone, and keeps no token."""

from collections.abc import Sequence

from common.api import App, Lesson, Player
from hamster.table.coach import Practice
from hamster.table.lesson import goes_for, learners, practise
from hamster.twists.together.rules import IN_A_LESSON, Together

KEY = "hamster.together"
FEW = 3
"""More learners than this have one go each."""


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    goes = goes_for(seats := learners(app, players))
    goes = goes if len(seats) <= FEW else goes[:2] + goes[len(seats) + 2 :]
    practice = Practice(goes, begin=(f"{KEY}.begin",), missed=f"{KEY}.hers", done=f"{KEY}.goal")
    return practise(app, players, practice, Together((IN_A_LESSON,) * len(players)))
