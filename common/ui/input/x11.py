"""What only X11 itself knows of the keyboard."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

_CORE_KEYBOARD = 0x100
_MODIFIERS = {
    1: pygame.KMOD_LSHIFT,
    4: pygame.KMOD_LCTRL,
    8: pygame.KMOD_LALT,
    64: pygame.KMOD_LGUI,
}


class Keyboard(NamedTuple):
    library: ctypes.CDLL
    display: ctypes.c_void_p
    layout: int
    stuck: int
    """The modifiers that Sticky Keys is holding down, in pygame's bits."""


@contextmanager
def keyboard() -> Iterator[Keyboard | None]:
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        yield None
        return
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        yield None
        return
    state = (ctypes.c_ubyte * 32)()  # an XkbStateRec: the layout is at 0, latched and locked at 8
    x11.XkbGetState(display, _CORE_KEYBOARD, state)
    stuck = sum(ours for theirs, ours in _MODIFIERS.items() if (state[8] | state[9]) & theirs)
    try:
        yield Keyboard(x11, display, state[0], stuck)
    finally:
        x11.XCloseDisplay(display)
