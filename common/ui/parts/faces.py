"""A player's own face, which follows them everywhere."""

from functools import lru_cache

from common.players import Player
from common.ui.paint import art
from common.ui.paint.art import Art


def face(player: Player, mood: str = "") -> Art:
    """A computer friend wears a little robot, so that nobody takes it for a person."""
    if player.computer:
        return art.inlaid(art.load(f"friend/{player.computer}"), art.icon("robot"), 100, 99, 42)
    if not player.face:
        return art.plain_chicken(player.chicken)
    if player.hat:  # a little smaller, to make room
        return art.collage(
            120, 120, (f"face/{player.face}", 60, 73, 94), (f"hat/{player.hat}", 60, 33, 89)
        )
    return art.load(f"face/{player.face}")


@lru_cache(128)
def hatted(chicken: Art, hat: str) -> Art:
    return (
        art.collage(140, 140, (chicken, 70, 80, 120), (f"hat/{hat}", 86, 27, 70))
        if hat
        else chicken
    )


@lru_cache(64)
def with_piece(head: Art, chicken: Art) -> Art:
    """The face, with its chicken standing in front of it."""
    return art.collage(140, 140, (head, 56, 54, 108), (chicken, 96, 97, 86))
