"""Any key can stand in for an arrow, Enter, Space or Escape."""

import pygame
import pytest
from pygame import KSCAN_1, KSCAN_ESCAPE, KSCAN_F7, KSCAN_K, KSCAN_RETURN, KSCAN_SPACE

from tests.games import contest, race
from tests.laptop import Laptop


def give(laptop, **keys):
    laptop.clicks("parents", "screen", "access", "numbers")
    for command, key in keys.items():
        laptop.click(f"key-{command}")
        laptop.press(key)
    assert laptop.screen == "Access"
    laptop.clicks("done", "done")
    return Laptop(laptop.folder)


def test_own_keys_steer_choose_and_pause_beside_the_usual_ones(laptop):
    later = give(laptop, right=KSCAN_K, enter=KSCAN_1, escape=KSCAN_F7).sit(race(0, 12))
    later.press(KSCAN_K, KSCAN_K, pygame.KSCAN_RIGHT, KSCAN_1)
    assert later.match.actions == [2]
    later.press(KSCAN_F7)
    assert later.screen == "Pause"


@pytest.mark.parametrize("switch", [KSCAN_SPACE, KSCAN_RETURN])
def test_a_switch_cannot_be_given_another_meaning(laptop, switch):
    later = give(laptop, left=switch)
    later.app.one_switch = True
    later.sit(race(0, 12))
    for _ in range(2):
        later.wait(0.6)
        later.press(switch)
    assert later.match.actions == [0]


@pytest.mark.parametrize("again", [{"escape": KSCAN_ESCAPE}, {"left": KSCAN_K}])
def test_a_key_is_freed_by_escape_or_by_another_use(laptop, again):
    later = give(give(laptop, escape=KSCAN_K), **again).sit(race(0, 12))
    later.press(KSCAN_K)
    assert later.screen == "Farmyard"


def test_a_key_that_slaps_goes_on_slapping_and_no_stand_in_slaps(laptop):
    later = give(laptop, escape=pygame.KSCAN_Q, left=KSCAN_K).sit(contest(4))
    later.throw()
    later.press(KSCAN_K, pygame.KSCAN_Q)
    assert [hand.player for hand in later.scene.round.judge.hands] == [0]


def test_a_letter_that_steers_can_be_typed_and_one_that_chooses_ends_the_name(laptop):
    later = give(laptop, left=KSCAN_K, enter=KSCAN_1)
    later.clicks("jakkiebak", "new", "face-cow", "child")
    for key, text in (KSCAN_K, "K"), (pygame.KSCAN_I, "im"), (KSCAN_1, "1"):
        later.down(key)
        later.send(pygame.TEXTINPUT, text=text)
        later.up(key)
    assert "Kim" in later.texts and not later.scene.typing


@pytest.mark.parametrize("command", ["enter", "space", "escape", "up"])
@pytest.mark.parametrize(("key", "letter"), [(KSCAN_K, "k"), (pygame.KSCAN_2, "é")])
def test_a_letter_that_stands_in_for_any_key_can_be_typed(laptop, command, key, letter):
    laptop.app.settings.own_keys[command] = key
    laptop.clicks("jakkiebak", "new", "face-cow", "child")
    laptop.send(pygame.TEXTINPUT, text="Zo")
    laptop.down(key)
    laptop.send(pygame.TEXTINPUT, text=letter)
    laptop.up(key)
    assert f"Zo{letter}" in laptop.texts and laptop.scene.typing
    laptop.press(pygame.KSCAN_TAB)
    assert not laptop.scene.typing


def test_a_stand_in_for_escape_gets_out_of_choosing_keys(laptop):
    later = give(laptop, escape=KSCAN_F7)
    later.clicks("hamster", "more", "keys-0", "choose")
    later.press(KSCAN_F7, KSCAN_F7)
    assert later.screen == "Details"
