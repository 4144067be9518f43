"""A player's card: chicken, name and winnings. Both tables and the results use it."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.motion import Point
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Place

PRIZE = 42


def player_card(
    canvas: Canvas,
    box: FRect,
    name: str,
    picture: Art,
    prizes: Sequence[str],
    *,
    rim: str | None = None,
    footer: float = 0,
    size: float = PRIZE,
) -> None:
    """A `rim` marks the turn. `footer` is room left free at the bottom."""
    canvas.still(_card, tuple(box), name, picture, tuple(prizes), rim, footer, size)


def _card(
    canvas: Canvas,
    place: Place,
    name: str,
    picture: Art,
    prizes: tuple[str, ...],
    rim: str | None,
    footer: float,
    size: float,
) -> None:
    box = FRect(place)
    canvas.panel(box, rim=rim)
    head, words, _ = _parts(box, footer)
    canvas.art(picture, head.center, head.w)
    canvas.text(name, words, 28)
    for index, prize in enumerate(prizes):
        canvas.art(prize, prize_spot(box, index, len(prizes), footer), size)


def prize_spot(box: FRect, index: int, count: int, footer: float = 0) -> Point:
    """Prizes lie side by side, and overlap when there are many."""
    shelf = _parts(box, footer)[2]
    step = min(PRIZE * 0.85, (shelf.w - PRIZE) / max(1, count - 1))
    return shelf.centerx + (index - (count - 1) / 2) * step, shelf.centery


def _parts(box: FRect, footer: float) -> tuple[FRect, FRect, FRect]:
    inner = FRect(box.left + 12, box.top + 10, box.w - 26, box.h - 20 - footer)
    side = min(inner.h, inner.w * 0.38)
    head = FRect(inner.left, inner.centery - side / 2, side, side)
    words = FRect(head.right + 4, inner.top, inner.w - side - 4, inner.h * 0.47)
    return head, words, FRect(words.left, words.bottom, words.w, inner.h - words.h)
