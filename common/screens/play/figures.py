"""What stands on the stage at the end: whole figures, their winnings and their name boards."""

from functools import lru_cache
from math import ceil

from pygame import FRect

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
    step = min(size * 0.9, 40, (room - size * 0.8) / max(1, across - 1))
    for first in range(0, len(prizes), max(1, across))[::-1]:
        line = prizes[first : first + across]
        for i, prize in enumerate(line):
            x = at[0] + (i - (len(line) - 1) / 2) * step
            canvas.art(prize, (x, at[1] - size * 0.72 * bool(first)), size)


def name_board(
    canvas: Canvas, place: Place, name: str, won: bool, praise: tuple[tuple[str, str], ...]
) -> None:
    box = FRect(place)
    canvas.panel(box, rim=GOLD if won else None)
    canvas.text(name, around((box.centerx, box.top + 25), box.w - 24, 36), 28)
    for picture, words in praise:
        line = FRect(box.left + 62, box.top + 44, box.w - 78, 46)
        taken = canvas.text(words, line, 19)
        canvas.art(art.icon(picture), (taken.left - 26, line.centery - 2), 40)
