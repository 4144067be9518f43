import json
from dataclasses import replace
from math import dist

import pygame
import pytest

from common.scoring import Piles
from common.ui.paint import art
from jakkiebak.table.plumage import plumed
from jakkiebak.table.tiles import picture, tile_face
from tests.games import RACE, race
from tests.jakkiebak.test_acting import piece


def drawn(laptop, drawing):
    return [sprite for sprite in laptop.frame.sprites if sprite.source == drawing]


def test_a_wrong_tile_stays_up_and_clicks_meanwhile_cost_nobody_a_turn(laptop):
    laptop.sit(race(0, 12)).click("tile-7")
    for tile in (2, 3, 4, 5):
        assert drawn(laptop, tile_face(7))
        laptop.click(f"tile-{tile}")
    laptop.wait(1)
    assert not drawn(laptop, tile_face(7))
    assert laptop.match.actions == [7]
    assert "Your turn, Mamie!" in laptop.texts


def test_a_run_never_makes_a_quick_player_wait(laptop):
    laptop.sit(race(0, 12))
    for tile in range(1, 8):
        laptop.click(f"tile-{tile}", then=0.05)
    assert laptop.match.state.positions == (7, 12)


def test_the_bubble_shows_the_egg_beyond_the_row_and_eggs_under_chickens_are_blank(laptop):
    laptop.sit(race(0, 1, 2, 18))
    assert max(sprite.width for sprite in drawn(laptop, picture(3))) > 150
    assert [len(drawn(laptop, picture(n))) for n in (0, 1, 2, 3, 4)] == [1, 1, 1, 3, 2]


def test_a_jumping_chicken_travels_over_those_that_have_nothing_to_pluck(laptop):
    match = race(0, 1, 2, 18)
    match.state = replace(match.state, piles=Piles(((0, 1, 2), (), (), (3,))))
    laptop.sit(match).click("tile-3", then=0)
    path = []
    for _ in range(220):
        laptop.wait(1 / 60)
        path.append(piece(laptop, 0).centre)
    assert dist(path[0], path[-1]) > 200
    assert max(map(dist, path, path[1:])) < 18
    assert drawn(laptop, plumed(match.players[0], ("red", "yellow", "green")))


@pytest.mark.parametrize("gap", [0.1, 0.6])
def test_a_double_click_is_one_flip(laptop, gap):
    laptop.sit(race(0, 12)).click("tile-1", then=gap)
    laptop.click("tile-1")
    assert laptop.match.actions == [1]


@pytest.mark.parametrize(("button", "flips"), [(1, 1), (2, 1), (3, 1), (4, 0), (5, 0), (6, 1)])
def test_any_real_button_flips_and_the_wheel_does_not(laptop, button, flips):
    laptop.sit(race(0, 12)).click("tile-1", button)
    assert len(laptop.match.actions) == flips


def test_a_tap_is_one_flip(laptop):
    x, y = laptop.sit(race(0, 12)).where("tile-1")
    laptop.send(pygame.FINGERDOWN, x=x / 1366, y=y / 700, finger_id=0, touch_id=1)
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    assert laptop.match.actions == [1]


def test_pause_stops_the_clock(laptop):
    laptop.sit(race(0, 12)).click("tile-7")
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(30)
    laptop.click("resume")
    assert drawn(laptop, tile_face(7))


def test_a_record_opens_at_the_table_ready_for_the_next_flip(laptop, tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(RACE))
    laptop.open(path).click("tile-3")
    assert laptop.match.actions == [*RACE["actions"], 3]


def test_clicks_on_dark_tiles_do_not_put_off_the_hand(laptop):
    match = race(0, 12)
    match.amend(lit=((1, 2),))
    laptop.sit(match)
    while not drawn(laptop, art.load("pointer")):
        assert laptop.time < 15
        laptop.click("tile-7")
