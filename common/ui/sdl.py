"""The SDL that pygame has loaded, for the few calls that pygame does not pass on well."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    try:
        sdl = _loaded()
        return sdl if sdl and sdl.SDL_WasInit else None
    except (OSError, AttributeError):
        return None


def _loaded() -> ctypes.CDLL | None:
    """Never load SDL by name: that may bring a second copy, in which nothing is initialised."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        handle = find("SDL2.dll")
        return ctypes.CDLL("SDL2", handle=handle) if handle else None
    return ctypes.CDLL(pygame.base.__file__)  # a search here takes in what it is linked to
