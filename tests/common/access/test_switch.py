"""One switch, two switches, a gamepad, and the ring that they move."""

from dataclasses import replace
from itertools import chain, combinations, product

import pygame
import pytest

from common.match import Match
from common.ui.audio.microphone import Microphone
from common.ui.input.inputs import Press
from common.ui.input.keyboard import ARROWS
from common.ui.parts.buttons import Buttons
from common.ui.switch import GIVES_WAY
from tests.common.garden.test_garden import visit
from tests.common.screens.test_speech import word
from tests.games import earn_eggs, race
from tests.hands_free import Gamepad, OneSwitch
from tests.laptop import Laptop


def ring_goes(laptop, seconds):
    seen = []
    for _ in range(round(seconds * 10)):
        if (ringed := OneSwitch(laptop).ringed) not in seen[-1:]:
            seen.append(ringed)
        laptop.wait(0.1)
    return seen


@pytest.fixture
def table(laptop):
    laptop.welcome(Lou="child", Mamie="grown").clicks(
        "parents", "screen", "access", "numbers", "switch-Lou"
    )
    return laptop.sit(race(0, 12))


def test_the_ring_steps_over_rows_and_then_tiles_at_the_parent_s_pace(table):
    rows = [[f"tile-{4 * row + n}" for n in range(4)] for row in range(3)]
    assert ring_goes(table, 6) == [*rows, ["pause"]]
    OneSwitch(table).choose("tile-6")
    assert table.match.actions == [6]
    later = Laptop(table.folder)
    later.send(pygame.MOUSEMOTION, pos=(9, 300), rel=(1, 1), buttons=(0, 0, 0))
    later.clicks("parents", "screen", "access", "numbers", "ring-snail", "ring-snail")
    assert ring_goes(later.sit(race(0, 12)), 6) == rows[:2]


@pytest.mark.parametrize(
    "press",
    [
        lambda laptop: laptop.press(pygame.KSCAN_RETURN),
        lambda laptop: laptop.send(pygame.MOUSEBUTTONDOWN, pos=laptop.where("pause"), button=3),
        lambda laptop: Gamepad(laptop).press("left"),
    ],
)
def test_anything_chooses_and_a_second_press_within_half_a_second_does_not(table, press):
    press(table)
    table.wait(0.3)
    press(table)
    assert not table.match.actions
    table.wait(0.3)
    press(table)
    assert table.match.actions == [0]


def test_she_scans_on_her_turn_and_her_brother_clicks_on_his(table):
    OneSwitch(table).choose("tile-0")
    table.wait(3)
    assert not OneSwitch(table).ringed
    table.click("tile-9")
    table.wait(3)
    assert table.match.actions == [0, 9] and OneSwitch(table).ringed


def test_on_a_shared_screen_the_ring_gives_way_to_a_mouse_that_moves(table):
    table.app.scenes.home()
    table.wait(GIVES_WAY)  # the parent has just used the mouse
    assert OneSwitch(table).ringed
    table.send(pygame.MOUSEMOTION, pos=table.where("hamster"), rel=(1, 1), buttons=(0, 0, 0))
    table.click("hamster")
    assert table.screen == "BurrowSetup" and not OneSwitch(table).ringed


def test_with_two_switches_one_steps_and_one_chooses(table):
    table.app.set("two_switches", True)
    table.sit(race(0, 12))
    for key in "SPACE", "RETURN", "SPACE", "SPACE", "RETURN":
        table.wait(5)
        table.press(getattr(pygame, f"KSCAN_{key}"))
    assert table.match.actions == [6]


def test_a_ring_that_nobody_answers_comes_to_rest_and_the_next_press_only_wakes_it(table):
    table.wait(60)
    assert len(ring_goes(table, 5)) == 1
    OneSwitch(table).press()
    assert len(ring_goes(table, 5)) > 1 and not table.match.actions


def test_the_narrator_can_name_where_the_ring_is(table):
    table.app.set("ring_speaks", True)
    table.listen(0)
    OneSwitch(table).choose("tile-5")
    assert [line for line in table.said if line.startswith(("row", "number"))] == [
        "row.2",
        "number.5",
        "number.6",
        "number.6",  # once more as it is turned
    ]


def test_the_ring_starts_on_a_lit_tile_and_visits_no_dark_tile_card_or_toy(laptop):
    plain = race(0, 12)
    laptop.sit(Match(plain.rules, plain.players, replace(plain.setup, lit=((1, 7),))))
    visited = []
    for _ in range(4):
        laptop.press(pygame.KSCAN_TAB)
        visited.append(Gamepad(laptop).ringed)
    assert visited == ["tile-1", "tile-7", "pause", "tile-1"]


