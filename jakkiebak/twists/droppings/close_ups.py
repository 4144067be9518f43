"""The squelch and the plop, seen from as close by as the pluck."""

from collections.abc import Sequence
from math import cos, pi, sin

from pygame.math import clamp

from common.api import (
    Art,
    Canvas,
    CloseUp,
    Player,
    Point,
    art,
    between,
    ease,
    ease_out,
    hump,
    rider,
)
from jakkiebak.rules import State
from jakkiebak.table.pluck import APART, BOX, EGG
from jakkiebak.twists.droppings.drawings import dropping, splat, squashed
from jakkiebak.twists.droppings.rules import Stepped

STEPS_IN, SITS, PAID = 0.16, 0.46, 0.8
"""Shares of a slip."""
POPS, SETTLES = 0.36, 0.62
"""Shares of a plop."""
BIRD, SWIRL = 270, 190
STEP = BIRD * APART


def _share(t: float, start: float, end: float) -> float:
    return clamp((t - start) / (end - start), 0, 1)


def slip(players: Sequence[Player], before: State, event: Stepped) -> CloseUp:
    return CloseUp(lambda canvas, t: Slipping(canvas, players, before, event).draw(t), (0, 0.9))


def plop(players: Sequence[Player], before: State, seat: int) -> CloseUp:
    return CloseUp(lambda canvas, t: Plopping(canvas, players, before, seat).draw(t), (0, 0.95))


class Scenery:
    """Large drawings only ever move: each turn and each squash is a drawing of its own.

    Nothing shakes more than three times a second, for at this size that would be a flicker.
    """

    def __init__(self, canvas: Canvas, players: Sequence[Player], before: State) -> None:
        self.canvas, self.players, self.before = canvas, players, before
        self.x, self.ground = canvas.box.centerx, canvas.box.centery + 270
        self.floor = self.ground - BIRD * 0.46
        for egg in range(-3, 4):
            canvas.art(EGG, (self.x + egg * STEP, self.ground), STEP * 0.8)

    def _bird(self, seat: int, feathers: Sequence[int], mood: str, pose: str = "stand") -> Art:
        tail = tuple(self.players[feather].chicken for feather in feathers)
        bird = rider(self.players[seat], tail, mood, pose)
        return bird if tail else art.inlaid(bird, art.load("chicken/bare"), 90, 110, 140)

    def _put(self, bird: Art, at: Point, turn: int = 0, facing: int = 1) -> None:
        posed = art.turned(bird, turn) if turn else bird
        width, lift = BIRD * BOX * posed.width / bird.width, BIRD * (BOX - 1) / 2
        self.canvas.art(posed, (at[0], at[1] - lift), width, stretch=(facing, 1))


