"""glibc holds on to what rasterising has freed. The other systems return it by themselves."""

import ctypes
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before a thread starts: the free end of a thread's own heap is never given back."""
    _glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
