"""Rasterises what the top scene will need next, a little in each turn of the loop."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from common.ui.paint.canvas import Canvas, Sprite
from common.ui.paint.worker import WORKER, give_back_memory
from common.ui.scene import Part, Scene
from common.ui.scene_manager import SceneManager
from common.ui.system.window import Window

SHARE = 0.002
"""Seconds of each turn."""
SPARE = 0.004
"""A turn that has taken longer than this has no time to spare..."""
PUT_OFF = 8
"""...but prefetching is not put off for more turns than this."""
BACKLOG = 12
"""No more is ordered at a time, so that the worker is quiet when slaps are timed."""


def _aimed_at(scenes: SceneManager) -> list[Part]:
    """A pointer arrives well before it clicks, and all screens at once would fill the memory."""
    aims = {"pointer": scenes.top.buttons.hover, "ring": scenes.top.buttons.focus}
    return [(aim, partial(scenes.prefetch_behind, aim[1])) for aim in aims.items() if aim[1]]


class Prefetcher:
    def __init__(self, scenes: SceneManager, window: Window, clock: Callable[[], float]) -> None:
        self._scenes, self._window, self._clock = scenes, window, clock
        self._place: object = None
        self._parts: list[tuple[object, list[Sprite]]] = []
        """What has been drawn so far, each with its key."""
        self._wanted: list[Sprite] = []
        self._put_off = 0
        self._littered = self._just_come = False
        self.under_way = False
        self.clear = False
        """Whether the clear view is on."""

    def carry_on(self, scene: Scene, spent: float = 0) -> None:
        """`spent` is how long this turn has taken already."""
        if scene.needs_low_latency:
            return
        window, until = self._window, self._clock() + SHARE
        self._put_off = self._put_off + 1 if spent > SPARE and self._put_off < PUT_OFF else 0
        unfinished = self._put_off > 0 or self._draw_a_part(scene)
        while window.backlog() < BACKLOG and self._wanted and self._clock() < until:
            window.prepare(self._wanted.pop())
        self.under_way = bool(window.tidy() or unfinished or self._wanted or window.backlog())
        self._littered |= self.under_way or window.moving
        lull = self._just_come or not window.moving  # the last scene leaves the most behind
        if self._littered and lull and not (self.under_way or scene.overlay):
            self._littered = self._just_come = False
            present = Canvas(window.stage, scene.now, clear=self.clear)
            scene.preview(present, scene.now)  # it may not have been painted yet
            window.trim(chain(present.sprites, *(sprites for _, sprites in self._parts)))
            WORKER.submit(give_back_memory)

    def _draw_a_part(self, scene: Scene) -> bool:
        """Returns whether there was one to draw."""
        if self._place != (place := (scene, self._window.stage, self.clear)):
            self._place, self._parts, self._wanted = place, [], []
            self._just_come = True
        parts = [*_aimed_at(self._scenes), *scene.prefetch_parts()]
        keys = [key for key, _ in parts]
        self._parts = [part for part in self._parts if part[0] in keys]
        done = [key for key, _ in self._parts]
        for rank, (key, draw) in enumerate(parts):
            if key not in done:
                canvas = Canvas(self._window.stage, scene.now, clear=self.clear)
                draw(canvas)
                self._parts.append((key, canvas.sprites))
                missing = self._window.missing(canvas.sprites)[::-1]
                self._wanted = missing + self._wanted if rank else self._wanted + missing
                return True
        return False
