"""'Show me': two dice are blue, but the red one has the crown."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, youngest
from hamster.table.coach import Go, Practice
from hamster.table.lesson import practise_twist
from hamster.twists.crown.rules import Crown


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    go = Go(youngest(players), ("blue", "red", "blue"), "twist.crown", (("crown", 1),))
    return practise_twist(app, players, Practice((go,)), Crown())
