"""What people do, boiled down from pygame's events."""

from dataclasses import dataclass
from math import dist, inf

import pygame

from common.ui.keyboard import Caps
from common.ui.motion import Point
from common.ui.pads import PadPress, Pads, Plugged

DOUBLE_CLICK = 0.4
DOUBLE_CLICK_REACH = 24
WHEEL = (4, 5)


@dataclass(frozen=True)
class Click:
    at: Point
    again: bool = False
    """The second half of a double-click."""


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Press:
    key: int
    shifted: bool = False


@dataclass(frozen=True)
class Release:
    key: int | None
    """None for a mouse button."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Erase:
    pass


Input = Click | Hover | Press | Release | Typed | Erase | PadPress | Plugged


class Inputs:
    def __init__(self) -> None:
        self.caps = Caps()
        self.pads = Pads()
        self.held: set[int] = set()
        self._last_click: tuple[float, Point] = (-inf, (0, 0))

    def read(self, event: pygame.Event, now: float, points: float) -> Input | None:
        """`points` is the number of stage points in one of the window's own."""
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover((event.pos[0] * points, event.pos[1] * points))
            # A tap arrives as a finger event and as a mouse event: only the latter is read.
            case pygame.MOUSEBUTTONDOWN if event.button not in WHEEL:
                return self._click((event.pos[0] * points, event.pos[1] * points), now)
            case pygame.MOUSEBUTTONUP if event.button not in WHEEL:
                return Release(None)
            case pygame.KEYDOWN if event.scancode not in self.held:
                self.held.add(event.scancode)
                self.caps.learn(event.scancode, event.key)
                if event.key == pygame.K_BACKSPACE:
                    return Erase()
                return Press(event.scancode, bool(event.mod & pygame.KMOD_SHIFT))
            case pygame.KEYUP:
                self.held.discard(event.scancode)
                return Release(event.scancode)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYMAPCHANGED:
                self.caps.read_layout()
        return self.pads.read(event)

    def forget_held(self) -> None:
        self.held.clear()
        self.pads.held.clear()

    def _click(self, at: Point, now: float) -> Click:
        when, where = self._last_click
        if now - when < DOUBLE_CLICK and dist(at, where) < DOUBLE_CLICK_REACH:
            return Click(at, again=True)
        self._last_click = now, at
        return Click(at)
