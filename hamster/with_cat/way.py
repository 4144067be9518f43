"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from hamster.cat import learn
from hamster.record import TOGETHER


def way(printed: AnyGame) -> AnyGame:
    return replace(printed, rules=TOGETHER, handicap=None, talent=None, learn=learn)
