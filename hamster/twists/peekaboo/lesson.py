"""'Show me': one roll whose dice show one by one, and hide."""

from collections.abc import Sequence

from common.api import App, Lesson, Player
from hamster.table.coach import Go, Practice
from hamster.table.lesson import practise_twist, pupil
from hamster.twists.peekaboo.rules import Peekaboo


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    go = Go(pupil(players), ("yellow", "blue", "yellow"), "twist.peekaboo")
    return practise_twist(app, players, Practice((go,)), Peekaboo())
