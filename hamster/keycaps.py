"""A player's four keys, as they look on their own keyboard."""

from collections.abc import Container, Sequence
from functools import cache

from pygame import FRect

from common.colours import COLOURS
from common.ui import art
from common.ui.canvas import Canvas, around, row
from common.ui.keyboard import Caps
from common.ui.motion import Point
from common.ui.palette import LETTERING, PAINT

ARROW_ANGLES = {"→": 0, "↓": 90, "←": 180, "↑": 270}


@cache
def _arrow(cap: str, paint: str) -> art.Art:
    """The round font has no arrows, and the other's are thin."""
    stroke = f'stroke="{paint}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
    shape = art.Art(f'<path d="M8 20h24M22 9l11 11-11 11" fill="none" {stroke}/>', 40, 40)
    return art.turned(shape, ARROW_ANGLES[cap])


def keycap(canvas: Canvas, box: FRect, colour: str, cap: str, lit: bool = False) -> None:
    if lit:
        canvas.art(art.burst(), box.center, box.w * 1.7)
        box = box.move(0, 3)
    canvas.panel(box, PAINT[colour], box.w / 4.5, raised=not lit)
    letter = around((box.centerx, box.centery + box.h * 0.06), box.w * 0.8, box.h * 0.72)
    if cap in ARROW_ANGLES:
        canvas.art(_arrow(cap, LETTERING[colour]), letter.center, letter.h * 1.25)
    else:
        canvas.text(cap, letter, round(box.h * 0.54), LETTERING[colour])
    badge = box.right - box.w * 0.1, box.top + box.w * 0.06
    canvas.panel(around(badge, box.w * 0.46), radius=box.w, raised=False)
    canvas.art(f"shape/{colour}", badge, box.w * 0.32)


def keycaps(
    canvas: Canvas, centre: Point, keys: Sequence[int], caps: Caps, lit: Container[str] = ()
) -> None:
    for colour, key, box in zip(COLOURS, keys, row(centre, 4, 52, 50, 11), strict=True):
        keycap(canvas, box, colour, caps[key], colour in lit)
