"""Checks that this Python has the right libraries, before anything needs them."""

import os
from importlib import import_module

from common.language import Words

OLDEST_PYGAME = (2, 5, 8)


def complaint(say: Words) -> str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for module, library in ("pygame", "pygame-ce"), ("platformdirs", "platformdirs"):
        try:
            import_module(module)
        except ImportError as error:
            return say("start.no_library", library=library, cause=error)
    pygame = import_module("pygame")
    name = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
    if name == "pygame" or tuple(pygame.vernum) < OLDEST_PYGAME:
        return say("start.wrong_pygame", found=f"{name} {getattr(pygame, '__version__', '')}")
    return None
