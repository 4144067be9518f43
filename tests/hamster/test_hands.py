"""Fingers on the screen, typing a name, and dropping a file."""

import ctypes
import json
import os
import struct
import sys

import pygame
import pytest

from common.screens.start import run_to_the_end
from common.ui import sdl
from common.ui.input.inputs import Click
from tests.games import RACE
from tests.laptop import Laptop


def finger(laptop, kind, number, pos, device=7):
    """As SDL does it: the first finger is a mouse too."""
    if number == 0 and kind != pygame.FINGERMOTION:
        down = kind == pygame.FINGERDOWN
        mouse = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        laptop.post(mouse, pos=pos, button=1, touch=True)
    laptop.send(kind, touch_id=device, finger_id=number, x=pos[0] / 1366, y=pos[1] / 700)


def test_a_tap_gets_past_a_resting_hand(laptop):
    finger(laptop, pygame.FINGERDOWN, 0, (5, 350))
    finger(laptop, pygame.FINGERDOWN, 1, laptop.where("hamster"))
    assert laptop.screen != "Home"


def test_a_tap_is_one_click_and_a_touchpad_s_finger_is_none(laptop):
    seen = []
    laptop.app.scenes.handle = seen.append
    for kind in pygame.FINGERDOWN, pygame.FINGERUP:
        finger(laptop, kind, 0, (683, 350))
        finger(laptop, kind, 1, (100, 100), device=-1)
    assert [event for event in seen if isinstance(event, Click)] == [Click((683, 350))]


def test_a_resting_hand_that_shifts_or_lifts_does_not_end_a_hold(laptop):
    name = next(name for name, spot in laptop.buttons.items() if spot.hold)
    finger(laptop, pygame.FINGERDOWN, 0, (5, 350))
    finger(laptop, pygame.FINGERDOWN, 1, laptop.where(name))
    finger(laptop, pygame.FINGERMOTION, 0, (9, 350))
    finger(laptop, pygame.FINGERUP, 0, (9, 350))
    laptop.wait(laptop.buttons[name].hold + 0.1)
    assert laptop.screen != "Home"


RENAMING, NEW = ("name-Lou",), ("new", "face-cow", "child")


def typing(laptop, way, text):
    laptop.welcome(Lou="child").clicks("parents", "players", "numbers", *way)
    laptop.send(pygame.TEXTINPUT, text=text)


def test_a_held_backspace_goes_on_erasing_and_keys_repeat_only_in_a_name(laptop):
    typing(laptop, RENAMING, "Louise👩\u200d👧")
    assert all(pygame.key.get_repeat())
    for _ in range(3):
        laptop.down(pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE)
    laptop.press(pygame.KSCAN_RETURN)
    assert laptop.app.family.members[0].name == "Loui" and not any(pygame.key.get_repeat())


@pytest.mark.parametrize("way", [RENAMING, NEW])
def test_closing_the_window_keeps_the_name_being_typed(laptop, way):
    typing(laptop, way, "Noor")
    laptop.send(pygame.QUIT)
    run_to_the_end(laptop.loop)
    assert Laptop(laptop.folder).app.family.members[-1].name == "Noor"


def drop(laptop, kind, what):
    library = sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    library.SDL_PushEvent(struct.pack("IIP", kind, 0, library.SDL_strdup(what)).ljust(56, b"\0"))
    laptop.wait(0.5)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such file names")
def test_a_dropped_record_opens_although_its_name_is_not_utf_8(laptop, tmp_path):
    path = tmp_path / os.fsdecode(b"Zo\xe9.json")
    path.write_text(json.dumps(RACE))
    drop(laptop, pygame.DROPTEXT, b"caf\xe9")
    assert laptop.screen == "Home"
    drop(laptop, pygame.DROPFILE, bytes(path))
    assert laptop.match.actions == RACE["actions"]
    path.write_text("no record")
    drop(laptop, pygame.DROPFILE, bytes(path))
    laptop.picture()
    assert any("Zo.json" in text for text in laptop.texts)
