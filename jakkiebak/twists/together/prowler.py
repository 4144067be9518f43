"""Draws the wolf, his path of stones, and the pie that he is after."""

from functools import lru_cache

from pygame import FRect

from common.api import LEEWAY, Art, Point, art, draw_star, ease, hump, mix
from jakkiebak.rules import Flip
from jakkiebak.table.view import View
from jakkiebak.twists.together.path import WOLF, Path, path_in
from jakkiebak.twists.together.rules import Crept, Together, cost_of_miss, taken

LICK, GRAB, GETAWAY, YAWN = 0.8, 1.0, 2.6, 1.3
PIE = 92
FEW = 3
POSES = ("wolf", "wait", "lick", "eager", "oh", "sulk", "sit", "yawn", "run-0", "run-1")
ALARM, MOSS = ("#f2613f", "#b23a24"), ("#9ed36a", "#5f9c45")
STAR = 56
TRAIL = 78


def stone(paint: tuple[str, str] | None) -> Art:
    plain = art.load("wolf/stone")
    if not paint:
        return plain
    return plain._replace(
        shapes=plain.shapes.replace("#f3ede2", paint[0]).replace("#b9b0ab", paint[1])
    )


@lru_cache(4)
def _trail(path: Path) -> tuple[Art, Point]:
    first, *others = (FRect(point, (1, 1)) for point in path.curve.points)
    box = first.unionall(others).inflate(TRAIL + 8, TRAIL + 8)
    lines = (
        f'<polyline points="{path.curve.svg(*box.topleft)}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'
        for colour, width in (("#d9c9a2", TRAIL + 6), ("#e8dab8", TRAIL - 2))
    )
    return Art("".join(lines), *box.size), box.center


def _at_stake(view: View) -> int:
    """Return the stones that the next miss costs, with what has been chosen, such as boots."""
    race = view.race
    options = () if race.over else race.options()
    for look in view.table.looks:
        options = look.offer(options)
    return cost_of_miss(race.setup, race.state, next(iter(options), 0))


class Prowler:
    """The wolf in one frame. Any look can make one, to stand things on `path` until `taken`."""

    def __init__(self, view: View) -> None:
        self.canvas, self.last, self.pokes = view.canvas, view.last, view.table.pokes
        setup, self.state, last = view.race.setup, view.race.state, view.last
        together = setup.twist(Together)
        assert together
        self.together = together
        self.path = path_in(view.layout, together.wolf, view.table.teaching)
        self.step, self.arrives, self.stride = 1.0, -99.0, 0
        if last and (crept := last.event(Crept)):
            self.arrives, self.stride = last["arrives"], crept.stones
            self.step = self.canvas.progress(last["creeps"], self.arrives - last["creeps"])
        self.at = taken(self.state) - self.stride * (1 - ease(self.step))
        self.taken = int(self.at)
        """The last stone that he is seen to have reached."""
        self.left = together.wolf - self.taken
        self.sits = self.step == 1 and not _at_stake(view)
        self.robbed = not self.left and self.canvas.passed(self.arrives + GRAB)

    def draw_path(self) -> None:
        canvas, path, size = self.canvas, self.path, self.path.stone_size
        canvas.art(*_trail(path))
        for number in range(self.taken):
            canvas.art("wolf/print", path.stone(number), round(0.62 * size))
        for number in range(self.taken + 1, path.count + 1):
            canvas.art(stone(self._paint(number)), path.stone(number), size)

    def _paint(self, number: int) -> tuple[str, str] | None:
        """On the journey, stones that a loss has added are mossy, and the stars do the warning."""
        if self.together.stage:
            return MOSS if number > self.together.par + LEEWAY else None
        return ALARM if number > self.path.count - FEW else None

    def draw_stars(self) -> None:
        stones = taken(self.state)
        for mark in (mark for mark in self.together.star_marks if mark > stones - self.stride):
            (x, y), size = self.path.stone(max(0, mark)), round(min(STAR, 1.1 * self.path.gap))
            draw_star(
                self.canvas,
                (x, y - 0.14 * size),
                size,
                self.arrives - 0.2 if mark <= stones else None,
            )

    def draw_pie(self) -> None:
        if not self.robbed:
            x, y = self.path.pie
            shiver = self.canvas.bounce(self.arrives, 0.5, 4) * (self.left <= FEW)
            self.canvas.art("wolf/pie", (x, y - 7 * shiver), PIE)

    def draw_wolf(self) -> None:
        canvas, (x, y) = self.canvas, self.path.standing_on(self.at, WOLF)
        if self.robbed:
            self._run_off(x, y)
        else:
            y -= 0 if canvas.calm else 12 * hump(self.step * 2 % 1)
            self.pokes.draw(canvas, "wolf", f"wolf/{self._pose()}", (x, y), WOLF)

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
        pokes = self.pokes.count(canvas, "wolf")
        if self.sits:
            return "yawn" if pokes is not None or self._bored() else "sit"
        if pokes is not None:
            return ("oh", "lick")[pokes % 2]
        return "eager" if self.left <= FEW else "wait"

    def _bored(self) -> bool:
        """Return whether a wrong tile that gains him nothing has just been turned."""
        if not (last := self.last) or not last.event(Flip) or "creeps" in last.marks:
            return False
        start = last["turned"] + 0.5
        return self.canvas.passed(start) and not self.canvas.passed(start + YAWN)

    def _run_off(self, x: float, y: float) -> None:
        """A gloat, and then away along the whole foot of the yard, for everyone to see."""
        canvas = self.canvas
        t = canvas.progress(self.arrives + GRAB + 0.5, GETAWAY)
        if t < 1:
            stride = 0 if canvas.calm else t * 9
            x = mix(x, canvas.box.right + WOLF, t * t)
            at = x, y - 16 * hump(stride % 1)
            canvas.art(f"wolf/run-{int(stride * 2) % 2}", at, WOLF)

    def prefetch(self) -> None:
        for pose in POSES:
            self.canvas.art(f"wolf/{pose}", (0, 0), WOLF)
        self.canvas.art("wolf/print", (0, 0), round(0.62 * self.path.stone_size))
