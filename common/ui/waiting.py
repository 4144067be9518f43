"""Sleeping until there is input.

`pygame.event.wait` wakes a thousand times a second to look. SDL's own wait sleeps in the system,
so a click wakes it at once and a quiet table costs next to nothing.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    try:
        # Both name the SDL that pygame has already loaded.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        return sdl.SDL_WaitEventTimeout
    except (OSError, AttributeError):
        return None


def wait_for_input(seconds: float) -> bool:
    """The input stays in the queue. Returns False at once where SDL's wait cannot be had."""
    if wait := _sdl_wait():
        wait(None, round(seconds * 1000))
    return wait is not None
