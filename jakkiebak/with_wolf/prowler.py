"""Draws the wolf, his path of stones, and the pie that he is after."""

from collections.abc import Sequence
from functools import lru_cache

from common.ui.motion import Point, ease, hump, mix
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import CREAM, GOLD, SAND
from common.ui.parts.toys import Pokes
from jakkiebak.table.beats import Beat
from jakkiebak.together import Chase
from jakkiebak.with_wolf.beats import GETAWAY, GRAB, LICK, creeps
from jakkiebak.with_wolf.layout import WolfLayout

WOLF, PIE = 124, 78
FEW = 3
POSES = ("wolf", "wait", "lick", "eager", "oh", "sulk", "run-0", "run-1")
ALARM = "#ff8a5c"


def stone(hot: bool) -> Art:
    plain = art.load("wolf/stone")
    glowing = plain.shapes.replace("#f3ede2", ALARM).replace("#b9b0ab", "#c9503c")
    return plain._replace(shapes=glowing) if hot else plain


@lru_cache(4)
def _trail(spots: tuple[Point, ...]) -> tuple[Art, Point]:
    xs, ys = zip(*spots, strict=True)
    left, top, right, bottom = min(xs) - 26, min(ys) - 26, max(xs) + 26, max(ys) + 26
    points = " ".join(f"{x - left:.0f},{y - top:.0f}" for x, y in spots)
    line = (
        f'<polyline points="{points}" fill="none" stroke="{SAND}" stroke-width="34" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return Art(line, right - left, bottom - top), ((left + right) / 2, (top + bottom) / 2)


class Prowler:
    def __init__(
        self, canvas: Canvas, layout: WolfLayout, state: Chase, beats: Sequence[Beat], pokes: Pokes
    ) -> None:
        self.canvas, self.layout, self.state, self.pokes = canvas, layout, state, pokes
        self.last = beats[-1] if beats else None
        self.step, self.arrives = 1.0, -99.0
        if self.last and not self.last.flip.right:
            start, seconds = creeps(self.last)
            self.step, self.arrives = canvas.progress(start, seconds), start + seconds
        self.taken = state.wolf - (self.step < 1)
        self.left = state.stones - self.taken
        self.robbed = not self.left and canvas.passed(self.arrives + GRAB)

    def draw_path(self) -> None:
        canvas, layout = self.canvas, self.layout
        canvas.art(*_trail((*layout.stones, layout.pie)))
        drawing = stone(self.left <= FEW and not self.state.winners)
        for number, spot in enumerate(layout.stones[1:], 1):
            if number > self.taken:
                canvas.art(drawing, spot, self._stone_size)
            else:
                canvas.art(art.dot("#a08a62", 0.45), spot, 14)
        if not self.robbed:
            shiver = canvas.bounce(self.arrives, 0.5, 4) * (self.left <= FEW)
            canvas.art("wolf/pie", (layout.pie[0], layout.pie[1] - 7 * shiver), PIE)
        if self.left and not self.state.winners:
            self._count()

    @property
    def _stone_size(self) -> float:
        return 62 if self.state.stones < 18 else 46

    def _count(self) -> None:
        badge = around((self.layout.side.right + 32, self.layout.side.top + 34), 96, 54)
        self.canvas.panel(badge, GOLD if self.left <= FEW else CREAM, 27, raised=False)
        self.canvas.art(stone(self.left <= FEW), (badge.left + 28, badge.centery), 36)
        self.canvas.text(str(self.left), around((badge.right - 28, badge.centery), 44), 30)

    def draw_wolf(self) -> None:
        canvas = self.canvas
        x, y = self.layout.on_path(self.state.wolf - 1 + ease(self.step))
        if self.step == 1:
            x, y = self.layout.stones[self.taken]
        if self.robbed:
            self._run_off(x, y)
            return
        y -= 0 if canvas.calm else 9 * hump(self.step * 2 % 1)
        facing = self.layout.wolf_facing(self.taken), 1
        self.pokes.draw(canvas, "wolf", f"wolf/{self._pose()}", (x, y - WOLF * 0.44), WOLF, facing)

    def _pose(self) -> str:
        canvas, last = self.canvas, self.last
        if self.state.winners and (not last or canvas.passed(last.lands)):
            return "sulk" if not last or canvas.passed(last.lands + 0.7) else "oh"
        if 0 < self.step < 1:
            return "wolf" if canvas.calm or self.step * 2 % 1 < 0.7 else "wait"
        if self.step == 1 and not canvas.passed(self.arrives + (LICK if self.left else GRAB)):
            return "lick"
        if last and last.flip.right and not canvas.passed(last.lands + 0.4):
            return "oh"
        if (pokes := self.pokes.count(canvas, "wolf")) is not None:
            return ("oh", "lick")[pokes % 2]
        return "eager" if self.left <= FEW else "wait"

    def _run_off(self, x: float, y: float) -> None:
        """A gloat, and then away along the whole foot of the yard, for everyone to see."""
        canvas = self.canvas
        t = canvas.progress(self.arrives + GRAB + 0.5, GETAWAY)
        if t < 1:
            stride = 0 if canvas.calm else t * 9
            x = mix(x, canvas.box.right + WOLF, t * t)
            at = x, y - WOLF * 0.62 - 16 * hump(stride % 1)
            canvas.art(f"wolf/run-{int(stride * 2) % 2}", at, WOLF * 1.4)

    def prefetch(self) -> None:
        for pose in POSES:
            for facing in (1,) if "run" in pose else (1, -1):
                size = WOLF * 1.4 if "run" in pose else WOLF
                self.canvas.art(f"wolf/{pose}", (0, 0), size, stretch=(facing, 1))
        for size in self._stone_size, 36:
            self.canvas.art(stone(True), (0, 0), size)
