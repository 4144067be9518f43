"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from hamster.record import SWAPS


def way(printed: AnyGame) -> AnyGame:
    return replace(printed, rules=SWAPS)
