"""Where a window fits. Lengths are in the window's own units, which at 150% are not pixels."""

import ctypes
from typing import NamedTuple

import pygame
from pygame import Rect

from common.ui import sdl

TITLE_BAR = 40
EDGE = 8
"""Room for the frame. SDL cannot tell its size before it is there, nor ever on a Mac."""


class Monitor(NamedTuple):
    whole: Rect
    usable: Rect
    """Without the taskbar, the dock or the menu bar."""

    def middle(self, size: tuple[int, int]) -> Rect:
        """The place for a window of at most this size, with all of its frame in view."""
        room = self.usable
        if room != self.whole or pygame.display.get_driver() not in ("x11", "dummy"):  # no desktop
            room = Rect(room.x + EDGE, room.y + TITLE_BAR, room.w, room.h)
            room.size = room.w - 2 * EDGE, room.h - TITLE_BAR - EDGE
        place = Rect(0, 0, min(size[0], room.w), min(size[1], room.h))
        place.center = room.center
        return place


def monitor_of(window: pygame.Window | None) -> Monitor:
    """The one that the window is on, or else the first."""
    whole = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    library, index = sdl.library(), 0
    if window:
        index = max(0, library.SDL_GetWindowDisplayIndex(sdl.handle_of(library, window)))
    box = (ctypes.c_int * 4)()
    if library.SDL_GetDisplayBounds(index, box) == 0:
        whole = Rect(*box)
    known = library.SDL_GetDisplayUsableBounds(index, box) == 0
    return Monitor(whole, (known and whole.clip(Rect(*box))) or whole)
