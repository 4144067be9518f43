"""A stage's star at the table, which the wolf or the cat may knock over."""

from common.ui.motion import Point, hump
from common.ui.paint import art
from common.ui.paint.canvas import Canvas

TUMBLE = 0.8


def draw_star(canvas: Canvas, at: Point, size: float, knocked_at: float | None) -> None:
    """Draw it standing, or tumbling away from the moment at which it was knocked over."""
    fall = 0 if knocked_at is None else canvas.progress(knocked_at, TUMBLE)
    if fall < 1:
        way = 0 if canvas.calm else fall
        x, y = at[0] + 70 * way, at[1] - 60 * hump(way) + 50 * way
        canvas.art(art.icon("star"), (x, y), size, angle=30 * round(-4 * way), alpha=1 - fall**2)
