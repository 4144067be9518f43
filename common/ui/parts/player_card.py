"""A player's card: chicken, name and winnings. Both tables and the results use it."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Place, around
from common.ui.palette import SAND

PRIZE = 42
NUMERAL = 38
IN_A_ROW = 6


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


def tally(
    canvas: Canvas, box: FRect, prizes: Sequence[str], size: float = PRIZE, room: int = 0
) -> None:
    """The numeral, and the prizes from the left in fixed places, so that more looks like more."""
    canvas.still(_tally, tuple(box), tuple(prizes), size, room)


def _tally(canvas: Canvas, place: Place, prizes: tuple[str, ...], size: float, room: int) -> None:
    box = FRect(place)
    numeral = FRect(box.left, box.top, NUMERAL, box.h)
    margin = max(0, box.h - 46)  # in the clear view it would grow into the name above
    canvas.text(str(len(prizes)), numeral.inflate(0, -margin), 34)
    for spot in (tally_spot(box, index) for index in range(len(prizes), room)):
        canvas.art(art.dot(SAND), spot.center, spot.w * 0.6)
    for index, prize in enumerate(prizes):
        spot = tally_spot(box, index, len(prizes), size)
        canvas.art(prize, spot.center, spot.w)


def tally_spot(box: FRect, index: int, count: int = 0, size: float = PRIZE) -> FRect:
    across = max(IN_A_ROW, -(-count // 2))
    step = (box.w - NUMERAL - 4) / across
    if size > box.h and count <= across:  # a few tall things, such as feathers
        return around((box.left + NUMERAL + 4 + (index + 0.5) * step, box.centery), size)
    step = min(step, box.h / 2 + 2)
    x = box.left + NUMERAL + 4 + (index % across + 0.5) * step
    return around((x, box.centery + (index // across - 0.5) * step), round(step))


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
