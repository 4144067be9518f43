"""Buttons and labels. Every button has a picture; words are for those who can read."""

from collections.abc import Callable

from pygame import FRect

from common.players import Spoken
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.palette import CREAM, GOLD
from common.ui.text import fonts

CORNER = 46
"""From the window's edges to the middle of a corner button."""


def button(
    canvas: Canvas,
    name: str,
    box: FRect,
    picture: Art | str,
    act: Callable[[], object],
    label: str = "",
    *,
    fill: str = CREAM,
    chosen: bool = False,
    hold: float = 0,
    says: tuple[Spoken, ...] | None = None,
) -> None:
    """Round with only a picture, a pill if it is wide, and otherwise a tile with words below."""
    drawing = art.icon(picture) if isinstance(picture, str) else picture
    wide = box.w > 2 * box.h
    radius = box.h / 2 if wide or not label else 20
    face = pressable(canvas, Hotspot(name, box, act, radius, hold, says=says))
    canvas.panel(face, GOLD if chosen else fill, radius)
    if not label:
        canvas.art(
            drawing, face.center, min(face.size) * (0.7 if isinstance(picture, str) else 0.82)
        )
    elif wide:
        side = face.h * 0.7
        canvas.art(drawing, (face.left + 12 + side / 2, face.centery), side)
        words = FRect(face.left + side + 18, face.top + 5, face.w - side - 36, face.h - 10)
        canvas.text(label, words, 34 if face.h > 100 else round(min(26, face.h * 0.37)))
    else:
        side = min(face.h - 52, face.w - 24, face.h * 0.66)
        canvas.art(drawing, (face.centerx, face.centery - 19), side)
        words = FRect(face.left + 10, face.bottom - 46, face.w - 20, 41)
        canvas.text(label, words, 28 if face.h > 170 else 20)
    if hold:
        badge = face.left + 8 if chosen else face.right - 8, face.top + 8
        canvas.panel(around(badge, 30), radius=15, raised=False)
        canvas.art(art.icon("clock"), badge, 23)
    if chosen:
        tick(canvas, (face.right - 6, face.top + 4))


def pressable(canvas: Canvas, spot: Hotspot) -> FRect:
    """Add the hotspot, and return where to draw it: it rises under the pointer."""
    canvas.hotspots.append(spot)
    return spot.box.move(0, -3) if canvas.hover == spot.name else spot.box


def tick(canvas: Canvas, centre: Point) -> None:
    """Says "chosen" by shape, beside the colour."""
    canvas.panel(around(centre, 28), radius=14, raised=False)
    canvas.art(art.icon("yes"), centre, 21)


def corner_button(
    canvas: Canvas,
    icon: str,
    act: Callable[[], object],
    *,
    right: bool = False,
    place: int = 0,
    name: str = "",
) -> None:
    x = CORNER + 76 * place
    button(
        canvas, name or icon, around((canvas.box.right - x if right else x, CORNER), 64), icon, act
    )


def sign(
    canvas: Canvas,
    text: str,
    centre: Point,
    size: int = 30,
    widest: float = 760,
    picture: Art | None = None,
    fill: str = CREAM,
) -> None:
    """Words on a board of their own, so that they can be read on any scenery."""
    written = canvas.letter_size(size)
    height = written * 1.5 + 14
    indent = height - 8 if picture else 0
    box = around(centre, min(widest, fonts.width(text, written) + 50 + indent), height)
    canvas.panel(box, fill, height / 2)
    if picture:
        canvas.art(picture, (box.left + 14 + indent / 2, box.centery), height - 12)
    words = FRect(box.left + 22 + indent, box.top + 4, box.w - 44 - indent, box.h - 8)
    canvas.text(text, words, size)


def twist_sign(canvas: Canvas, twist: str, box: FRect) -> None:
    canvas.panel(box, radius=box.w / 2)
    canvas.art(f"twist/{twist}", box.center, 0.84 * box.w)
