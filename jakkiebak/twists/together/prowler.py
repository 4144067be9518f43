"""Draws the wolf, his path of stones, and the pie that he is after."""

from functools import lru_cache

from common.api import (
    CREAM,
    GOLD,
    SAND,
    Art,
    Canvas,
    Clip,
    Point,
    Pokes,
    around,
    art,
    ease,
    hump,
    mix,
)
from jakkiebak.rules import State
from jakkiebak.twists.together.path import Path
from jakkiebak.twists.together.rules import taken

LICK, GRAB, GETAWAY = 0.8, 1.0, 2.6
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
        self, canvas: Canvas, path: Path, state: State, last: Clip | None, pokes: Pokes
    ) -> None:
        self.canvas, self.path, self.state, self.last, self.pokes = canvas, path, state, last, pokes
        self.step, self.arrives = 1.0, -99.0
        if last and "creeps" in last.marks:
            self.arrives = last["arrives"]
            self.step = canvas.progress(last["creeps"], self.arrives - last["creeps"])
        self.taken = taken(state) - (self.step < 1)
        self.left = len(path.stones) - 1 - self.taken
        self.robbed = not self.left and canvas.passed(self.arrives + GRAB)

    def draw_path(self) -> None:
        canvas, path = self.canvas, self.path
        canvas.art(*_trail((*path.stones, path.pie)))
        drawing = stone(self.left <= FEW and not self.state.winners)
        for number, spot in enumerate(path.stones[1:], 1):
            if number > self.taken:
                canvas.art(drawing, spot, self._stone_size)
            else:
                canvas.art(art.dot("#a08a62", 0.45), spot, 14)
        if not self.robbed:
            shiver = canvas.bounce(self.arrives, 0.5, 4) * (self.left <= FEW)
            canvas.art("wolf/pie", (path.pie[0], path.pie[1] - 7 * shiver), PIE)
        if self.left and not self.state.winners:
            self._count()

    @property
    def _stone_size(self) -> float:
        return 62 if len(self.path.stones) <= 18 else 46

    def _count(self) -> None:
        badge = around((self.path.side.right + 32, self.path.side.top + 34), 96, 54)
        self.canvas.panel(badge, GOLD if self.left <= FEW else CREAM, 27, raised=False)
        self.canvas.art(stone(self.left <= FEW), (badge.left + 28, badge.centery), 36)
        self.canvas.text(str(self.left), around((badge.right - 28, badge.centery), 44), 30)

    def draw_wolf(self) -> None:
        canvas = self.canvas
        x, y = self.path.on_path(taken(self.state) - 1 + ease(self.step))
        if self.step == 1:
            x, y = self.path.stones[self.taken]
        if self.robbed:
            self._run_off(x, y)
            return
        y -= 0 if canvas.calm else 9 * hump(self.step * 2 % 1)
        facing = self.path.wolf_facing(self.taken), 1
        self.pokes.draw(canvas, "wolf", f"wolf/{self._pose()}", (x, y - WOLF * 0.44), WOLF, facing)

    def _pose(self) -> str:
        canvas, last = self.canvas, self.last
        if self.state.winners and (not last or canvas.passed(last["lands"])):
            return "sulk" if not last or canvas.passed(last["lands"] + 0.7) else "oh"
        if 0 < self.step < 1:
            return "wolf" if canvas.calm or self.step * 2 % 1 < 0.7 else "wait"
        if self.step == 1 and not canvas.passed(self.arrives + (LICK if self.left else GRAB)):
            return "lick"
        if last and "lands" in last.marks and not canvas.passed(last["lands"] + 0.4):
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