class Slipping(Scenery):
    """A jaunty hop, a splat, head over heels, and a feather for the owner."""

    def __init__(
        self, canvas: Canvas, players: Sequence[Player], before: State, event: Stepped
    ) -> None:
        super().__init__(canvas, players, before)
        self.event, self.colour = event, players[event.owner].chicken

    def draw(self, t: float) -> None:
        if self.event.owner != self.event.player:
            self._owner(t)
        if t < STEPS_IN:
            swirl = dropping(self.colour, "cheeky" if t < STEPS_IN / 2 else "startled")
            self.canvas.art(swirl, (self.x, self.ground - SWIRL * 0.44), SWIRL)
        else:
            giggle = 8 * hump((t - SITS) / 0.135 % 1) if t > SITS else 0
            self.canvas.art(splat(self.colour), (self.x, self.ground - 52 - giggle), 310)
        self._slipper(t)
        if 0 < (out := _share(t, STEPS_IN, SITS)) < 1:
            for i in range(8):  # confetti, for drops of red would be no joke
                to = self.x + (i - 3.5) * 85, self.ground
                at = between((self.x, self.ground - 50), to, out, 330 - 55 * abs(i - 3.5))
                self.canvas.art(f"shape/{self.colour}", at, 44 + 16 * (i % 2))
        if self.event.feather is not None and 0 < (out := _share(t, SITS, PAID)) < 1:
            at = between(
                (self.x - STEP, self.floor), (self.x + STEP + 120, self.floor), ease(out), 340
            )
            plume = art.load(f"feather/{self.players[self.event.feather].chicken}")
            self.canvas.art(art.turned(plume, 25 * (-1) ** int(6 * out)), at, 230)

    def _slipper(self, t: float) -> None:
        seat, tail = self.event.player, self.before.piles.held[self.event.player]
        home, on_it = (self.x - STEP, self.floor), (self.x - 20, self.floor - 70)
        if t < STEPS_IN:
            at = between(home, on_it, _share(t, 0.03, STEPS_IN), 170)
            self._put(self._bird(seat, tail, "proud"), at)
        elif t < SITS:
            # She hangs in the air for a moment, upside down.
            out = (_share(t, STEPS_IN, STEPS_IN + 0.06) + _share(t, SITS - 0.06, SITS)) / 2
            turn = (-25, -90, -180, -270, -335)[int(5 * out)]
            at = between(on_it, home, out, 200)
            self._put(self._bird(seat, tail, "startled", "up"), at, turn)
        else:
            tail = tail if self.event.feather is None else tail[:-1]
            bump = 36 * hump(_share(t, SITS, SITS + 0.09))
            bird = self._bird(seat, tail, "startled" if t < PAID else "cross", "down")
            self._put(bird, (home[0], home[1] + 22 - bump), -25)
            for i in range(3):  # seeing stars
                angle = 2 * pi * (2.5 * t + i / 3)
                at = home[0] - 30 + 110 * cos(angle), home[1] - 215 + 24 * sin(angle)
                self.canvas.art("pluck/star", at, 52)

    def _owner(self, t: float) -> None:
        seat, feather = self.event.owner, self.event.feather
        tail, paid = self.before.piles.held[seat], t >= PAID and feather is not None
        tail = (*tail, feather) if paid and feather is not None else tail
        mood = "proud" if paid else "calm" if t < STEPS_IN else "happy"
        laugh = 18 * hump((t - STEPS_IN) / 0.14 % 1) if t > STEPS_IN else 0
        self._put(self._bird(seat, tail, mood), (self.x + STEP, self.floor - laugh), facing=-1)


class Plopping(Scenery):
    """A tremble, a pop that lifts the bird off its feet, and a dropping that wobbles awake."""

    def __init__(self, canvas: Canvas, players: Sequence[Player], before: State, seat: int) -> None:
        super().__init__(canvas, players, before)
        self.seat = seat

    def draw(self, t: float) -> None:
        seat, x = self.seat, self.x + STEP
        tail, colour = self.before.piles.held[seat], self.players[seat].chicken
        if t < POPS:
            tremble = 24 * t * sin(26 * t)
            bird = self._bird(
                seat, tail, *(("startled", "fret") if t < 0.14 else ("cross", "peck"))
            )
            self._put(bird, (x + tremble, self.floor))
        elif t < SETTLES:
            out = _share(t, POPS, SETTLES)
            bottom, egg = (x - 130, self.floor), (self.x - STEP, self.ground - SWIRL * 0.44)
            swirl = art.turned(dropping(colour, "startled"), -90 * round(4 * out))
            self.canvas.art(swirl, between(bottom, egg, out, 330), SWIRL * 2**0.5)
            self._put(self._bird(seat, tail, "startled", "up"), (x, self.floor - 60 * hump(out)))
            if out < 0.6:
                self.canvas.art("pluck/puff", (x - 140 - 90 * out, self.floor + 30), 210)
        else:
            out = _share(t, SETTLES, 1)
            high = (0.55, 1.25, 0.8, 1, 1, 1, 1, 1)[int(7 * out)]
            swirl = squashed(dropping(colour, "cheeky" if high == 1 else "giggling"), high)
            self.canvas.art(swirl, (self.x - STEP, self.ground - SWIRL * 0.44), 2 * SWIRL)
            self._put(self._bird(seat, tail, "proud"), (x, self.floor), facing=-1)
            for i in range(5):
                angle, reach = pi * (0.1 + 0.2 * i), 110 + 80 * ease_out(out)
                at = self.x - STEP + reach * cos(angle), self.ground - 80 - reach * sin(angle)
                self.canvas.art("pluck/star", at, 52)
