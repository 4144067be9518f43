"""Retired parts of Picco Toni."""

from collections.abc import Collection, Sequence

from common.players import Player
from common.ui.paint.art import Art
from hamster.keys.controls import DEFAULT_KEYS, seat_controls
from hamster.rules import Roll
from hamster.table.hands import paw_of
from hamster.table.scene import Burrow

MOVING_PAW = 170
RIDING_PAW = 96
IMPACTS = (176, 220)
TUMBLING_DIE = 97.2
HEIGHTS = 4
DIE_BURST = 166
PATIENCE = 10.0


def hands_for_all(players: Sequence[Player], pads: Collection[str]) -> bool:
    return sum(not mine.device for mine in seat_controls(players, pads)) <= len(DEFAULT_KEYS)


def paw(chicken: str) -> Art:
    return paw_of(Player(chicken=chicken))


def reenact(table: Burrow, roll: Roll) -> None:
    Burrow.perform(table, roll)
