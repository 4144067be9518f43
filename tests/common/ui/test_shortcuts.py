"""The system's keys for full screen and quitting."""

import sys

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_NUM
from pygame import KMOD_LALT as ALT
from pygame import KMOD_LCTRL as CTRL
from pygame import KMOD_LGUI as CMD

from common.app.loop import Loop
from tests.games import contest

Q, W, F = (pygame.KSCAN_Q, ord("q")), (pygame.KSCAN_W, ord("w")), (pygame.KSCAN_F, ord("f"))
ENTER, ESCAPE = (pygame.KSCAN_RETURN, 13), (pygame.KSCAN_ESCAPE, 27)
F4, F11 = (pygame.KSCAN_F4, pygame.K_F4), (pygame.KSCAN_F11, pygame.K_F11)


def as_a_mac(laptop):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        laptop.loop = Loop(laptop.app, laptop.window, lambda: laptop.time, lambda: laptop.time)


def outcome(laptop, key, mod=0):
    before = laptop.app.fullscreen
    laptop.down(*key, mod)
    laptop.down(*key, mod)  # it repeats while a name is typed
    laptop.up(key[0])
    return "quit" if not laptop.app.running else "full" if laptop.app.fullscreen != before else ""


@pytest.mark.parametrize(
    ("key", "mod", "expected"),
    [
        (F11, 0, "full"),
        (ENTER, ALT | KMOD_NUM, "full"),
        (F4, ALT, "quit"),
        (Q, CTRL | KMOD_CAPS, "quit"),
        ((pygame.KSCAN_A, ord("q")), CTRL, "quit"),
        ((pygame.KSCAN_Q, ord("й")), CTRL, "quit"),
        ((pygame.KSCAN_Q, ord("a")), CTRL, ""),
        (Q, CTRL | ALT, ""),  # AltGr, for an @
        (W, CTRL, ""),
        *[(key, 0, "") for key in (Q, W, F, F4, ENTER, ESCAPE)],
    ],
)
def test_the_keys_of_every_system(laptop, key, mod, expected):
    assert outcome(laptop, key, mod) == expected


@pytest.mark.parametrize(
    ("key", "mod", "expected"), [(F, CTRL | CMD, "full"), (Q, CMD, "quit"), (F, CMD, "")]
)
def test_the_keys_of_a_mac(laptop, key, mod, expected):
    as_a_mac(laptop)
    assert outcome(laptop, key, mod) == expected


def test_drumming_with_a_palm_on_ctrl_does_not_quit(laptop):
    for key in W, Q, Q, F, Q:
        assert not outcome(laptop, key, CTRL)
        laptop.wait(0.4)
    laptop.wait(1)
    assert outcome(laptop, Q, CTRL) == "quit"


def test_at_a_slapping_table_game_keys_only_slap_until_it_is_paused(laptop):
    laptop.sit(contest()).throw()
    assert not outcome(laptop, Q, CTRL) and laptop.scene.round.judge.hands
    laptop.slap(1)
    for key, mod in (Q, CTRL), (ENTER, ALT):
        laptop.wait(2)
        assert not outcome(laptop, key, mod)
    laptop.wait(2)
    assert outcome(laptop, F11) == "full"
    outcome(laptop, ESCAPE)
    assert outcome(laptop, Q, CTRL) == "quit"


@pytest.mark.parametrize("key", [Q, W])
def test_a_mac_s_menu_cannot_quit_on_a_slap_but_can_on_a_click(laptop, key):
    as_a_mac(laptop)
    laptop.sit(contest()).throw()
    laptop.down(*key, CMD)
    laptop.send(pygame.WINDOWCLOSE)
    laptop.send(pygame.QUIT)
    laptop.up(key[0])
    assert laptop.app.running
    laptop.send(pygame.QUIT)
    assert not laptop.app.running
