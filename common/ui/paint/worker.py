"""A second thread for slow drawings. `concurrent.futures` would slow every start."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread

import pygame

from common.ui.paint import memory

Job = Callable[[], None]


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
    _queue().put(job)


@cache
def _queue() -> SimpleQueue[Job]:
    jobs: SimpleQueue[Job] = SimpleQueue()
    working = Lock()

    def work() -> None:
        while True:
            job = jobs.get()
            # An error comes up again in the window's thread, when the drawing is needed.
            with working, suppress(Exception):
                job()

    memory.share_one_heap()
    Thread(target=work, name="backstage", daemon=True).start()
    atexit.register(working.acquire)  # pygame must not be shut down under it
    return jobs
