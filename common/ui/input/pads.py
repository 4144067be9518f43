"""Gamepads. The four face buttons and the direction pad both give one of four ways."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pygame

from common.players import PADS

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

FACE_BUTTONS = {0: "down", 1: "right", 2: "left", 3: "up"}
"""SDL numbers the buttons of a pad that it knows like this. For any other it is a guess."""
PAD_BUTTONS = {11: "up", 12: "down", 13: "left", 14: "right"}
"""The direction pad, where SDL knows the pad or it has no hat."""
MENU_BUTTONS = (4, 6)
RAW_MENU_BUTTONS = (6, 7, 8, 9)
"""Where Back and Start usually are on a pad that SDL does not know."""
HAT = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}
_CENTRE = "centre"


@dataclass(frozen=True)
class PadPress:
    pad: str
    direction: str
    steers: bool = field(default=False, compare=False)
    """Whether the press came from the direction pad."""


@dataclass(frozen=True)
class Plugged:
    pad: str
    present: bool


class Pads:
    """A pad takes the first free name, so one that is plugged back in is the same player's."""

    def __init__(self) -> None:
        self.held: set[PadPress] = set()
        self._names: dict[int, str] = {}
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._known: dict[int, Controller] = {}
        self._hats_off_centre: set[int] = set()

    @property
    def present(self) -> list[str]:
        return sorted(self._names.values())

    def read(self, event: pygame.Event) -> PadPress | Plugged | None:
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug_in(event.device_index)
        device = getattr(event, "instance_id", -1)
        if (pad := self._names.get(device)) is None:
            return None
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._names[device], self._open[device]
                self._known.pop(device, None)
                self._steer(device, _CENTRE, pad)
                return Plugged(pad, present=False)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if device in self._known:
                return self._read_known(event, device, pad)
            case _ if device in self._known:  # each of its presses also comes with a raw number
                return None
            case pygame.JOYBUTTONDOWN:
                hatless = not self._open[device].get_numhats()
                ways = FACE_BUTTONS | PAD_BUTTONS if hatless else FACE_BUTTONS
                return self._press(pad, ways.get(event.button), event.button in PAD_BUTTONS)
            case pygame.JOYHATMOTION:
                direction = _CENTRE if event.value == (0, 0) else HAT.get(event.value)
                return self._steer(device, direction, pad)
            case pygame.JOYBUTTONUP:
                self._let_go(pad)
        return None

    def pauses(self, event: pygame.Event) -> bool:
        """Start and Back stand for Escape."""
        device = getattr(event, "instance_id", -1)
        if device in self._known:
            return event.type == pygame.CONTROLLERBUTTONDOWN and event.button in MENU_BUTTONS
        return (
            device in self._names
            and event.type == pygame.JOYBUTTONDOWN
            and event.button in RAW_MENU_BUTTONS
        )

    def _read_known(self, event: pygame.Event, device: int, pad: str) -> PadPress | None:
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        if event.button in PAD_BUTTONS:
            ways = [
                direction
                for button, direction in PAD_BUTTONS.items()
                if (down if button == event.button else self._is_down(device, button))
            ]
            return self._steer(device, None if ways[1:] else ways[0] if ways else _CENTRE, pad)
        if down:
            return self._press(pad, FACE_BUTTONS.get(event.button))
        self._let_go(pad)
        return None

    def _is_down(self, device: int, button: int) -> bool:
        return self._known[device].attached() and self._known[device].get_button(button)

    def _steer(self, device: int, direction: str | None, pad: str) -> PadPress | None:
        """A diagonal is no direction, and a thumb that rolls through one is still one press."""
        if direction == _CENTRE:
            self._hats_off_centre.discard(device)
            self._let_go(pad)
        elif direction and device not in self._hats_off_centre:
            self._hats_off_centre.add(device)
            return self._press(pad, direction, steers=True)
        return None

    def _plug_in(self, index: int) -> Plugged | None:
        try:
            device = pygame.joystick.Joystick(index)
        except pygame.error:  # gone again already
            return None
        pad = next((name for name in PADS if name not in self._names.values()), None)
        if pad is None or device.get_instance_id() in self._names:
            return None
        if device.get_numbuttons() < len(FACE_BUTTONS):  # some laptops list their tilt sensor
            return None
        self._names[device.get_instance_id()] = pad
        self._open[device.get_instance_id()] = device
        if known := _known_pad(index):
            self._known[device.get_instance_id()] = known
        return Plugged(pad, present=True)

    def _press(self, pad: str, direction: str | None, steers: bool = False) -> PadPress | None:
        if direction is None:
            return None
        self.held.add(PadPress(pad, direction))
        return PadPress(pad, direction, steers)

    def _let_go(self, pad: str) -> None:
        self.held = {press for press in self.held if press.pad != pad}


def _known_pad(index: int) -> "Controller | None":
    """The pad, if SDL knows where its buttons lie."""
    from pygame._sdl2 import controller  # only those who have a pad wait for SDL's list of them

    try:
        controller.init()
        return controller.Controller(index) if controller.is_controller(index) else None
    except pygame.error:
        return None
