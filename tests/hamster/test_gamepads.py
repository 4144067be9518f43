"""SDL's own virtual gamepads, so that its mappings and both kinds of its events are real."""

import ctypes
from math import inf

import pygame
import pytest

from common.app.loop import AWAKE
from common.match import Match
from common.players import POINTER, Player
from common.ui import sdl
from common.ui.input.pads import PadPress
from common.ui.switch import SwitchMode
from hamster.keys.controls import DEFAULT_KEYS
from tests.games import contest

BY_LABEL = "a:b1,b:b0,x:b3,y:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
BY_PLACE = "a:b0,b:b1,x:b2,y:b3,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"
ODD = "a:b2,b:b1,x:b3,y:b0,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
FULL = f"{ODD},leftshoulder:b4,leftx:a0,lefty:a1,rightx:a3,righty:a4,lefttrigger:a2"
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8


class Pad:
    def __init__(self, laptop, buttons, *mappings, axes=0, overheard=True):
        """SDL remembers mappings, and tells virtual pads apart by name: `buttons` is in it."""
        self.laptop, self.sdl = laptop, sdl.library()
        pygame.joystick.init()
        self.name = f"pad with {buttons}".encode()
        description = Description(1, 0, axes, buttons, 1, name=self.name)
        self.index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        guid = pygame.joystick.Joystick(self.index).get_guid()
        for mapping in mappings:
            assert self.sdl.SDL_GameControllerAddMapping(f"{guid},Pad,{mapping},".encode()) >= 0
        laptop.wait(0.1)
        self.ways = []
        if overheard:
            laptop.app.scenes.handle = lambda e: (
                isinstance(e, PadPress) and self.ways.append(e.direction)
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()
        assert not self.laptop.app.inputs.pads.present
        assert not self.laptop.app.inputs.pads.held

    def unplug(self):
        number = self.sdl.SDL_JoystickInstanceID(self.handle)
        indexes = range(pygame.joystick.get_count())
        index = next(i for i in indexes if self.sdl.SDL_JoystickGetDeviceInstanceID(i) == number)
        self.sdl.SDL_JoystickDetachVirtual(index)
        self.sdl.SDL_JoystickClose(self.handle)
        self.laptop.wait(0.1)

    def tilt(self, axis, *values):
        for value in values:
            self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, round(value * 32767))
            self.laptop.wait(0.05)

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


def table(laptop, *players):
    like = contest(len(players))
    return laptop.sit(Match(like.rules, players, like.setup)).scene


@pytest.mark.parametrize("stranger", [False, True])
def test_pads_that_come_back_in_another_order_are_the_same_players(laptop, stranger):
    def plug(model):
        return Pad(laptop, model, overheard=False)

    first, second = plug(16), plug(17)
    table(laptop, Player("Lou", device="pad0"), Player("Zoe", device="pad1"))
    first.unplug()
    second.unplug()
    others = [plug(18), plug(16)] if stranger else []  # Lou borrows one, and then finds her own
    with plug(17) as second:
        laptop.click("resume")
        laptop.throw()
        second.press(0)
        assert [hand.player for hand in laptop.scene.round.judge.hands] == [1]
        for pad in others:
            pad.unplug()


@pytest.mark.parametrize(
    "party",
    [
        [Player("Lou", age="little", device="pad0"), Player("Zoe", age="little")],
        [Player("Lou", keys=DEFAULT_KEYS[1], device="pad0"), Player("Zoe", keys=DEFAULT_KEYS[1])],
        [*[Player()] * 5, Player("Lou", device="pad0")],
        [Player()] * 6,
    ],
    ids=["the mouse", "shared keys", "a full table", "a pad that was dealt"],
)
def test_a_pad_that_drops_out_changes_nobody_else_s_controls(laptop, party):
    with Pad(laptop, 10, overheard=False):
        scene = table(laptop, *party)
        before = scene.controls
    hers = [mine.device for mine in before].index("pad0")
    assert laptop.screen == "Pause" and not scene.controls[hers].device
    assert [seat for seat, mine in enumerate(scene.controls) if mine != before[seat]] == [hers]
    with Pad(laptop, 10, overheard=False):
        assert scene.controls == before


