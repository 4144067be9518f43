"""The SDL that pygame has loaded, for the few calls that pygame does not pass on well."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        return sdl if sdl.SDL_WasInit else None
    except (OSError, AttributeError):
        return None
