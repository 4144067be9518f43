"""A player from head to foot."""

from functools import lru_cache

from common.players import Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.palette import PAINT
from common.ui.parts.birds import FUR
from common.ui.parts.faces import face

DRAWN_IN = {"fur": "#f2bd7c", "jumper": "#b2182b"}
"""The paints of the drawings in `body`."""
JACKETS = {"fox": ("#ec8538", "#85746c")}
"""The fur and the jacket of friends who are drawn down to the chest."""


@lru_cache(64)
def standing(player: Player, mood: str) -> Art:
    """The animal in a jumper of the player's colour, with its arms up if it is glad."""
    head = face(player, mood)
    animal = player.computer or player.face
    if not animal or (player.computer and animal not in JACKETS):  # birds are drawn whole
        return art.collage(180, 204, (head, 90, 134, 150))
    body = art.load("body/cheer" if mood == "glad" else "body/stand")
    fur, jumper = JACKETS.get(animal) or (
        FUR[animal],
        PAINT.get(player.chicken, DRAWN_IN["jumper"]),
    )
    shapes = body.shapes.replace(DRAWN_IN["fur"], fur)
    body = body._replace(shapes=shapes.replace(DRAWN_IN["jumper"], jumper))
    return art.collage(
        180, 204, (body, 90, 114, 180), (head, 90, 96 if animal in JACKETS else 84, 116)
    )
