"""The SDL that pygame has loaded, for the few calls that pygame does not pass on well."""

import ctypes
import struct
import sys
from functools import cache
from itertools import chain

import pygame


@cache
def library() -> ctypes.CDLL:
    """Never load SDL by name: that may bring a second copy, in which nothing is initialised."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2", handle=find("SDL2.dll") or 0)
    return ctypes.CDLL(pygame.base.__file__)  # a search here takes in what it is linked to


def handle_of(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def show_patches(window: pygame.Window, patches: list[pygame.Rect]) -> bool:
    """`Window.flip` copies every pixel to the screen. Returns False where that must be done."""
    sdl = library()
    handle = handle_of(sdl, window)
    numbers = struct.pack(f"{4 * len(patches)}i", *chain.from_iterable(patches))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(patches)) == 0)


def wait_for_input(seconds: float) -> None:
    """Sleep until there is input. `pygame.event.wait` wakes a thousand times a second to look."""
    sdl = library()
    # So does SDL while any joystick is attached, even a tilt sensor, unless told to ignore them.
    sdl.SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"0")
    sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
    sdl.SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"1")


def marks_of_pad(instance: int) -> tuple[bytes | None, bytes | None]:
    """Return an open gamepad's serial number and its path, where it has them."""
    sdl = library()
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_JoystickGetSerial.restype = sdl.SDL_JoystickPath.restype = ctypes.c_char_p
    pad = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(instance))
    return sdl.SDL_JoystickGetSerial(pad), sdl.SDL_JoystickPath(pad)


def is_full_screen(window: pygame.Window) -> bool:
    return bool(_flags(window) & 0x01)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & 0x40)


def _flags(window: pygame.Window) -> int:
    sdl = library()
    return int(sdl.SDL_GetWindowFlags(handle_of(sdl, window)))
