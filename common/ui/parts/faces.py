"""A player's own face, which follows them everywhere."""

from functools import lru_cache

from common.players import Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.parts.moods import anchors, in_mood

HAT = 80
"""A hat's width, on a face of 120."""
HAT_RISE = 25
"""From its brim up to its centre."""
CROWN = "crown"
"""The hat that a winner is lent."""


def face(player: Player, mood: str = "") -> Art:
    """120 wide, in one of `moods.MOODS` or else as it is drawn.

    A computer friend wears a little robot, so that nobody takes it for a person.
    """
    if player.computer:
        name = f"friend/{player.computer}"
        head = art.inlaid(in_mood(name, mood), art.icon("robot"), 100, 99, 42)
    elif player.face:
        name = f"face/{player.face}"
        head = in_mood(name, mood)
    else:
        return art.plain_chicken(player.chicken)
    return _wearing(head, player.hat, anchors(name).brim) if player.hat else head


@lru_cache(256)
def _wearing(head: Art, hat: str, brim: float) -> Art:
    """Taller by as much below as above, so that the face keeps its size and its centre."""
    room = max(0, HAT * 3 / 8 + HAT_RISE - brim)
    worn = art.collage(120, 90, (CROWN, 60, 55, 92)) if hat == CROWN else f"hat/{hat}"
    pieces = (head, 60, 60 + room, 120), (worn, 60, room + brim - HAT_RISE, HAT)
    return art.collage(120, 120 + 2 * room, *pieces)
