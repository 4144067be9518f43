"""A stage's stars: at the table, where the wolf or the cat may knock them over, and once won."""

from pygame import FRect

from common.journey import MOST_STARS
from common.ui.motion import Point, hump
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row

TUMBLE = 0.8


def draw_star(canvas: Canvas, at: Point, size: float, knocked_at: float | None) -> None:
    """Draw it standing, or tumbling away from the moment at which it was knocked over."""
    fall = 0 if knocked_at is None else canvas.progress(knocked_at, TUMBLE)
    if fall < 1:
        way = 0 if canvas.calm else fall
        x, y = at[0] + 70 * way, at[1] - 60 * hump(way) + 50 * way
        canvas.art(art.icon("star"), (x, y), size, angle=30 * round(-4 * way), alpha=1 - fall**2)


def star_places(box: FRect) -> list[Point]:
    step = box.w / MOST_STARS
    return [place.center for place in row(box.center, MOST_STARS, step, box.h, 0)]


def draw_score(canvas: Canvas, box: FRect, stars: int) -> None:
    """Draw the stars that were won, and a hollow for each of the others."""
    for number, at in enumerate(star_places(box)):
        canvas.art("journey/star" if number < stars else "journey/no-star", at, box.h)
