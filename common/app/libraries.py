"""Checks that this Python has the right libraries, before anything needs them."""

import os
from importlib import import_module
from importlib.util import find_spec

from common.language import Words

OLDEST_PYGAME = (2, 5, 8)


def complaint(say: Words) -> str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        pygame = import_module("pygame")
    except ImportError as error:
        return say("start.no_library", library="pygame-ce", cause=error)
    for library in "platformdirs", "regex":
        if not find_spec(library):
            return say("start.no_library", library=library, cause=f"No module named {library!r}")
    name = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
    if name == "pygame" or tuple(pygame.vernum) < OLDEST_PYGAME:
        return say("start.wrong_pygame", found=f"{name} {getattr(pygame, '__version__', '')}")
    if not hasattr(import_module("common.ui.sdl").library(), "SDL_WasInit"):
        return say("start.no_library", library="SDL2", cause="SDL_WasInit")
    return None