def test_a_gamepad_works_the_menus(laptop):
    for name in "jakkiebak", "play", "skip", "tile-6":
        Gamepad(laptop).choose(name)
    assert laptop.match.actions == [6]


def test_a_second_click_or_a_gamepad_asks_the_four_numbers_in_place_of_a_hold(laptop):
    for pause in 0.1, 0.1, 5, 0.8, 0:
        assert laptop.screen == "Home"
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            laptop.send(kind, pos=laptop.where("parents"), button=1)
        laptop.wait(pause)
    laptop.wait(0.5)
    laptop.clicks("numbers")
    assert laptop.screen == "ParentsCorner"
    for name in "done", "quit":
        Gamepad(laptop).choose(name)
    for digit in laptop.scene.code:
        assert laptop.app.running
        Gamepad(laptop).choose(f"digit-{digit}")
    assert not laptop.app.running


@pytest.mark.parametrize("egg", [False, True])
def test_she_can_visit_her_brother_s_garden_and_leave_it(laptop, egg):
    lou, sam = laptop.welcome(Lou="child", Sam="child").app.family.members
    earn_eggs(laptop.app.family.of(sam), 1)
    laptop.app.family.of(lou).switch = True
    for name in f"garden-{sam.id}", *["egg", "done"] * egg, "back":
        OneSwitch(laptop).choose(name)
    assert laptop.screen == "Home"


@pytest.mark.parametrize("kind", [OneSwitch, Gamepad])
def test_a_name_can_be_recorded_without_holding_anything(laptop, monkeypatch, kind):
    stop = Microphone.stop
    monkeypatch.setattr(Microphone, "stop", lambda self: (stop(self), word(3000))[1])
    laptop.welcome(Lou="child").clicks("parents", "sounds", "voices", "numbers")
    laptop.app.one_switch = kind is OneSwitch
    laptop.wait(GIVES_WAY)
    kind(laptop).choose("record")
    assert laptop.scene.microphone.listening
    kind(laptop).choose("keep")
    laptop.saved()
    assert list(laptop.folder.glob("voices/names/*.wav"))


def test_she_can_join_the_family_with_the_space_bar_alone(laptop):
    laptop.app.one_switch = True
    for name in "jakkiebak", "new", "face-cow", "child", "done":
        OneSwitch(laptop).choose(name)
        if laptop.scene.typing:
            laptop.send(pygame.TEXTINPUT, text=" ")
    assert [(m.face, m.name) for m in laptop.app.family.members] == [("cow", "")]


def test_a_parent_can_type_a_space_in_a_name_beside_a_switch(laptop):
    laptop.app.one_switch = True
    for name in "jakkiebak", "new", "face-cow", "child":
        OneSwitch(laptop).choose(name)
    laptop.send(pygame.TEXTINPUT, text="Oma")
    laptop.wait(0.6)
    laptop.press(pygame.KSCAN_SPACE)
    laptop.send(pygame.TEXTINPUT, text=" Lies")
    assert laptop.scene.typing and any("Oma Lies" in text for text in laptop.texts)


def test_in_her_brother_s_garden_she_has_time_to_put_a_thing_down(laptop):
    lou = laptop.welcome(Sam="little", Lou="child").app.family.members[1]
    laptop.app.family.of(lou).switch = True
    laptop.wait(0.1)
    visit(laptop, ["pony"])
    OneSwitch(laptop).choose("poke-pony")
    laptop.wait(20)
    assert laptop.scene.held


def test_the_arrows_reach_every_lit_tile_from_any_other(laptop):
    spots = laptop.sit(race(0, 12)).buttons
    tiles = [spots[f"tile-{n}"] for n in range(12)]
    for lit in chain.from_iterable(combinations(tiles, count) for count in range(2, 7)):
        offered, leads_to = [*lit, spots["pause"]], {}
        for spot, arrow in product(offered, ARROWS):
            buttons = Buttons(spot.name, print, str)
            buttons.focus_shown = True
            buttons.handle(Press(arrow), offered)
            leads_to.setdefault(spot.name, {spot.name}).add(buttons.focus)
        for start, reached in leads_to.items():
            for _ in offered:
                reached = set().union(*(leads_to[name] for name in reached))
            assert len(reached) == len(offered), (start, set(leads_to) - reached, list(leads_to))
