"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from hamster.record import SWAPS
from hamster.with_swaps.lesson import SwapLesson
from hamster.with_swaps.rule_pictures import rule_pictures
from hamster.with_swaps.scene import SwapBurrow


def way(printed: AnyGame) -> AnyGame:
    return replace(
        printed, rules=SWAPS, table=SwapBurrow, lesson=SwapLesson, pictures=rule_pictures
    )
