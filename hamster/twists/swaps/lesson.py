"""'Show me': one plain roll, then a pair swaps, and everyone who is new has a go at that."""

from collections.abc import Sequence

from common.api import App, Lesson, Player
from hamster.rules import TOKENS
from hamster.table.coach import Go, Practice
from hamster.table.lesson import REPEATED, learners, practise
from hamster.twists.swaps.rules import Swaps

PAIR = "red", "green"


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    """Neighbours are asked for different balloons, so that copying is no use."""
    seats = learners(app, players)
    goes = [Go(seats[0], *REPEATED[0])]
    for i, seat in enumerate(seats):
        goes.append(Go(seat, (PAIR[i % 2], "yellow", PAIR[i % 2]), "hamster.swaps.lesson"))
    return practise(app, players, Practice(tuple(goes), TOKENS // 3 - 1), Swaps((PAIR,)))
