"""The pluck, seen from close by in the farmyard: a leap, a bare bottom, and a proud new tail."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau
from typing import Any

from pygame.math import clamp

from common.api import (
    CREAM,
    INK,
    Art,
    Canvas,
    CloseUp,
    Part,
    Player,
    Point,
    art,
    between,
    ease,
    ease_out,
    hump,
    mix,
    rider,
)
from jakkiebak.record import JakkiebakMatch
from jakkiebak.rules import State, sought, tile_of
from jakkiebak.table.tiles import picture

TAKES_OFF, GRAB, LANDS, PLANTED = 0.1, 0.32, 0.54, 0.66
"""Shares of the whole."""
SOMERSAULT, BOUNCE = 1, 2
LEAPS = 3
QUARTER_TURNS = (0.2, 0.45, 0.62, 0.8)
PUFFS = (0.8, 0.8, 0.56, 0.3)


_SHELL = (
    f'c0-26 60-36 112-35s78 16 78 35-26 34-78 35-112-9-112-35z" stroke="{INK}" stroke-width="3"'
)
EGG = Art(
    f'<path fill="#d9c59c" d="M5 47{_SHELL}/><path fill="{CREAM}" d="M5 39{_SHELL}/>', 200, 86
)
"""One of the track's, seen from a chicken's height."""
APART = 1.12
BOX = 180 / 140
"""How much wider a rider's drawing is than her bird."""


@cache
def _sought_egg(number: int) -> Art:
    flat = f'<g transform="translate(0 15) scale(1 .58)">{picture(number).shapes}</g>'
    return art.inlaid(EGG, picture(number)._replace(shapes=flat), 112, 38, 84)


def _flown(t: float) -> float:
    return clamp((t - TAKES_OFF) / (LANDS - TAKES_OFF), 0, 1)


