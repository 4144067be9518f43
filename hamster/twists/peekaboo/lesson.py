"""'Show me': one roll whose dice show one by one, and hide."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, youngest
from hamster.table.coach import Go, Practice
from hamster.table.lesson import practise_twist
from hamster.twists.peekaboo.rules import Peekaboo


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    go = Go(youngest(players), ("yellow", "blue", "yellow"), "twist.peekaboo")
    return practise_twist(app, players, Practice((go,)), Peekaboo())
