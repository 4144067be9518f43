"""Retired parts of the shared screens."""

from pygame import FRect

from common.app.album import Page, _thinned
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.parts.player_card import _parts

LEAVE_HOLD = 1.5
FOOTER = 112


def growth(self: Page, game: str) -> list[float]:
    """Form from the first game to the last, averaged down to a few points."""
    return _thinned(self._forms.get(game, [])[::-1])


def portrait_spot(box: FRect, footer: float = 0) -> Point:
    return _parts(box, footer)[0].center


def hatted(chicken: Art, hat: str) -> Art:
    return (
        art.collage(140, 140, (chicken, 70, 80, 120), (f"hat/{hat}", 86, 27, 70))
        if hat
        else chicken
    )


def with_piece(head: Art, chicken: Art) -> Art:
    """The face, with its chicken standing in front of it."""
    return art.collage(140, 140, (head, 56, 54, 108), (chicken, 96, 97, 86))
