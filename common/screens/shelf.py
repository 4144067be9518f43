"""Where the games' boxes stand on the home screen, so that start-up can order them early."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.paint.canvas import Canvas
from common.ui.parts.toys import toys_in

MEADOW = "place/meadow"
BOX = (480, 430)
JOURNEY, JOURNEY_BOX = "journey", (290, 500)
WIDTH, GAP, FOOT = 1020, 14, 184
"""The row leaves the meadow's toys free, and stands this far below the middle."""


def boxes(stage: FRect, games: Sequence[str]) -> dict[str, FRect]:
    """Return each game's box, and the journey's, which stands upright after the first."""
    sizes = {games[0]: BOX, JOURNEY: JOURNEY_BOX} | dict.fromkeys(games[1:], BOX)
    room = WIDTH - GAP * (len(sizes) - 1)
    scale = min(1, room / sum(width for width, _ in sizes.values()))
    left, placed = stage.centerx - WIDTH / 2, {}
    for name, (width, height) in sizes.items():
        placed[name] = FRect(left, 0, width * scale, height * scale)
        placed[name].bottom = stage.centery + FOOT
        left += width * scale + GAP
    return placed


def sketch(canvas: Canvas, games: Sequence[str]) -> None:
    """The drawings that take longest."""
    canvas.backdrop(MEADOW)
    for toy in toys_in(MEADOW):
        canvas.art(f"toy/{toy.name}", canvas.box.center)
    for name, box in boxes(canvas.box, games).items():
        canvas.art(f"place/box-{name}", box.center, box.w)
