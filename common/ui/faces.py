"""A player's own face, which follows them everywhere."""

from functools import lru_cache

from common.players import Player
from common.ui import art
from common.ui.art import Art


def face(player: Player) -> Art:
    """A computer friend wears a little robot, so that nobody takes it for a person."""
    if player.computer:
        return art.inlaid(art.load(f"friend/{player.computer}"), art.icon("robot"), 100, 99, 42)
    return art.load(f"face/{player.face}") if player.face else art.plain_chicken(player.chicken)


@lru_cache(64)
def with_piece(head: Art, chicken: Art) -> Art:
    """The face, with its chicken standing in front of it."""
    return art.collage(140, 140, (head, 56, 54, 108), (chicken, 96, 97, 86))
