"""What `common.ui.backstage` and `common.ui.memory` offered."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock

import pygame

from common.ui.paint.worker import WORKER, give_back_memory

Job = Callable[[], None]
give_back = give_back_memory
_M_ARENA_MAX = -8


class Order:
    """It is made once, by whichever thread gets to it first."""

    def __init__(self, make: Callable[[], pygame.Surface]) -> None:
        self._make, self._lock = make, Lock()
        self._made: pygame.Surface | None = None
        self.done = self.cancelled = False
        do_backstage(self._work)

    def _work(self) -> None:
        if not self.cancelled:
            self.result()

    def result(self) -> pygame.Surface:
        with self._lock:
            try:
                if self._made is None:
                    self._made = self._make()
            finally:
                self.done = True
            return self._made


def do_backstage(job: Job) -> None:
    WORKER.submit(job)


def share_one_heap() -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
