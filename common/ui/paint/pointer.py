"""The mouse pointer: the system's own, or the large one of the clear view."""

from contextlib import suppress

import pygame

from common.ui.paint.art import Art
from common.ui.paint.clear_view import DARKEST
from common.ui.paint.pixels import rasterise
from common.ui.palette import GOLD, WHITE

SIDE = 72
LARGEST = 128
"""Pixels. Some systems show no pointer that is larger."""
TIP = 5
ARROW = Art(
    "".join(
        f'<path d="M7 7V57L20 46 29 65 40 60 31 42H48z" fill="{GOLD}" stroke="{paint}" '
        f'stroke-width="{broad}" stroke-linejoin="round"/>'
        for paint, broad in ((WHITE, 11), (DARKEST, 6))
    ),
    SIDE,
    SIDE,
)


class Pointer:
    def __init__(self) -> None:
        self._side = 0

    def show(self, large: bool, points: float) -> None:
        """`points` is how many of the stage's go to one unit of a mouse position."""
        side = large * min(LARGEST, max(SIDE, round(SIDE / points)))
        if side != self._side:
            self._side = side
            with suppress(pygame.error):  # a system that has no such pointers keeps its own
                pygame.mouse.set_cursor(_arrow(side) if side else pygame.SYSTEM_CURSOR_ARROW)


def _arrow(side: int) -> pygame.Cursor:
    tip = round(TIP * side / SIDE)
    return pygame.Cursor((tip, tip), rasterise(ARROW, (side, side)))
