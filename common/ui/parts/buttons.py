"""Works a frame's hotspots by pointer and by keyboard: hover, focus and press-and-hold."""

from collections.abc import Callable
from functools import lru_cache
from math import dist

import pygame
from pygame import FRect
from pygame.math import clamp

from common.ui.input.inputs import Click, Hover, Input, Press
from common.ui.input.keyboard import ARROWS, COMMANDS
from common.ui.input.pads import PadPress
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot
from common.ui.palette import INK, WHITE
from common.ui.parts.steering import towards
from common.ui.parts.widgets import sign

RING_COLOUR = "#e0189a"
"""No piece has this colour."""
EXPLAIN = 3.5
"""How long "keep pressing" stays up after a click that was too short."""
DELIBERATE = 0.45
"""A second click that comes sooner is a double-click, or mashing."""
RESTING = 0.6
CONFIRM = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE)
ARROW_KEYS = {name: key for name, key in COMMANDS.items() if key in ARROWS}


def reachable(hotspots: list[Hotspot]) -> list[Hotspot]:
    return [spot for spot in hotspots if (not spot.toy if spot.reach is None else spot.reach)]


def draw_ring(canvas: Canvas, box: FRect, radius: float) -> None:
    """Broad, and light on dark, so that it shows on any ground and from the sofa."""
    canvas.art(_ring(round(box.w) + 12, round(box.h) + 12, radius + 6), box.center)


@lru_cache(64)
def _ring(width: int, height: int, radius: float) -> Art:
    corner = min(radius, width / 2, height / 2)
    shape = f'<rect x="10" y="10" width="{width}" height="{height}" rx="{corner}" fill="none"'
    strokes = (INK, 18), (WHITE, 12), (RING_COLOUR, 6)
    shapes = (f'{shape} stroke="{paint}" stroke-width="{broad}"/>' for paint, broad in strokes)
    return Art("".join(shapes), width + 20, height + 20)


