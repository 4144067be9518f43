"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame
from jakkiebak.record import DROPPINGS
from jakkiebak.with_droppings.lesson import MessyLesson
from jakkiebak.with_droppings.pictures import pictures
from jakkiebak.with_droppings.praise import praise
from jakkiebak.with_droppings.scene import MessyYard


def way(printed: AnyGame) -> AnyGame:
    return replace(
        printed,
        rules=DROPPINGS,
        table=MessyYard,
        lesson=MessyLesson,
        pictures=pictures,
        praise=praise,
    )
