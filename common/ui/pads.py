"""Gamepads. The four face buttons and the direction pad both give one of four ways."""

from dataclasses import dataclass

import pygame

from common.players import PADS

FACE_BUTTONS = {0: "down", 1: "right", 2: "left", 3: "up"}
PAD_BUTTONS = {11: "up", 12: "down", 13: "left", 14: "right"}
"""On PlayStation and Switch controllers the direction pad is buttons, and there is no hat."""
HAT = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}


@dataclass(frozen=True)
class PadPress:
    pad: str
    way: str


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
                self._let_go(pad)
                return Plugged(pad, present=False)
            case pygame.JOYBUTTONDOWN:
                hatless = not self._open[device].get_numhats()
                ways = FACE_BUTTONS | PAD_BUTTONS if hatless else FACE_BUTTONS
                return self._press(pad, ways.get(event.button))
            case pygame.JOYHATMOTION if event.value == (0, 0):
                self._hats_off_centre.discard(device)
                self._let_go(pad)
            # A thumb that rolls through a diagonal is still one press.
            case pygame.JOYHATMOTION if event.value in HAT and device not in self._hats_off_centre:
                self._hats_off_centre.add(device)
                return self._press(pad, HAT[event.value])
            case pygame.JOYBUTTONUP:
                self._let_go(pad)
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
        return Plugged(pad, present=True)

    def _press(self, pad: str, way: str | None) -> PadPress | None:
        if way is None:
            return None
        self.held.add(PadPress(pad, way))
        return PadPress(pad, way)

    def _let_go(self, pad: str) -> None:
        self.held = {press for press in self.held if press.pad != pad}
