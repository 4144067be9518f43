"""Checks that this Python has the right libraries, before anything needs them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec

from common.language import Words

OLDEST_PYGAME = (2, 5, 8)


def complaint(say: Words) -> str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        # pygame does as well without these, and starts sooner.
        with _without("importlib.resources"), _without("pygame._debug"):
            import_module("pygame")
    except ImportError as error:
        return say("start.no_library", library="pygame-ce", cause=error)
    if not find_spec("platformdirs"):
        return say(
            "start.no_library", library="platformdirs", cause="No module named 'platformdirs'"
        )
    pygame = import_module("pygame")
    name = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
    if name == "pygame" or tuple(pygame.vernum) < OLDEST_PYGAME:
        return say("start.wrong_pygame", found=f"{name} {getattr(pygame, '__version__', '')}")
    return None


@contextmanager
def _without(module: str) -> Iterator[None]:
    hidden = sys.modules.setdefault(module, None) is None  # type: ignore[arg-type]
    try:
        yield
    finally:
        if hidden:
            del sys.modules[module]
