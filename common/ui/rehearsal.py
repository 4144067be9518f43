"""Rasterises what the top scene will need next, a little in each turn of the loop."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress

from common.ui.canvas import Canvas, Sprite
from common.ui.scene import Scene
from common.ui.window import Window

SHARE = 0.002
"""Seconds of each turn."""
BACKLOG = 12
"""No more is ordered at a time, so that a race can begin in quiet."""


class Rehearsal:
    def __init__(self, window: Window, clock: Callable[[], float]) -> None:
        self._window, self._clock = window, clock
        self._rehearsed: object = None
        self._wanted: list[Sprite] = []
        self.under_way = False

    def carry_on(self, scene: Scene) -> None:
        if scene.timing:
            return
        window, until = self._window, self._clock() + SHARE
        if self._rehearsed != (plan := (scene, scene.outlook, window.stage)):
            self._rehearsed = plan
            canvas = Canvas(window.stage, scene.now)
            scene.rehearse(canvas)
            self._wanted = canvas.sprites[::-1]
        while window.backlog() < BACKLOG and self._wanted and self._clock() < until:
            window.prepare(self._wanted.pop())
        was, self.under_way = self.under_way, bool(self._wanted or window.backlog())
        if was and not self.under_way:
            _give_memory_back()


def _give_memory_back() -> None:
    """glibc holds on to what rasterising has freed. The other systems return it by themselves."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
