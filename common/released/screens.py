"""Retired parts of the shared screens."""

from pygame import FRect

from common.app.album import Page, _thinned
from common.ui.motion import Point
from common.ui.parts.player_card import _parts

FOOTER = 112


def growth(self: Page, game: str) -> list[float]:
    """Form from the first game to the last, averaged down to a few points."""
    return _thinned(self._forms.get(game, [])[::-1])


def portrait_spot(box: FRect, footer: float = 0) -> Point:
    return _parts(box, footer)[0].center
