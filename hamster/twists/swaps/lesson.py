"""'Show me': a pair swaps, and then the dice ask for one of its balloons."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, youngest
from hamster.rules import TOKENS
from hamster.table.coach import Go, Practice
from hamster.table.lesson import REPEATED, learners, practise, practise_twist
from hamster.twists.swaps.rules import Swaps

PAIR = "red", "green"


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    """As a twist, for those who know the game: the swap comes at once."""
    go = Go(youngest(players), (PAIR[0], "yellow", PAIR[0]), "twist.swaps")
    return practise_twist(app, players, Practice((go,), TOKENS // 3), Swaps((PAIR,)))


def way_lesson(app: App, players: Sequence[Player]) -> Lesson:
    """One plain roll comes first. Neighbours get different balloons, so copying is no use."""
    seats = learners(app, players)
    goes = [Go(seats[0], *REPEATED[0])]
    for i, seat in enumerate(seats):
        goes.append(Go(seat, (PAIR[i % 2], "yellow", PAIR[i % 2]), "hamster.swaps.lesson"))
    return practise(app, players, Practice(tuple(goes), TOKENS // 3 - 1), Swaps((PAIR,)))
