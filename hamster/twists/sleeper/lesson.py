"""'Show me': a hamster falls asleep, and the dice call him."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, youngest
from hamster.table.coach import Go, Practice
from hamster.table.lesson import practise_twist
from hamster.twists.sleeper.rules import Sleeper


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    go = Go(youngest(players), ("green", "red", "green"), "twist.sleeper")
    practice = Practice((go,), missed="hamster.sleeper.why")
    return practise_twist(app, players, practice, Sleeper(("green", "red", "blue")))
