"""What people do, boiled down from pygame's events."""

import ctypes
from dataclasses import dataclass, field, replace
from math import dist, inf

import pygame

from common.ui import sdl
from common.ui.input.keyboard import Caps
from common.ui.input.pads import PadPress, Pads, Plugged
from common.ui.motion import Point

DOUBLE_CLICK = 0.4
DOUBLE_CLICK_REACH = 24
WHEEL = (4, 5)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_FINGER = (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP)


@dataclass(frozen=True)
class Click:
    at: Point
    again: bool = False
    """The second half of a double-click."""
    second: bool = field(default=False, compare=False)
    """True for any mouse button but the first."""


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
class Composing:
    text: str
    """What an input method is still putting together. It comes as `Typed` once that is done."""


@dataclass(frozen=True)
class Erase:
    pass


Input = Click | Hover | Press | Release | Typed | Composing | Erase | PadPress | Plugged


class Inputs:
    def __init__(self) -> None:
        self.caps = Caps()
        self.pads = Pads()
        self.held: set[int] = set()
        self._last_click: tuple[float, Point] = (-inf, (0, 0))
        self._finger: tuple[int, int] | None = None

    def read(self, event: pygame.Event, now: float, points: float, stage: Point) -> Input | None:
        """`points` is the number of stage points in one of the window's own.

        Every finger is read. SDL makes a mouse of the first only,
        which may belong to a resting hand.
        """
        if event.type in _FINGER:
            return self._touch(event, now, stage)
        if event.type in _MOUSE and getattr(event, "touch", False):
            return None
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover((event.pos[0] * points, event.pos[1] * points))
            case pygame.MOUSEBUTTONDOWN if event.button not in WHEEL:
                click = self._click((event.pos[0] * points, event.pos[1] * points), now)
                return replace(click, second=event.button != pygame.BUTTON_LEFT)
            case pygame.MOUSEBUTTONUP if event.button not in WHEEL:
                return Release(None)
            case pygame.KEYDOWN if event.scancode not in self.held:
                self.held.add(event.scancode)
                self.caps.learn(event.scancode, event.key)
                if event.key == pygame.K_BACKSPACE:
                    return Erase()
                return Press(event.scancode, bool(event.mod & pygame.KMOD_SHIFT))
            case pygame.KEYDOWN if event.key == pygame.K_BACKSPACE:  # it repeats in a name
                return Erase()
            case pygame.KEYUP:
                self.held.discard(event.scancode)
                return Release(event.scancode)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.KEYMAPCHANGED:
                self.caps.read_layout()
        if self.pads.pauses(event):
            return Press(pygame.KSCAN_ESCAPE)
        return self.pads.read(event)

    def forget_held(self) -> None:
        self.held.clear()
        self.pads.forget_held()

    def _touch(self, event: pygame.Event, now: float, stage: Point) -> Input | None:
        """The newest finger is the pointer."""
        finger, at = (event.touch_id, event.finger_id), (event.x * stage[0], event.y * stage[1])
        if event.type == pygame.FINGERDOWN and _is_screen(event.touch_id):
            self._finger = finger
            return self._click(at, now)
        if finger != self._finger:
            return None
        if event.type == pygame.FINGERMOTION:
            return Hover(at)
        self._finger = None
        return Release(None)

    def _click(self, at: Point, now: float) -> Click:
        when, where = self._last_click
        if now - when < DOUBLE_CLICK and dist(at, where) < DOUBLE_CLICK_REACH:
            return Click(at, again=True)
        self._last_click = now, at
        return Click(at)


def _is_screen(device: int) -> bool:
    """A touchpad reports fingers too. On a Mac, SDL gives it the mouse's number, -1."""
    return device != -1 and sdl.library().SDL_GetTouchDeviceType(ctypes.c_int64(device)) <= 0
