"""'Show me': one plain roll, and then the parrot asks for the same hamster."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, youngest
from hamster.table.coach import Go, Practice
from hamster.table.lesson import REPEATED, practise_twist
from hamster.twists.parrot.rules import Parrot


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    seat = youngest(players)
    goes = Go(seat, *REPEATED[0]), Go(seat, (), "twist.parrot", (("parrot", True),))
    return practise_twist(app, players, Practice(goes), Parrot())
