"""The stars of a stage that was just won, which pop into their hollows one by one."""

from common.ui.motion import Point, overshoot
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import GOLD
from common.ui.parts.stars import draw_score, star_places

ARRIVALS = (1.0, 1.8, 2.6)
POP = 0.45
"""Seconds."""
STAR = 92


def draw_new_stars(canvas: Canvas, centre: Point, stars: int) -> None:
    box = around((centre[0], centre[1] + 4), 3.3 * STAR, STAR)
    canvas.panel(box.inflate(56, 0), radius=STAR / 2, rim=GOLD)
    draw_score(canvas, box.inflate(0, -24), 0)
    for (x, y), moment in zip(star_places(box), ARRIVALS[:stars], strict=False):
        t = canvas.progress(moment - POP / 2, POP)
        size = 1 if canvas.calm or t == 1 else max(0.1, overshoot(t))
        canvas.art("journey/star", (x, y - 2), STAR, stretch=(size, size), alpha=min(1, 3 * t))