class Pluck:
    """Large drawings only ever move: to turn, scale or fade them in each frame is slow."""

    def __init__(
        self,
        canvas: Canvas,
        players: Sequence[Player],
        before: State,
        after: State,
        events: Sequence[Any],
    ) -> None:
        self.canvas, self.players, self.before, self.after = canvas, players, before, after
        self.flip, row = events[0], events[1].jumped
        self.winning, self.kind = bool(after.winners), before.actions
        room = canvas.box.w / ((len(row) + 1) * APART + 1.5)
        self.size = round(min(310 if self.winning else 290, room))
        self.ground = canvas.box.centery + 270
        self.floor = self.ground - self.size * 0.46
        # The view stands still: following the leaper would make the whole row flicker.
        left = canvas.box.centerx - (len(row) + 1) / 2 * self.size * APART
        self.start, *places, self.end = (
            (left + place * self.size * APART, self.floor) for place in range(len(row) + 2)
        )
        self.places = dict(zip(row, places, strict=True))

    def draw(self, t: float) -> None:
        canvas = self.canvas
        step = self.size * APART
        for egg in range(-2, len(self.places) + 4):
            free = egg == len(self.places) + 1 and t < LANDS
            shell = _sought_egg(self.flip.picture) if free else EGG
            canvas.art(shell, (self.start[0] + egg * step, self.ground), step * 0.8)
        for seat, place in self.places.items():
            self._victim(seat, place, t)
        if t >= PLANTED:
            self._stars(ease_out(min(1, (t - PLANTED) / 0.2)))
        self._leaper(t)
        if GRAB <= t < PLANTED:
            self._feathers((t - GRAB) / (PLANTED - GRAB))

    def _bird(
        self, seat: int, feathers: Sequence[int], mood: str, bottom: str = "", pose: str = "stand"
    ) -> Art:
        tail = tuple(self.players[feather].chicken for feather in feathers)
        bird = rider(self.players[seat], tail, mood, pose)
        return art.inlaid(bird, art.load(bottom), 90, 110, 140) if bottom else bird

    def _put(self, bird: Art, at: Point, turn: int = 0) -> None:
        """`at` is the middle of the bird itself."""
        posed = art.turned(bird, turn) if turn else bird
        width = self.size * BOX * posed.width / bird.width
        self.canvas.art(posed, (at[0], at[1] - self.size * (BOX - 1) / 2), width)

    def _victim(self, seat: int, place: Point, t: float) -> None:
        (x, y), had = place, self.before.piles.held[seat]
        if t < GRAB or not had:
            bird = self._bird(seat, had, "calm" if t < 0.2 or t > LANDS else "startled")
            self._put(bird, (x, y + 0.08 * self.size * hump(_flown(t))))  # ducking
            return
        bottom = ("chicken/bare", "chicken/pants")[(self.kind + seat) % 2]
        start = hump((t - GRAB) / (LANDS - GRAB))
        stamp = hump((t - LANDS) / 0.18 % 1) if LANDS < t < LANDS + 0.36 else 0
        bird = self._bird(
            seat, (), "cross" if t > LANDS else "startled", bottom, "stand" if t > LANDS else "up"
        )
        self._put(bird, (x + 7 * stamp, y - self.size * (0.08 * start + 0.05 * stamp)))
        if t < LANDS:  # it blows away
            gone = (t - GRAB) / (LANDS - GRAB)
            tail = x - self.size * (0.34 + 0.3 * gone**2), y + self.size * (0.08 - 0.3 * gone**2)
            self.canvas.art("pluck/puff", tail, self.size * PUFFS[int(gone * len(PUFFS))])

    def _leaper(self, t: float) -> None:
        seat, flown = self.flip.player, _flown(t)
        piles = (self.after if t >= PLANTED else self.before).piles
        wings = "stand" if not 0 < flown < 1 else "up" if flown < 0.5 else "down"
        bird = self._bird(seat, piles.held[seat], "proud" if t >= PLANTED else "happy", pose=wings)
        high, turn = hump(flown) ** 0.6, -20 if flown < 0.5 else 20
        if self.kind % LEAPS == BOUNCE:  # off the back of whoever is in the way
            high = 0.8 * min(1, 1.5 * high) + 0.2 * hump(2 * flown % 1)
        elif self.kind % LEAPS == SOMERSAULT:
            turn = 90 * bisect(QUARTER_TURNS, flown) % 360
        x = mix(self.start[0], self.end[0], flown)
        strut = hump((t - PLANTED) / 0.15 % 1) if PLANTED < t < PLANTED + 0.3 else 0
        y = (
            self.floor
            + 10 * hump(t / TAKES_OFF)
            - min(self.size * 1.1, self.floor - self.size * 0.7) * high
            - 22 * strut
        )
        self._put(bird, (x, y), turn if 0 < flown < 1 else 0)

    def _feathers(self, t: float) -> None:
        tail = self.end[0] - self.size * 0.44, self.floor - self.size * 0.05
        for seat, (x, y) in self.places.items():
            for feather in self.before.piles.held[seat]:
                at = between((x - self.size * 0.44, y), tail, ease(t), 300 + 16 * feather)
                plume = f"feather/{self.players[feather].chicken}"
                flutter = (-1) ** (int(6 * t) + feather)
                self.canvas.art(
                    plume, at, round(self.size * 0.5), angle=-25 * flutter, stretch=(flutter, 1)
                )

    def _stars(self, out: float) -> None:
        count = 9 if self.winning else 5
        for i in range(count):
            angle, reach = tau * (0.04 + 0.42 * i / (count - 1)), self.size * mix(0.3, 0.8, out)
            self.canvas.art(
                "pluck/star",
                (self.end[0] + reach * cos(angle) * 0.8, self.floor - reach * sin(angle) * 1.1),
                52,
            )


def pluck(players: Sequence[Player], before: State, after: State, events: Sequence[Any]) -> CloseUp:
    return CloseUp(lambda canvas, t: Pluck(canvas, players, before, after, events).draw(t))


def pluck_to_come(race: JakkiebakMatch) -> list[Part]:
    """Return the prefetch of the pluck that the right tile would bring, if it would."""
    setup, state = race.setup, race.state
    right = state.coop.index(sought(setup, state))
    move = next(option for option in race.options() if tile_of(option) == right)
    after, events = race.rules.play(setup, state, move)
    if not any(state.piles.held[seat] for seat in events[1].jumped):
        return []
    return [(state, pluck(race.players, state, after, events).prefetch)]
