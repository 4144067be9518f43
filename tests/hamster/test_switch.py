"""Lou has a switch, and Max has keys."""

from dataclasses import replace

import pygame
import pytest

from common.match import Match
from common.players import with_own_chickens
from common.ui.input.pads import PadPress
from hamster.keys.controls import SWITCH, Controls
from hamster.keys.switches import presser
from hamster.record import RULES, TOGETHER
from hamster.rules import COLOURS, Setup
from hamster.table.view import View
from hamster.twists.together.rules import Together
from tests.bench.people import EIGHT, FOUR
from tests.bench.switch_player import her_share
from tests.common.screens.test_look import faults
from tests.games import NAMES
from tests.hamster.test_hands_free import slap_with_switch
from tests.hands_free import Gamepad, OneSwitch
from tests.laptop import Laptop

PLAIN = Setup(1, 1, False)


def seated(laptop, rules=RULES, setup=PLAIN, his=""):
    lou, max_ = laptop.welcome(Lou="child", Max="child").app.family.members
    laptop.app.family.of(lou).switch = True
    laptop.app.save()
    return laptop.sit(Match(rules, (lou, replace(max_, device=his)), setup))


def thrown(laptop, dice=("blue",) * 3):
    laptop.scene.next_dice = lambda: dice
    laptop.throw()
    return laptop


def winners(match):
    return [events[0].winner for _, events in match.history()]


def test_his_slap_is_hidden_until_she_has_chosen_and_she_can_still_be_first(laptop):
    thrown(seated(laptop)).wait(4)
    laptop.slap(1)
    laptop.wait(0.8)
    assert laptop.scene.rolling and "slap" not in laptop.heard
    assert not View(laptop.frame, laptop.scene).hands.landed("blue")
    slap_with_switch(laptop)
    assert winners(laptop.match) == [0]
    (saved,) = laptop.saved("*")
    assert saved.actions == laptop.match.actions and winners(saved) == [0]
    later = Laptop(laptop.folder).sit(saved)
    slap_with_switch(thrown(later))
    later.wait(1)
    assert winners(later.match) == [0, 0]


def test_a_missed_lap_costs_her_the_round(laptop):
    thrown(seated(laptop)).wait(4)
    laptop.slap(1)
    laptop.wait(3)
    slap_with_switch(laptop)
    assert winners(laptop.match) == [1]


def test_a_wrong_card_is_wrong_and_nobody_is_waited_for_for_ever(laptop):
    slap_with_switch(thrown(seated(laptop)), "red")
    laptop.wait(16)
    thrown(laptop).slap(1)
    laptop.wait(21)
    assert winners(laptop.match) == [None, 1]


def test_a_pause_before_she_has_chosen_voids_the_roll(laptop):
    thrown(seated(laptop)).slap(1)
    match = laptop.match
    laptop.press(pygame.KSCAN_ESCAPE)
    assert laptop.screen == "Pause" and not match.actions


def test_his_mouse_is_no_switch_but_nobody_s_gamepad_is(laptop):
    thrown(seated(laptop, his="pointer")).click("green")
    Gamepad(laptop).press()
    laptop.wait(0.6)
    (roll,) = laptop.match.actions
    assert {(slap.player, slap.card) for slap in roll.slaps} == {(1, "green"), (0, "red")}


def test_of_two_switches_one_steps_and_a_tremor_does_not(laptop):
    laptop.app.set("two_switches", True)
    thrown(seated(laptop), ("yellow",) * 3).wait(5)
    laptop.press(pygame.KSCAN_SPACE, pygame.KSCAN_SPACE, pygame.KSCAN_RETURN)
    laptop.wait(0.6)
    laptop.press(pygame.KSCAN_RETURN)
    laptop.wait(1)
    assert winners(laptop.match) == [0]


@pytest.mark.parametrize(("seats", "two"), [(2, False), (2, True), (6, False)])
def test_two_switch_players_race_on_one_ring_with_space_and_enter(tmp_path, seats, two):
    laptop = Laptop(tmp_path, "fr").welcome(**dict.fromkeys(NAMES[:seats], "child"))
    family, laptop.app.settings.two_switches = laptop.app.family.members, two
    for member in family[:2]:
        laptop.app.family.of(member).switch = True
    laptop.sit(Match(RULES, with_own_chickens(family), PLAIN)).scene.next_dice = lambda: (
        ("yellow",) * 3
    )
    laptop.scene.roll()
    laptop.until(lambda: laptop.scene.scanning and laptop.scene.scanning.ring.on == "yellow")
    assert not list(faults(laptop.frame))
    laptop.press(pygame.KSCAN_RETURN, pygame.KSCAN_SPACE)
    assert {(hand.player, hand.card) for hand in laptop.scene.round.judge.hands} == {
        (0, "yellow"),
        (1, "yellow"),
    }
    laptop.wait(2)
    assert winners(laptop.match) in ([0], [1])


def test_two_gamepads_are_two_switches(laptop):
    lou, max_ = laptop.welcome(Lou="child", Max="child").app.family.members
    controls = [Controls((), SWITCH)] * 2
    presses = [PadPress(pad, "down") for pad in ("pad0", "pad1")]
    assert [presser(p, [0, 1], (lou, max_), controls, ["pad0", "pad1"]) for p in presses] == [0, 1]


@pytest.mark.parametrize("speaks", [False, True])
def test_the_narrator_can_name_the_card_that_the_ring_is_on(laptop, speaks):
    laptop.app.set("ring_speaks", speaks)
    thrown(seated(laptop)).wait(5)
    named = [line for line in laptop.said if line.startswith("colour.")]
    assert named == [f"colour.{colour}" for colour in COLOURS] * speaks


def test_the_cat_leaves_her_a_lap_more_and_him_none(laptop):
    seated(laptop, TOGETHER, Setup(0, 1, False, twists=(Together((2000, 2000)),)))
    laptop.scene.next_dice = lambda: ("blue",) * 3
    OneSwitch(laptop).choose("dice")
    laptop.until(lambda: laptop.scene.scanning)
    slap_with_switch(laptop)
    thrown(laptop).wait(2)
    assert winners(laptop.match) == [0, None]


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
def test_the_ring_begins_on_the_first_card_and_between_rolls_visits_none(tmp_path, size):
    laptop = seated(Laptop(tmp_path, "fr", size))
    assert not any(laptop.buttons[card].reach for card in COLOURS)
    assert thrown(laptop).scene.scanning.ring.on == COLOURS[0]
    assert not list(faults(laptop.frame))


@pytest.mark.parametrize("person", [FOUR, EIGHT])
def test_a_simulated_switch_player_wins_about_half_against_her_equal(person):
    assert 0.4 <= her_share(person, 1.4, 150) <= 0.6
    assert her_share(person, 1.4, 30, made_up=False) < 0.2
