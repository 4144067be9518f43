"""A player's controls, as they look on their own keyboard or gamepad."""

from collections.abc import Container
from functools import cache

from pygame import FRect

from common.api import (
    LETTERING,
    PAINT,
    POINTER,
    WHITE,
    Art,
    Canvas,
    Inputs,
    Place,
    Point,
    around,
    art,
    row,
)
from hamster.keys.controls import COMPUTER, PAD_WAYS, SWITCH, Controls, icon_of
from hamster.rules import COLOURS

ARROW_ANGLES = {"→": 0, "↓": 90, "←": 180, "↑": 270}
PAD_SPOTS = {"up": (20, 8), "right": (32, 20), "down": (20, 32), "left": (8, 20)}


def held_cards(controls: Controls, inputs: Inputs) -> set[str | None]:
    by_key = {controls.card_for_key(key) for key in inputs.held}
    return by_key | {
        controls.card_for_pad(press.pad, press.direction) for press in inputs.pads.held
    }


def cap_of(controls: Controls, colour: str, inputs: Inputs) -> Art | str:
    index = COLOURS.index(colour)
    if controls.device == POINTER:
        return art.load("pointer")
    if controls.device:
        return _pad_button(PAD_WAYS[index], LETTERING[colour])
    return key_cap(controls.keys[index], colour, inputs)


def key_cap(key: int, colour: str, inputs: Inputs) -> Art | str:
    cap = inputs.caps[key]
    return _arrow(cap, LETTERING[colour]) if cap in ARROW_ANGLES else cap


def keycap(canvas: Canvas, box: FRect, colour: str, cap: Art | str, lit: bool = False) -> None:
    canvas.still(_keycap, tuple(box), colour, cap, lit)


def _keycap(canvas: Canvas, place: Place, colour: str, cap: Art | str, lit: bool) -> None:
    box = FRect(place)
    if lit:
        canvas.art(art.dot(WHITE), box.center, box.w * 1.6)
        box = box.move(0, 3)
    canvas.panel(box, PAINT[colour], box.w / 4.5, raised=not lit)
    face = around((box.centerx, box.centery + box.h * 0.06), box.w * 0.8, box.h * 0.72)
    if isinstance(cap, str):
        canvas.text(cap, face, round(box.h * 0.54), LETTERING[colour])
    else:
        canvas.art(cap, face.center, face.h * cap.width / cap.height)
    badge = box.right - box.w * 0.1, box.top - box.w * 0.02
    canvas.panel(around(badge, box.w * 0.54), radius=box.w, raised=False)
    canvas.art(f"shape/{colour}", badge, box.w * 0.42)


def keycaps(
    canvas: Canvas,
    centre: Point,
    controls: Controls,
    inputs: Inputs,
    lit: Container[str | None],
    width: float = 280,
    largest: int = 52,
) -> None:
    if controls.device in (COMPUTER, POINTER, SWITCH):
        canvas.art(art.icon(icon_of(controls.device)), centre, largest + 8)
        return
    caps = tuple((colour, cap_of(controls, colour, inputs), colour in lit) for colour in COLOURS)
    canvas.still(_in_a_row, centre, min(largest, round((width - 22) / 4.7)), caps)


def _in_a_row(
    canvas: Canvas, centre: Point, side: int, caps: tuple[tuple[str, Art | str, bool], ...]
) -> None:
    for cap, box in zip(caps, row(centre, len(caps), side, side - 2, side / 5), strict=True):
        keycap(canvas, box, *cap)


@cache
def _arrow(cap: str, paint: str) -> Art:
    """The round font has no arrows, and the other's are thin."""
    stroke = f'stroke="{paint}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
    turn = f'transform="rotate({ARROW_ANGLES[cap]} 20 20)"'
    return Art(f'<path d="M8 20h24M22 9l11 11-11 11" fill="none" {stroke} {turn}/>', 40, 40)


@cache
def _pad_button(way: str, paint: str) -> Art:
    """Four buttons in a diamond, with the one to press filled in."""
    buttons = (
        f'<circle cx="{x}" cy="{y}" stroke="{paint}" stroke-width="2" '
        + (f'r="7" fill="{paint}"/>' if spot == way else 'r="4.5" fill="none"/>')
        for spot, (x, y) in PAD_SPOTS.items()
    )
    return Art("".join(buttons), 40, 40)
