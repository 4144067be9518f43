"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from jakkiebak.record import TOGETHER
from jakkiebak.wolf import learn


def way(printed: AnyGame) -> AnyGame:
    return replace(printed, rules=TOGETHER, handicap=None, talent=None, learn=learn)
