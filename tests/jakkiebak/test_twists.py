"""The rules of Frog, Mole, Boots, Snow and Ice. Egg n shows picture n % 12, as does tile n."""

from dataclasses import replace
from random import Random

import pytest

from common.match import Match
from common.refusal import IllegalAction
from jakkiebak.computer import Computer
from jakkiebak.fair_play import light
from jakkiebak.feats import feats
from jakkiebak.record import TOGETHER, TWISTS
from jakkiebak.twists.open_tiles.rules import open_tiles
from jakkiebak.twists.snow.rules import covered
from jakkiebak.twists.together.rules import Together, taken
from tests.games import players, race

STOP = {"stop": True}


def twisted(names, *moves, start=(0, 12), party=None, wolf=0, **changes):
    setup = replace(race(0, 12).setup, start=start[:1] if wolf else start, **changes)
    twists = [TWISTS[name]() for name in names.split()] + [Together(wolf)] * bool(wolf)
    rules = TOGETHER if wolf else race(0, 12).rules
    match = Match(rules, party or players(len(start)), setup.with_twists(*twists))
    for move in moves:
        match.play(move)
    return match


def boots(tile):
    return {"tile": tile, "boots": True}


ALMOST_HOME = [egg % 12 for egg in range(1, 24)]


def test_the_frog_goes_to_the_farther_of_two_eggs_that_are_alike():
    assert (
        twisted("frog", 1, track=(0, 1, 1, *range(2, 12), 0, *range(2, 12))).state.positions[0] == 2
    )


def test_the_frog_seeks_the_last_egg_of_a_lap_alone():
    assert taken(twisted("frog", *ALMOST_HOME, 1, wolf=5).state) == 1
    assert twisted("frog", *ALMOST_HOME[:-1], 0, wolf=5).state.winners


@pytest.mark.parametrize(("other", "lands"), [(12, 22), (22, 23), (23, 0)])
def test_a_wrong_tile_in_boots_goes_back_two_eggs_but_stops_short_of_a_bird(other, lands):
    assert twisted("boots", boots(7), start=(0, other)).state.positions == (lands, other)


def test_boots_give_a_stone_even_to_a_wolf_who_sits():
    assert taken(twisted("boots patient-wolf", boots(7), boots(7), 7, wolf=9).state) == 3


def test_an_open_tile_stays_open_where_the_mole_puts_it():
    state = twisted("mole open-tiles", 5, 6, {"tile": 7, "mole": 9}, wolf=9).state
    assert open_tiles(state) == {5, 6, 9} and state.coop[9] == 7


def test_the_last_flip_needs_no_mole():
    assert twisted("mole", 5, 6, 7, wolf=3).state.lost


def test_a_flip_that_brings_bedtime_needs_no_mole():
    assert twisted("mole", 5, 5, 5, start=(0, 8, 18), dusk=1).state.asleep


def test_computers_and_praise_follow_the_mole():
    fox = Computer("fox", 12, Random(1))
    for tile, picture in [(9, 9), (7, 7)] * 4 + [(9, 7)]:
        fox.see(tile, picture)
    for picture, tile in (7, 9), (9, 7):
        assert [fox.choose(picture, range(12)) for _ in range(50)].count(tile) > 35
    match = twisted("mole", 5, 5, {"tile": 7, "mole": 1}, 7)
    assert feats(match)[1].found == [1]


def test_snow_covers_the_next_free_egg_until_a_tile_is_turned():
    moves = (), (1,), (1, STOP), (1, 7)
    games = (twisted("snow ice", *made, start=(0, 2)) for made in moves)
    assert [covered(match.state) for match in games] == [None, 3, 3, None]


def test_a_bird_that_slides_back_keeps_its_feathers():
    state = twisted("ice", 2, 3, 9, start=(0, 1, 12)).state
    assert (state.positions, state.piles.scores[0]) == ((0, 1, 12), 2)


@pytest.mark.parametrize(
    ("names", "moves", "cause"),
    [
        ("mole", [{"tile": 5, "mole": 2}], "only for every third"),
        ("mole", [5, 5, {"tile": 1, "mole": 2}], "only for every third"),
        ("mole", [5, 5, 5], "must say where"),
        ("mole", [5, 5, {"tile": 5, "mole": 5}], "another tile"),
        ("ice", [STOP], "after a right tile"),
        ("ice", [1, STOP | {"tile": 2}], "by itself"),
        ("frog", [boots(1)], "does not have"),
    ],
)
def test_an_illegal_action_is_refused_with_its_cause(names, moves, cause):
    match = twisted(names, *moves[:-1])
    with pytest.raises(IllegalAction, match=cause):
        match.play(moves[-1])


def test_the_boots_stay_off_for_the_last_egg():
    lap = twisted("boots", *ALMOST_HOME, wolf=5)
    assert lap.options() == list(range(12))
    with pytest.raises(IllegalAction, match="last egg"):
        lap.play(boots(0))


def test_fair_play_learns_from_a_plain_race_only():
    plain, frog = (twisted(names, 2, start=(0, 1)) for names in ("", "frog"))
    assert plain.ending.teaches and not frog.ending.teaches


def test_the_lantern_follows_the_mole():
    match = twisted("mole", 5, 5, {"tile": 7, "mole": 1}, help=(10, 10))
    light(match, Random(1))
    assert 7 in match.setup.lit_for(3) and len(match.setup.lit_for(3)) < 12
