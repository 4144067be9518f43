"""Frog, Mole, Boots, Snow and Ice at the table, and their lessons."""

from random import Random

import pytest

from common.app.game import Purpose
from common.app.journey import deal_stage
from common.players import Player, with_own_chickens
from common.table.clip import SHOWN
from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from jakkiebak.game import GAME
from jakkiebak.rules import tile_of
from jakkiebak.table.tiles import picture, tile_face
from tests.common.screens.test_look import faults
from tests.games import players, reopened, right_tile
from tests.hands_free import Gamepad, OneSwitch
from tests.jakkiebak.test_twists import STOP, boots, twisted
from tests.laptop import Laptop

NAMES = ("frog", "mole", "boots", "snow", "ice")


def places(laptop, drawing):
    return [sprite.centre for sprite in laptop.frame.sprites if sprite.source == drawing]


def settle(laptop):
    laptop.until(lambda: laptop.scene.ready, step=0.1)
    laptop.wait(1, 0.25)


@pytest.mark.parametrize("hands", [None, OneSwitch, Gamepad])
@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_can_be_followed_literally_and_is_short(laptop, name, hands):
    laptop.app.one_switch = hands is OneSwitch
    choose = hands(laptop).choose if hands else laptop.click
    laptop.app.scenes.push(table := GAME.teaching_table(laptop.app, players(1), name))
    began, chosen = laptop.time, []
    while laptop.scene is table:
        assert laptop.time < began + (60 if hands else 20)
        if wanted := laptop.wanted:
            laptop.wait(1.6, 0.4)
            assert hands or places(laptop, art.load("pointer"))
            chosen.append(wanted)
            choose(wanted)
        laptop.wait(0.2, 0.2)
    assert chosen and f"twist.{name}" in laptop.said
    assert table.match.state.positions[0] == (1 if name in ("mole", "ice") else 2)


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
def test_the_tables_and_lessons_are_well_laid_out(tmp_path, size):
    laptop = Laptop(tmp_path, "fr", size)
    laptop.app.family.offered.add("jakkiebak")
    stages = [deal_stage(laptop.app, n, players(2), Random(n)) for n in (5, 9, 13, 17, 23)]
    for match in *stages, twisted("frog mole ice", 1):
        assert not list(faults(laptop.sit(match).frame))
    for name in NAMES:
        laptop.app.scenes.push(GAME.teaching_table(laptop.app, players(1), name))
        laptop.wait(0.5)
        assert not list(faults(laptop.frame))


@pytest.mark.parametrize("hands", [OneSwitch, Gamepad])
def test_the_boots_and_the_stop_sign_are_reached_without_a_mouse(laptop, hands):
    laptop.app.one_switch = hands is OneSwitch
    choose = hands(laptop.sit(twisted("boots"))).choose
    choose("boots")
    choose("tile-1")
    assert laptop.match.actions == [boots(1)]
    hands(laptop.sit(twisted("ice", 1))).choose("stop")
    assert laptop.match.actions == [1, STOP]


def test_the_boots_come_off_at_a_second_click_and_after_a_flip(laptop):
    laptop.sit(twisted("boots")).clicks("boots", "boots", "tile-1", "boots", "tile-2", "tile-4")
    assert laptop.match.actions == [1, boots(2), 4]


def test_the_mole_moves_an_open_tile_only_once_it_has_carried_it(laptop):
    laptop.sit(twisted("mole open-tiles", 5, 6, wolf=9)).click("tile-7", then=1)
    to = laptop.match.actions[-1]["mole"]
    assert places(laptop, tile_face(7)) == [laptop.buttons["tile-7"].box.center]
    settle(laptop)
    assert places(laptop, tile_face(7)) == [laptop.buttons[f"tile-{to}"].box.center]
    assert "mole-dig" in laptop.heard


def test_neither_egg_nor_bubble_nor_voice_tells_what_is_under_the_snow(laptop):
    laptop.sit(twisted("snow")).click("tile-1")
    for _ in "at once", "after a stop":
        laptop.wait(6, 0.5)
        assert len(places(laptop, picture(2))) == 1  # its twin, across the yard
        assert "find.sun" not in laptop.said and "jakkiebak.snow.hidden" in laptop.said
        laptop.sit(reopened(laptop.match))
    laptop.click("tile-7")
    assert len(places(laptop, picture(2))) == 3


def test_a_player_who_cannot_see_hears_both_eggs_and_where_the_mole_goes(laptop):
    laptop.app.settings.ring_speaks = True
    settle(laptop.sit(twisted("frog mole", 5, 5)))
    assert {"find.apple", "tile.sun"} <= set(laptop.said)
    laptop.click("tile-7")
    settle(laptop)
    told = laptop.said[laptop.said.index("jakkiebak.mole.takes") + 1]
    assert told == f"number.{laptop.match.actions[-1]['mole'] + 1}"


@pytest.mark.parametrize(
    ("names", "keys"), [("frog mole ice", {"mole", "stop"}), ("snow boots mole", {"mole", "boots"})]
)
def test_computer_friends_use_the_twists(laptop, names, keys):
    party = with_own_chickens([Player(computer="fox"), Player(computer="fox")])
    small = {"track": tuple(range(6)) * 2, "coop": tuple(range(6))}
    match = laptop.sit(twisted(names, start=(0, 6), party=party, **small)).match

    def used():
        return {key for move in match.actions if isinstance(move, dict) for key in move}

    laptop.until(lambda: keys <= used(), limit=400, step=0.5)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("names", ["frog ice mole", "boots snow mole", "droppings mole snow"])
def test_every_moment_of_a_replay_can_be_drawn(laptop, names, calm):
    whole, chance = twisted(names, start=(0, 3, 15)), Random(names)
    while not whole.over and len(whole.actions) < 20:
        right = [move for move in whole.options() if tile_of(move) == right_tile(whole)]
        whole.play(chance.choice(right if right and chance.random() < 0.4 else whole.options()))
    laptop.app.scenes.push(table := GAME.table(laptop.app, whole.rewound(), Purpose.REPLAY))
    for move in whole.actions:
        table.perform(move)
        while table.now < table.last(SHOWN):
            laptop.wait(0.4, 0.4)
            table.draw(Canvas((1366, 700), table.now, calm=calm, clear=calm))
    assert table.match.state == whole.state and "mole-dig" in laptop.heard


def test_the_cloud_hangs_by_the_egg_after_the_one_that_the_boots_reach(laptop):
    cloud = art.load("twist/snow")
    one_egg_on = places(laptop.sit(twisted("snow boots", 1)), cloud)
    assert places(laptop.sit(twisted("snow boots")), cloud) != one_egg_on
    laptop.click("boots")
    assert places(laptop, cloud) == one_egg_on


def test_a_sitting_wolf_gets_up_while_the_boots_are_on(laptop):
    settle(laptop.sit(twisted("boots patient-wolf", 5, wolf=9)))
    for sits in True, False, True:
        assert bool(places(laptop, art.load("wolf/sit"))) == sits
        laptop.click("boots")
