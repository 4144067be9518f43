"""Whether the desktop shows a window full screen, whoever asked for that."""

import ctypes
from ctypes import byref, c_int, c_long, c_ulong, c_void_p

import pygame

from common.ui import sdl

_ATOM = 4


def is_full_screen(window: pygame.Window) -> bool:
    """On X11 SDL knows only what it asked for itself, so there the window manager is asked."""
    if pygame.display.get_driver() != "x11":
        return sdl.is_full_screen(window)
    library, x11 = sdl.library(), ctypes.CDLL("libX11.so.6")
    info = (c_ulong * 32)()  # an SDL_SysWMinfo: the display and the window follow its first 8 bytes
    library.SDL_GetVersion(info)
    library.SDL_GetWindowWMInfo(sdl.handle_of(library, window), info)
    display, handle = c_void_p.from_buffer(info, 8), c_ulong(info[8 // ctypes.sizeof(c_ulong) + 1])
    state, wanted = (
        c_ulong(x11.XInternAtom(display, name, False))
        for name in (b"_NET_WM_STATE", b"_NET_WM_STATE_FULLSCREEN")
    )
    count, atoms = c_ulong(), ctypes.POINTER(c_ulong)()
    question = display, handle, state, c_long(0), c_long(64), False, c_ulong(_ATOM)
    answer = c_ulong(), c_int(), count, c_ulong(), atoms
    x11.XGetWindowProperty(*question, *map(byref, answer))
    found = any(atoms[i] == wanted.value for i in range(count.value))
    x11.XFree(atoms)
    return found
