"""SDL's own virtual gamepads, so that its mappings and both kinds of its events are real."""

import ctypes

import pygame
import pytest

from common.app.loop import AWAKE
from common.ui import sdl
from common.ui.input.pads import PadPress

BY_LABEL = "a:b1,b:b0,x:b3,y:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
BY_PLACE = "a:b0,b:b1,x:b2,y:b3,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
ODD = "a:b2,b:b1,x:b3,y:b0,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8


class Pad:
    def __init__(self, laptop, buttons, *mappings):
        """SDL remembers mappings, and tells virtual pads apart by name: `buttons` is in it."""
        self.laptop, self.sdl = laptop, sdl.library()
        pygame.joystick.init()
        self.name = f"pad with {buttons}".encode()
        description = Description(1, 0, 0, buttons, 1, name=self.name)
        self.index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        guid = pygame.joystick.Joystick(self.index).get_guid()
        for mapping in mappings:
            assert self.sdl.SDL_GameControllerAddMapping(f"{guid},Pad,{mapping},".encode()) >= 0
        laptop.wait(0.1)
        self.ways = []
        laptop.app.scenes.handle = lambda e: (
            isinstance(e, PadPress) and self.ways.append(e.direction)
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.sdl.SDL_JoystickClose(self.handle)
        self.laptop.wait(0.1)
        assert not self.laptop.app.inputs.pads.present
        assert not self.laptop.app.inputs.pads.held

    def press(self, *buttons):
        for button in buttons:
            for state in 1, 0:
                self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, state)
                self.laptop.wait(0.05)

    def steer(self, *positions):
        for position in positions:
            self.sdl.SDL_JoystickSetVirtualHat(self.handle, 0, position)
            self.laptop.wait(0.05)


class Description(ctypes.Structure):
    """An SDL_VirtualJoystickDesc."""

    _fields_ = (
        *[(name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")],
        ("ids", ctypes.c_uint16 * 3),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@pytest.mark.parametrize(
    ("model", "mappings", "ways"),
    [
        (10, [], "down right left up"),
        (11, [ODD], "up right down left"),
        (12, [BY_PLACE, BY_LABEL], "down right left up"),
    ],
    ids=["unknown", "numbered otherwise", "Nintendo's labels"],
)
def test_a_button_counts_once_and_by_its_place(laptop, model, mappings, ways):
    with Pad(laptop, model, *mappings) as pad:
        pad.press(0, 1, 2, 3, 7)
        assert pad.ways == ways.split() and not laptop.app.inputs.pads.held


@pytest.mark.parametrize("kind", [(10,), (11, ODD)], ids=["unknown", "known"])
def test_a_thumb_that_rolls_over_the_direction_pad_is_one_press(laptop, kind):
    with Pad(laptop, *kind) as pad:
        pad.steer(UP, UP | RIGHT, RIGHT, 0, DOWN | LEFT, LEFT, 0, UP | LEFT, 0, DOWN)
        assert pad.ways == ["up", "left", "down"]


def test_the_screen_stays_on_while_a_pad_is_played_and_no_longer(laptop):
    with Pad(laptop, 11, ODD) as pad:
        assert pygame.display.get_allow_screensaver()
        pad.press(0)
        laptop.wait(AWAKE - 5, step=2)
        assert not pygame.display.get_allow_screensaver()
        laptop.wait(10, step=2)
        assert pygame.display.get_allow_screensaver()
