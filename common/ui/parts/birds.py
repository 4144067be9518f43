"""A player as one figure: their animal, riding their bird."""

from common.players import Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.parts.faces import face


def rider(
    player: Player, tail: tuple[str, ...] | None = None, mood: str = "calm", pose: str = "stand"
) -> Art:
    """180 square and facing right, with the bird's 140 square at the bottom, in the middle."""
    bird = art.chicken(player.chicken, tail, mood)
    return art.collage(180, 180, (bird, 90, 110, 140), (face(player), 76, 58, 70))
