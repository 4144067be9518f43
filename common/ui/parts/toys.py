"""Things that do something funny when poked, and then come to rest."""

import json
from collections.abc import Callable, Mapping
from functools import cache, partial
from math import sin, tau
from typing import NamedTuple

from pygame import FRect

from common.about import ASSETS
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around

ANTIC = 0.7
POSE_KEPT = 1.6


class Toy(NamedTuple):
    name: str
    x: float
    y: float
    sound: str


@cache
def toys_in(place: str) -> list[Toy]:
    """Each lies at (x, y) from the middle of that backdrop."""
    return [
        Toy(**toy) for toy in json.loads((ASSETS / "art/toys.json").read_bytes()).get(place, ())
    ]


class Pokes:
    """Remembers what was poked when. Each poke of a thing differs from the one before."""

    def __init__(self, now: Callable[[], float], sound: Callable[[str], None]) -> None:
        self._now, self._sound = now, sound
        self._last: dict[str, tuple[int, float]] = {}

    def poke(self, name: str, sound: str) -> None:
        count = self._last.get(name, (-1, 0))[0] + 1
        self._last[name] = count, self._now()
        self._sound(f"{sound}-{count % 2}")

    def calm_down(self) -> None:
        self._last = {name: (count, -9) for name, (count, _) in self._last.items()}

    def count(self, canvas: Canvas, name: str) -> int | None:
        """Which poke it is still answering, if any."""
        count, when = self._last.get(name, (0, -9))
        return None if canvas.passed(when + POSE_KEPT) else count

    def draw(
        self,
        canvas: Canvas,
        name: str,
        drawing: Art | str,
        at: Point,
        width: float | None = None,
        stretch: Point = (1, 1),
    ) -> None:
        """Draw a toy that hops, wobbles or swells, in turn, when it is poked."""
        count, when = self._last.get(name, (0, -9))
        if canvas.calm or (t := canvas.progress(when, ANTIC)) == 1:
            canvas.art(drawing, at, width, stretch=stretch)
            return
        swing = sin(2 * tau * t) * (1 - t)
        hop, wobble, swell = (swing * (count % 3 == antic) for antic in range(3))
        stretch = stretch[0] * (1 + 0.25 * swell), stretch[1] * (1 - 0.2 * swell)
        canvas.art(
            drawing, (at[0], at[1] - 26 * abs(hop)), width, angle=18 * wobble, stretch=stretch
        )


class Toys:
    """Those that lie about in one place."""

    def __init__(self, place: str, pokes: Pokes) -> None:
        self._toys, self._pokes = toys_in(place), pokes

    def draw(self, canvas: Canvas, sunk: Mapping[str, float] | None = None) -> None:
        for toy in self._toys:
            count = self._pokes.count(canvas, toy.name)
            pose = "" if count is None or canvas.calm else ("-poked", "-poked2")[count % 2]
            self._pokes.draw(
                canvas, toy.name, f"toy/{toy.name}{pose}", self._spot(canvas, toy, sunk or {})
            )

    def offer(self, canvas: Canvas, sunk: Mapping[str, float] | None = None) -> None:
        """Last in a frame: a toy that something else lies over cannot be poked."""
        taken = [spot.box for spot in canvas.hotspots] + [text.box for text in canvas.lettering]
        for toy in self._toys:
            drawing = art.load(f"toy/{toy.name}")
            box = around(self._spot(canvas, toy, sunk or {}), drawing.width, drawing.height)
            if box.collidelist(taken) < 0:
                canvas.hotspots.append(
                    pokeable(toy.name, box, partial(self._pokes.poke, toy.name, toy.sound))
                )

    def _spot(self, canvas: Canvas, toy: Toy, sunk: Mapping[str, float]) -> Point:
        return canvas.box.centerx + toy.x, canvas.box.centery + toy.y + sunk.get(toy.name, 0)


def pokeable(name: str, box: FRect, poke: Callable[[], object]) -> Hotspot:
    return Hotspot(f"poke-{name}", box, poke, sound="", says=(), toy=True)