class Buttons:
    """Each scene has its own, so focus is where it was left when the scene comes back."""

    def __init__(self, first: str, sound: Callable[[str], None], say: Callable[[str], str]) -> None:
        self.hover = ""
        self.focus = first
        self.focus_shown = False
        self._sound, self._say = sound, say
        self._now = 0.0
        self._held: Hotspot | None = None
        self._holding = self._again = False
        self._held_at = 0.0
        self._down: Hotspot | None = None
        self._resting: Hotspot | None = None
        self._resting_since = 0.0
        self.instead_of_holding: Callable[[Hotspot], object] = self._work
        """For someone who cannot hold a button down."""

    def handle(self, event: Input, hotspots: list[Hotspot]) -> None:
        if not isinstance(event, Hover):
            self.let_go()  # whatever else is pressed or released: mashing never holds
        match event:
            case Hover(at):
                spot = _under(at, hotspots)
                if self.hover != (name := spot.name if spot else ""):
                    self.hover = name
                    self.rest_on(spot)
                if (held := self._down or self._held) and self.hover != held.name:
                    self.let_go()
            case Click(at, again):
                self.focus_shown = False
                if (spot := _under(at, hotspots)) and (
                    spot.hold or spot.release or spot.toy or not again
                ):
                    self._press(spot)
            case PadPress(direction=direction, steers=True):
                self.handle(Press(ARROW_KEYS[direction]), hotspots)
            case PadPress():
                spot, shown, self.focus_shown = self._focused(hotspots), self.focus_shown, True
                if spot and shown:
                    self.choose(spot)
                elif not spot:
                    self.handle(Press(pygame.KSCAN_TAB), hotspots)
            case Press(key, shifted) if reachable(hotspots):
                before = self._focused(hotspots), self.focus_shown
                self._key(key, shifted, hotspots)
                if before != (self._focused(hotspots), self.focus_shown):
                    self.rest_on(self._focused(hotspots))

    def choose(self, spot: Hotspot) -> None:
        """With a switch or a gamepad, which hold nothing down."""
        self._resting, self.focus = None, spot.name
        (self.instead_of_holding if spot.hold else self._work)(spot)

    def let_go(self) -> None:
        self._holding = False
        down, self._down = self._down, None
        if down and down.release:
            down.release()

    def release(self) -> None:
        """A second short click on a button that wants holding asks for the other way."""
        asks = self._held if self._holding and self._again else None
        self.let_go()
        if asks:
            self._held = None
            self.instead_of_holding(asks)

    def rest_on(self, spot: Hotspot | None) -> None:
        self._resting, self._resting_since = spot, self._now

    def rested_on(self) -> Hotspot | None:
        """The button on which the pointer or the focus has come to rest. It is given once."""
        if self._now < self._resting_since + RESTING:
            return None
        spot, self._resting = self._resting, None
        return spot

    def advance(self, now: float) -> bool:
        """Returns whether a press-and-hold has just gone through."""
        self._now = now
        if not (self._holding and self._held and now >= self._held_at + self._held.hold):
            return False
        spot, self._held, self._holding = self._held, None, False
        self._work(spot)
        return True

    def ringed(self, hotspots: list[Hotspot]) -> Hotspot | None:
        return self._focused(hotspots) if self.focus_shown else None

    def draw(self, canvas: Canvas) -> None:
        if spot := self.ringed(canvas.hotspots):
            draw_ring(canvas, spot.box, spot.radius)
        if self._held and (self._holding or not canvas.passed(self._held_at + EXPLAIN)):
            box = self._held.box
            share = canvas.progress(self._held_at, self._held.hold) if self._holding else 0
            canvas.art(art.dial(int(share * 30) / 30.1), box.center, 92)
            x = clamp(box.centerx, 200, canvas.box.right - 200)
            y = box.bottom + 36 if box.bottom + 70 < canvas.box.bottom else box.top - 36
            sign(canvas, self._say("hold"), (x, y), 22, 380)

    def _press(self, spot: Hotspot) -> None:
        self._resting = None
        self._down = spot if spot.release else None
        tried = self._held and self._held.name == spot.name
        self._again = bool(tried) and DELIBERATE < self._now - self._held_at < EXPLAIN
        if spot.hold:
            self._held, self._holding, self._held_at = spot, True, self._now
        else:
            self._work(spot)

    def _work(self, spot: Hotspot) -> None:
        spot.act()
        if spot.sound:
            self._sound(spot.sound)

    def _focused(self, hotspots: list[Hotspot]) -> Hotspot | None:
        """If what had the focus cannot be chosen now: the nearest of its kind that can."""
        was = next((spot.box.center for spot in hotspots if spot.name == self.focus), (0, 0))
        kind = self.focus.partition("-")[0]
        alike = (spot for spot in reachable(hotspots) if spot.name.partition("-")[0] == kind)
        return min(
            alike, key=lambda s: (s.name != self.focus, dist(s.box.center, was)), default=None
        )

    def _key(self, key: int, shifted: bool, hotspots: list[Hotspot]) -> None:
        if key not in (*CONFIRM, *ARROWS, pygame.KSCAN_TAB):
            return
        spot, hotspots = self._focused(hotspots), reachable(hotspots)
        shown, self.focus_shown = self.focus_shown, True
        if spot is None:
            self.focus = hotspots[0].name
        elif not shown:
            return  # the first key only shows where the focus is
        elif key in CONFIRM:
            self.focus = spot.name
            self._press(spot)
        elif key in ARROWS:
            self.focus = towards(spot, ARROWS[key], hotspots).name
        else:
            step = -1 if shifted else 1
            self.focus = hotspots[(hotspots.index(spot) + step) % len(hotspots)].name


def _under(at: Point, hotspots: list[Hotspot]) -> Hotspot | None:
    there = (spot for spot in reversed(hotspots) if spot.box.collidepoint(at))
    return min(there, key=lambda spot: spot.toy, default=None)
