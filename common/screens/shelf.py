"""Where the games' boxes stand on the home screen, so that start-up can order them early."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.paint.canvas import Canvas, row
from common.ui.parts.toys import toys_in

MEADOW = "place/meadow"
BOX = (480, 430)


def boxes(stage: FRect, count: int) -> list[FRect]:
    shrink = min(1, 2.2 / count)
    return row(
        (stage.centerx, stage.centery - 24), count, BOX[0] * shrink, BOX[1] * shrink, 60 * shrink
    )


def sketch(canvas: Canvas, games: Sequence[str]) -> None:
    """The drawings that take longest."""
    canvas.backdrop(MEADOW)
    for toy in toys_in(MEADOW):
        canvas.art(f"toy/{toy.name}", canvas.box.center)
    for game, box in zip(games, boxes(canvas.box, len(games)), strict=True):
        canvas.art(f"place/box-{game}", box.center, box.w)
