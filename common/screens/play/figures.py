"""What stands on the stage at the end: whole figures, their winnings and their name boards."""

from functools import lru_cache
from math import ceil

from pygame import FRect

from common.app.game import Feat
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Place, around
from common.ui.palette import GOLD, INK

SHADOW = Art(f'<ellipse cx="50" cy="8" rx="50" ry="8" fill="{INK}" fill-opacity=".18"/>', 100, 16)


@lru_cache(64)
def mirrored(figure: Art) -> Art:
    flip = f"matrix(-1 0 0 1 {figure.width} 0)"
    return figure._replace(shapes=f'<g transform="{flip}">{figure.shapes}</g>')


def winnings(canvas: Canvas, at: Point, room: float, prizes: tuple[str, ...], size: float) -> None:
    """Side by side on the ground, in two rows if they are many."""
    across = len(prizes) if len(prizes) <= 6 else ceil(len(prizes) / 2)
    step = min(size * 0.9, 44, (room - size * 0.8) / max(1, across - 1))
    for first in range(0, len(prizes), max(1, across))[::-1]:
        line = prizes[first : first + across]
        for i, prize in enumerate(line):
            x = at[0] + (i - (len(line) - 1) / 2) * step
            drawing = art.load(prize)
            y = at[1] - size * (drawing.height / drawing.width / 2 + 0.72 * bool(first))
            canvas.art(drawing, (x, y), size)


def name_board(canvas: Canvas, place: Place, name: str, won: bool, feat: Feat | None) -> None:
    """With no feat the board is lower, so that nothing looks left out."""
    box = FRect(place)
    box.h = box.h if feat else 56
    canvas.panel(box, rim=GOLD if won else None)
    side = 0 if not feat or box.w < 180 else 76 if box.w > 240 else 46
    column = FRect(box.left + 12 + side, box.top + 9, box.w - 24 - side, 38)
    canvas.text(
        name, column if side > 50 else around((box.centerx, box.top + 28), box.w - 24, 38), 28
    )
    if feat:
        canvas.text(feat.words, FRect(column.left, box.top + 46, column.w, 46), 18)
        if side:
            y = box.centery if side > 50 else box.top + 68
            canvas.art(feat.picture, (box.left + 13 + side / 2, y), side - 8)
