"""The patient wolf, open tiles, and the stones that a party is given."""

from dataclasses import replace
from random import Random

import pytest

from common.family.family import Family
from common.match import Match
from common.players import Player, with_own_chickens
from jakkiebak.fair_play import light
from jakkiebak.record import TOGETHER
from jakkiebak.table.tiles import tile_face
from jakkiebak.twists.together.pace import Form, form_of, lay_lap, learn, stones_for
from jakkiebak.twists.together.rules import Together, taken
from tests.games import right_tile
from tests.jakkiebak.test_droppings_table import drawn
from tests.jakkiebak.test_wolf_table import shows


def new(*ages):
    party = with_own_chickens([Player("Lou", age=age) for age in ages])
    return Match(TOGETHER, party, lay_lap(Family(), party, 0, Random(1)))


def wrong(lap):
    return next(tile for tile in lap.options() if tile != right_tile(lap))


@pytest.mark.parametrize(
    ("ages", "pictures", "stones", "twists"),
    [(("little", "child"), 6, 9, 3), (("little", "grown"), 8, 8, 2), (("grown",), 10, 8, 2)],
)
def test_a_first_lap_goes_by_age(ages, pictures, stones, twists):
    setup = new(*ages).setup
    assert (len(setup.coop), setup.twist(Together).wolf) == (pictures, stones)
    assert len(setup.twists) == twists


def test_lost_laps_are_scaled_up_and_eight_laps_set_the_stones():
    family, lap = Family(), new("grown")
    while not lap.over:
        lap.play(wrong(lap))
        if not lap.over:
            lap.play(right_tile(lap))
    learn(family, lap)
    assert form_of(family, lap.players) == Form(0.51, [20])
    assert stones_for(20, Form(0.3, [9, 2, 3, 11, 4, 5, 12, 7])) == 8


def test_he_sits_and_wrong_tiles_lie_open_until_the_hen_steps(laptop):
    lap, faces = new("little"), set()
    laptop.sit(lap)
    for _ in range(2):
        faces.add(tile_face(lap.state.coop[tile := wrong(lap)]))
        laptop.click(f"tile-{tile}")
        laptop.wait(4, 0.25)
    laptop.click(f"tile-{tile}")
    assert (len(lap.actions), taken(lap.state)) == (2, 1)
    assert shows(laptop, "wolf/sit") and faces <= set(drawn(laptop))
    laptop.flip()
    laptop.wait(2, 0.25)
    assert shows(laptop, "wolf/wait") and not faces & set(drawn(laptop))


@pytest.mark.parametrize("dark", [1, 4, 5])
def test_the_lantern_lights_no_open_tile(dark):
    lap = new("little")
    lap = Match(TOGETHER, lap.players, replace(lap.setup, help=(dark,)))
    for _ in range(5):
        lap.play(wrong(lap))
        light(lap, Random(1))
        assert right_tile(lap) in lap.setup.lit[-1] and set(lap.setup.lit[-1]) <= set(lap.options())
