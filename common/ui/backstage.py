"""A second thread for slow drawings. `concurrent.futures` would slow every start."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread

import pygame


class Order:
    """It is made once, by whichever thread gets to it first."""

    def __init__(self, make: Callable[[], pygame.Surface]) -> None:
        self._make, self._lock = make, Lock()
        self._made: pygame.Surface | None = None
        self.done = self.cancelled = False
        _queue().put(self)

    def result(self) -> pygame.Surface:
        with self._lock:
            try:
                if self._made is None:
                    self._made = self._make()
            finally:
                self.done = True
            return self._made


@cache
def _queue() -> SimpleQueue[Order]:
    orders: SimpleQueue[Order] = SimpleQueue()
    working = Lock()

    def work() -> None:
        while order := orders.get():
            # An error comes up again in the window's thread, when the drawing is needed.
            with working, suppress(Exception):
                if not order.cancelled:
                    order.result()

    Thread(target=work, name="backstage", daemon=True).start()
    atexit.register(working.acquire)  # pygame must not be shut down under it
    return orders
