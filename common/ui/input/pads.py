"""The gamepads and switch boxes that are plugged in, and the name that each goes by."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from common.players import PADS
from common.ui import sdl
from common.ui.input.pad import Pad


@dataclass(frozen=True)
class PadPress:
    pad: str
    direction: str
    """Empty for a button that has no way, such as a shoulder or a trigger."""
    steers: bool = field(default=False, compare=False)
    """Whether the press came from the direction pad or a stick."""


@dataclass(frozen=True)
class Plugged:
    pad: str
    present: bool


class Identity(NamedTuple):
    model: str
    serial: bytes | None
    port: bytes | None


class Pads:
    """A pad that is plugged back in gets its old name, so it is the same player's."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._open: dict[int, Pad] = {}
        self._seen: list[tuple[Identity, str]] = []

    @property
    def attached(self) -> bool:
        return bool(self._names)

    @property
    def present(self) -> list[str]:
        """The pads that can slap, which a switch box cannot."""
        boxes = {device for device, pad in self._open.items() if pad.is_box}
        return sorted(name for device, name in self._names.items() if device not in boxes)

    @property
    def held(self) -> set[PadPress]:
        return {PadPress(self._names[i], way) for i, pad in self._open.items() for way in pad.held}

    def forget_held(self) -> None:
        for pad in self._open.values():
            pad.held.clear()

    def read(self, event: pygame.Event) -> PadPress | Plugged | None:
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug_in(event.device_index)
        if (device := getattr(event, "instance_id", -1)) not in self._open:
            return None
        if event.type == pygame.JOYDEVICEREMOVED:
            del self._open[device]
            return Plugged(self._names.pop(device), present=False)
        push = self._open[device].read(event)
        return PadPress(self._names[device], *push) if push else None

    def pauses(self, event: pygame.Event) -> bool:
        """Start and Back stand for Escape."""
        pad = self._open.get(getattr(event, "instance_id", -1))
        return pad is not None and pad.pauses(event)

    def _plug_in(self, index: int) -> Plugged | None:
        try:
            device = pygame.joystick.Joystick(index)
        except pygame.error:  # gone again already
            return None
        number = device.get_instance_id()
        if number in self._names or not device.get_numbuttons():  # some laptops list a tilt sensor
            return None
        pad, identity = Pad(index, device), Identity(device.get_guid(), *sdl.marks_of_pad(number))
        if (name := self._name_for(identity, pad.is_box)) is None:
            return None
        self._names[number], self._open[number] = name, pad
        self._seen.append((identity, name))
        return Plugged(name, present=True)

    def _name_for(self, identity: Identity, is_box: bool) -> str | None:
        """Its own name if that is free. A new pad stands in for the first one that is missing.

        Switch boxes are named from the end, so that they take no player's pad."""
        free = [name for name in PADS[:: -1 if is_box else 1] if name not in self._names.values()]
        alike = [(old, name) for old, name in reversed(self._seen) if old[:2] == identity[:2]]
        own = [name for old, name in alike if old == identity] + [name for _, name in alike]
        used = {name for _, name in self._seen}
        unused = [name for name in free if alike and name not in used]
        return next((name for name in (*own, *unused, *free) if name in free), None)
