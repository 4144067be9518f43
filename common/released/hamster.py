"""Retired parts of Picco Toni."""

from common.players import Player
from common.ui.paint.art import Art
from hamster.rules import Roll
from hamster.table.hands import paw_of
from hamster.table.scene import Burrow

MOVING_PAW = 170
RIDING_PAW = 96
IMPACTS = (176, 220)
TUMBLING_DIE = 97.2
HEIGHTS = 4
DIE_BURST = 166


def paw(chicken: str) -> Art:
    return paw_of(Player(chicken=chicken))


def reenact(table: Burrow, roll: Roll) -> None:
    Burrow.perform(table, roll)
