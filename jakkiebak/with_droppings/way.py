"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from jakkiebak.record import DROPPINGS


def way(printed: AnyGame) -> AnyGame:
    return replace(printed, rules=DROPPINGS)
