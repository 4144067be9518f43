"""A second thread for slow drawings. Python lets it finish before pygame is shut down at exit."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

WORKER = ThreadPoolExecutor(1, "drawing")


def give_back_memory() -> None:
    """glibc holds on to what rasterising has freed: 37 MB after three tables at 1920×1080."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
