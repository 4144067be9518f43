"""What stands on the stage at the end: whole figures, their winnings and their name boards."""

from functools import lru_cache
from math import ceil

from pygame import FRect

from common.players import Player
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Place, around
from common.ui.palette import GOLD, INK, PAINT
from common.ui.parts.birds import FUR
from common.ui.parts.faces import face

DRAWN_IN = {"fur": "#f2bd7c", "jumper": "#b2182b"}
"""The paints of the drawings in `body`."""
JACKETS = {"fox": ("#ec8538", "#85746c")}
"""The fur and the jacket of friends who are drawn down to the chest."""
SHADOW = Art(f'<ellipse cx="50" cy="8" rx="50" ry="8" fill="{INK}" fill-opacity=".18"/>', 100, 16)


@lru_cache(64)
def standing(player: Player, mood: str) -> Art:
    """The animal in a jumper of the player's colour, with its arms up if it is glad."""
    head = face(player, mood)
    animal = player.computer or player.face
    if not animal or (player.computer and animal not in JACKETS):  # birds are drawn whole
        return art.collage(180, 204, (head, 90, 134, 150))
    body = art.load("body/cheer" if mood == "glad" else "body/stand")
    fur, jumper = JACKETS.get(animal) or (FUR[animal], PAINT[player.chicken])
    shapes = body.shapes.replace(DRAWN_IN["fur"], fur)
    body = body._replace(shapes=shapes.replace(DRAWN_IN["jumper"], jumper))
    return art.collage(
        180, 204, (body, 90, 114, 180), (head, 90, 96 if animal in JACKETS else 84, 116)
    )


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
