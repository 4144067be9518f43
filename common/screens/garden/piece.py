"""An animal or a thing in the garden: where it is, where it is going, and how it looks."""

from math import dist, inf
from typing import NamedTuple

from pygame import FRect

from common.family.keepsakes import ANIMAL, FLOATS, KINDS
from common.screens.garden.acts import Act, act_of
from common.screens.garden.ground import in_pond, in_sky, width_at
from common.screens.garden.looks import look
from common.ui.motion import Point, between, hump
from common.ui.paint.canvas import Canvas, around

STRIDE = 45


class Step(NamedTuple):
    """Where a piece is at a moment, and how it gets there from the step before."""

    moment: float
    at: Point
    lift: float = 0
    hops: int = 1
    facing: int = 0
    """By default, the way that it goes."""
    width: int | None = None
    """For a guest, who is as small as it takes to fit. 0 hides it."""
    depth: float | None = None
    prop: str = ""


class Piece:
    def __init__(self, name: str, at: Point) -> None:
        self.name, self.kind = name, KINDS[name]
        self.act: Act = act_of(name, self.kind.sound)
        self.animal = ANIMAL in self.kind.traits
        self.steps = [Step(0, at, facing=-1 if self.animal and at[0] > 0 else 1)]
        self.acting_since = -inf
        self.partner: Piece | None = None

    @property
    def at(self) -> Point:
        """Where the piece will come to rest."""
        return self.steps[-1].at

    @property
    def width(self) -> int:
        return width_at(self.kind, self.at)

    @property
    def inwards(self) -> int:
        """The side on which there is room."""
        return -1 if self.at[0] > 0 else 1

    @property
    def busy_until(self) -> float:
        return max(self.steps[-1].moment, self.acting_since + self.act.seconds)

    def step_at(self, now: float, calm: bool = False) -> Step:
        """With less movement, nothing glides: it goes from step to step."""
        for before, step in zip(self.steps, self.steps[1:], strict=False):
            if now < step.moment:
                t = 1 if calm else max(0, now - before.moment) / (step.moment - before.moment)
                at = between(before.at, step.at, t)
                return step._replace(at=at, lift=step.lift * hump(t * step.hops % 1))
        return Step(now, self.at, facing=self.steps[-1].facing)

    def stop(self, now: float, at: Point | None = None) -> None:
        here = self.step_at(now)
        self.steps = [Step(now, at or here.at, facing=here.facing)]
        self.acting_since = -inf

    def then(self, step: Step) -> None:
        """The step's moment counts from the end of the one before."""
        last = self.steps[-1]
        way = step.at[0] - last.at[0]
        facing = step.facing or (last.facing if abs(way) < 1 else 1 if way > 0 else -1)
        self.steps.append(step._replace(moment=last.moment + step.moment, facing=facing))

    def walk(self, to: Point, seconds: float) -> None:
        self.then(Step(seconds, to, 9, min(8, 1 + round(dist(self.at, to) / STRIDE))))

    def box(self, now: float, calm: bool) -> FRect:
        at = self.step_at(now, calm).at
        width = width_at(self.kind, at)
        return around((at[0], at[1] - 0.42 * width), max(58, 0.7 * width))

    def depth(self, now: float) -> float:
        """What acts is never hidden by what stands still."""
        step = self.step_at(now)
        acting = self.acting_since <= now < self.acting_since + self.act.seconds
        return (step.at[1] if step.depth is None else step.depth) + 999 * acting

    def draw(self, canvas: Canvas, hat: str, asleep: bool, held: bool) -> None:
        if canvas.calm:
            for step in self.steps:
                canvas.passed(step.moment)
        else:
            canvas.progress(self.steps[0].moment, self.steps[-1].moment - self.steps[0].moment)
        step = self.step_at(canvas.now, canvas.calm)
        width = width_at(self.kind, step.at) if step.width is None else step.width
        if not width:
            return
        x, y = canvas.box.centerx + step.at[0], canvas.box.centery + step.at[1]
        afloat = FLOATS in self.kind.traits and in_pond(step.at) and step.depth is None
        middle = x, y - (0.38 if afloat else 0.46) * width - step.lift
        if held:
            canvas.art("garden/glow", middle, round(width * 1.25))
        if not (afloat or in_sky(step.at)) and step.depth is None:
            canvas.art("garden/shadow", (x, y - 2), round(width * 0.8))
        if canvas.passed(self.acting_since) and not canvas.passed(
            self.acting_since + self.act.seconds
        ):
            if hat:  # it waits on the ground until the act is over
                canvas.art(f"hat/{hat}", (x - self.inwards * width * 0.5, y - 14), 44)
            self.act.draw(canvas, self.acting_since, middle, width, self.inwards)
            return
        drawing = look(self.name, hat, asleep and self.animal)
        canvas.art(drawing, middle, width, stretch=(step.facing, 1))
        if afloat:
            canvas.art("garden/water", (x, y + width * 0.06), round(width * 1.1))
        if asleep and self.animal:
            canvas.art("garden/sleep", (x + step.facing * width * 0.45, y - width * 0.8), 30)
        if step.prop:
            canvas.art(step.prop, (x + step.facing * width * 0.45, middle[1] - width * 0.3), 48)

    def prefetch(self, canvas: Canvas, hat: str) -> None:
        self.act.prefetch(canvas, self.width, self.inwards)
        for facing in 1, -1:
            canvas.art(look(self.name, hat, False), (0, 0), self.width, stretch=(facing, 1))
