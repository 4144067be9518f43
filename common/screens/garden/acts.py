"""What a keepsake does when it is poked. Each act is a file in `assets/acts`.

An act has `seconds`, `sounds` (pairs of a moment and a name) and `layers`, from the back to the
front. A layer is a list of keys: `[moment, drawing, x, y, width, angle]`, of which the last four
may be left out. Lengths are in widths of the thing, from its middle. From one key to the next a
layer glides, while its drawing, width and angle change at a stroke, so that each pose is drawn only
once. The drawing "" hides the layer.
"""

import json
from functools import cache
from typing import NamedTuple

from common.about import ASSETS
from common.ui.motion import Point, between
from common.ui.paint.canvas import Canvas


class Key(NamedTuple):
    moment: float
    drawing: str
    x: float = 0
    y: float = 0
    width: float = 1
    angle: int = 0


class Act(NamedTuple):
    seconds: float
    sounds: tuple[tuple[float, str], ...]
    layers: tuple[tuple[Key, ...], ...]

    def draw(self, canvas: Canvas, since: float, at: Point, width: float, facing: int = 1) -> None:
        """With less movement, nothing glides: it goes from pose to pose."""
        time = canvas.progress(since, self.seconds) * self.seconds
        for layer in self.layers:
            if begun := [key for key in layer if key.moment <= time]:
                key, then = begun[-1], layer[min(len(begun), len(layer) - 1)]
                share = 0 if canvas.calm else (time - key.moment) / (then.moment - key.moment or 1)
                x, y = between((key.x, key.y), (then.x, then.y), share)
                _pose(canvas, key, (at[0] + facing * x * width, at[1] + y * width), width, facing)

    def prefetch(self, canvas: Canvas, width: float, facing: int = 1) -> None:
        for key in (key for layer in self.layers for key in layer):
            _pose(canvas, key, (0, 0), width, facing)


def _pose(canvas: Canvas, key: Key, at: Point, width: float, facing: int) -> None:
    if key.drawing:
        size, angle = round(key.width * width), facing * round(key.angle)
        canvas.art(key.drawing, at, size, angle=angle, stretch=(facing, 1))


@cache
def act_of(name: str, sound: str = "boing") -> Act:
    """A thing without a file of its own hops."""
    path, drawing = ASSETS / "acts" / f"{name}.json", f"keepsake/{name}"
    if not path.exists():
        hop = Key(0, drawing), Key(0.2, drawing, 0, -0.3), Key(0.4, drawing)
        return Act(0.4, ((0, f"{sound}-0"),), (hop,))
    act = json.loads(path.read_bytes())
    layers = tuple(tuple(Key(*key) for key in layer) for layer in act["layers"])
    return Act(act["seconds"], tuple((at, name) for at, name in act["sounds"]), layers)
