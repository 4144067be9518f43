"""Retired parts of Picco Toni."""

from common.players import Player
from common.ui.paint.art import Art
from hamster.rules import Roll
from hamster.table.hands import paw_of
from hamster.table.scene import Burrow


def paw(chicken: str) -> Art:
    return paw_of(Player(chicken=chicken))


def reenact(table: Burrow, roll: Roll) -> None:
    Burrow.perform(table, roll)