def test_a_pad_that_is_missing_from_the_start_takes_nothing_from_the_others(laptop):
    lou, zoe = Player("Lou", age="little", device="pad0"), Player("Zoe", age="little")
    assert table(laptop, lou, zoe).controls[1].device == POINTER
    keys = DEFAULT_KEYS[0]
    lou, zoe = Player("Lou", keys=keys, device="pad0"), Player("Zoe", keys=keys)
    assert table(laptop, lou, zoe).controls[1].keys == keys


def test_a_new_pad_takes_nobody_s_keys_in_mid_game(laptop):
    before = table(laptop, *[Player()] * 6).controls
    with Pad(laptop, 10, overheard=False):
        assert laptop.scene.controls == before


@pytest.mark.parametrize("first_axis", [0, 3])
@pytest.mark.parametrize("kind", [(19,), (20, FULL)], ids=["unknown", "known"])
def test_a_stick_gives_one_way_for_each_push_and_none_for_a_tremble(laptop, kind, first_axis):
    with Pad(laptop, *kind, axes=5) as pad:
        pad.tilt(first_axis, 0.2, -0.3, 1, 0.5, 0.9, 0, -1, 0)
        pad.tilt(first_axis + 1, 1, 0, -1, 0)
        assert pad.ways == ["right", "left", "down", "up"] and not laptop.app.inputs.pads.held


@pytest.mark.parametrize("kind", [(19,), (20, FULL)], ids=["unknown", "known"])
def test_a_stick_moves_the_ring_and_a_shoulder_chooses(laptop, kind):
    with Pad(laptop, *kind, axes=5, overheard=False) as pad:
        ringed = set()
        for axis, way in (0, 1), (0, 1), (0, -1):
            pad.tilt(axis, way, 0)
            ringed.add(laptop.scene.buttons.focus)
        assert len(ringed) > 1
        laptop.scene.buttons.focus = "hamster"
        pad.press(4)
        assert laptop.screen == "BurrowSetup"


def test_a_trigger_is_one_press_and_slaps_no_card(laptop):
    with Pad(laptop, 20, FULL, axes=5, overheard=False) as pad:
        pad.tilt(2, -1)
        table(laptop, Player("Lou", device="pad0"), Player("Zoe"))
        laptop.throw()
        pad.tilt(2, 1)
        assert laptop.app.inputs.pads.held == {PadPress("pad0", "")}
        assert not laptop.scene.round.judge.hands


def test_an_unknown_pad_s_trigger_does_not_steer_from_where_it_rests(laptop):
    with Pad(laptop, 19, axes=5) as pad:
        number = pad.sdl.SDL_JoystickInstanceID(pad.handle)
        for value in -1, -0.9, 0.5, 1, -1, 1:  # a virtual axis cannot begin at an end
            laptop.send(pygame.JOYAXISMOTION, instance_id=number, axis=5, value=value)
        assert pad.ways == ["", ""]


def test_a_switch_box_steps_and_chooses_but_is_dealt_to_nobody(laptop):
    with Pad(laptop, 2, overheard=False) as box:
        assert not laptop.app.inputs.pads.present
        laptop.app.one_switch = True
        laptop.app.switch_mode = lambda scene: (SwitchMode.EXCLUSIVE, inf)  # two switches
        laptop.wait(1)
        before = laptop.app.scenes.switch_user.ringed(laptop.frame.hotspots)
        box.press(0)
        after = laptop.app.scenes.switch_user.ringed(laptop.frame.hotspots)
        assert [spot.name for spot in before] != [spot.name for spot in after]
        chosen = []
        laptop.scene.buttons.choose = chosen.append
        for _ in range(2):  # a row, and then a button
            laptop.wait(1)
            box.press(1)
        assert chosen and chosen[0].name in [spot.name for spot in after]
