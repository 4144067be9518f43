"""One gamepad. Its face buttons, direction pad and sticks each give one of four ways."""

from math import hypot
from typing import TYPE_CHECKING, NamedTuple

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

FACE_BUTTONS = {0: "down", 1: "right", 2: "left", 3: "up"}
"""SDL numbers the buttons of a pad that it knows like this. For any other it is a guess."""
BOX_BUTTONS = {0: "left", 1: "right"}
"""Of a switch box's two switches, the first steps and the second chooses."""
PAD_BUTTONS = {11: "up", 12: "down", 13: "left", 14: "right"}
"""The direction pad, where SDL knows the pad or it has no hat."""
MENU_BUTTONS = (4, 6)
RAW_MENU_BUTTONS = (6, 7, 8, 9)
"""Where Back and Start usually are on a pad that SDL does not know."""
HAT = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}
PUSHED, LET_GO = 0.6, 0.35
"""How far a stick or a trigger must go to count, and how far back before it counts again."""
STRAIGHT = 1.3
"""A stick is pushed one way if it leans this many times further that way than across."""
_CENTRE = "centre"


class Push(NamedTuple):
    direction: str
    """Empty for a button that has no way, such as a shoulder or a trigger."""
    steers: bool = False


class Pad:
    def __init__(self, index: int, device: pygame.joystick.JoystickType) -> None:
        self._device, self._known = device, _known_pad(index)
        self.is_box = device.get_numbuttons() < len(FACE_BUTTONS)
        """Whether it is a switch box, with too few buttons for four cards."""
        self.held: set[str] = set()
        self._off_centre: set[object] = set()
        self._axes: dict[int, float] = {}
        self._rests: dict[int, float] = {}

    def pauses(self, event: pygame.Event) -> bool:
        if self._known:
            return event.type == pygame.CONTROLLERBUTTONDOWN and event.button in MENU_BUTTONS
        return event.type == pygame.JOYBUTTONDOWN and event.button in RAW_MENU_BUTTONS

    def read(self, event: pygame.Event) -> Push | None:
        """A pad that SDL knows sends each press twice: by its place, and with a raw number."""
        push = self._read_known(event, self._known) if self._known else self._read_raw(event)
        if push:
            self.held.add(push.direction)
        return push

    def _read_known(self, event: pygame.Event, known: "Controller") -> Push | None:
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in PAD_BUTTONS
            ):
                ways = [
                    direction
                    for button, direction in PAD_BUTTONS.items()
                    if (down if button == event.button else _is_down(known, button))
                ]
                return self._steer("hat", None if ways[1:] else ways[0] if ways else _CENTRE)
            case pygame.CONTROLLERBUTTONDOWN:
                return Push(FACE_BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self.held.clear()
            case pygame.CONTROLLERAXISMOTION:
                self._axes[event.axis] = travel = event.value / 32767
                if event.axis >= pygame.CONTROLLER_AXIS_TRIGGERLEFT:
                    return self._trigger(event.axis, travel)
                return self._stick(event.axis - event.axis % 2)
        return None

    def _read_raw(self, event: pygame.Event) -> Push | None:
        match event.type:
            case pygame.JOYBUTTONDOWN:
                if event.button in PAD_BUTTONS and not self._device.get_numhats():
                    return Push(PAD_BUTTONS[event.button], steers=True)
                return Push((BOX_BUTTONS if self.is_box else FACE_BUTTONS).get(event.button, ""))
            case pygame.JOYBUTTONUP:
                self.held.clear()
            case pygame.JOYHATMOTION:
                return self._steer(
                    "hat", _CENTRE if event.value == (0, 0) else HAT.get(event.value)
                )
            case pygame.JOYAXISMOTION:
                return self._read_raw_axis(event.axis, event.value)
        return None

    def _read_raw_axis(self, axis: int, value: float) -> Push | None:
        """The first two axes steer, as do the last two. One that rests at an end is a trigger."""
        rest = self._rests.setdefault(axis, value)  # SDL begins with where it found the axis
        if axis > 1 and abs(rest) > PUSHED:
            return self._trigger(axis, abs(value - rest) / 2)
        self._axes[axis] = value
        first = 0 if axis < 2 else max(2, self._device.get_numaxes() - 2)
        return self._stick(first) if axis >= first else None

    def _stick(self, first_axis: int) -> Push | None:
        x, y = self._axes.get(first_axis, 0), self._axes.get(first_axis + 1, 0)
        direction = _CENTRE if hypot(x, y) < LET_GO else None
        if abs(x) > max(PUSHED, STRAIGHT * abs(y)):
            direction = "right" if x > 0 else "left"
        elif abs(y) > max(PUSHED, STRAIGHT * abs(x)):
            direction = "down" if y > 0 else "up"
        return self._steer(("stick", first_axis), direction)

    def _trigger(self, axis: int, travel: float) -> Push | None:
        direction = "" if travel > PUSHED else _CENTRE if travel < LET_GO else None
        return self._steer(("trigger", axis), direction)

    def _steer(self, part: object, direction: str | None) -> Push | None:
        """A diagonal is no direction, and a thumb that rolls through one is still one press."""
        if direction == _CENTRE:
            if part in self._off_centre:
                self._off_centre.remove(part)
                self.held.clear()
        elif direction is not None and part not in self._off_centre:
            self._off_centre.add(part)
            return Push(direction, steers=bool(direction))
        return None


def _is_down(known: "Controller", button: int) -> bool:
    return known.attached() and known.get_button(button)


def _known_pad(index: int) -> "Controller | None":
    """The pad, if SDL knows where its buttons lie."""
    from pygame._sdl2 import controller  # only those who have a pad wait for SDL's list of them

    try:
        controller.init()
        return controller.Controller(index) if controller.is_controller(index) else None
    except pygame.error:
        return None
