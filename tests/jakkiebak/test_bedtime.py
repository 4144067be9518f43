"""When time runs out, the round is finished: everyone has had as many turns."""

from dataclasses import replace

import pytest

from common.match import Match
from common.record import write_record
from tests.common.data.test_shelving import put
from tests.games import RACE, race, reopened, right_tile
from tests.laptop import Laptop


def evening(*start, first=0, **bedtime):
    plain = race(*start, first=first)
    return Match(plain.rules, plain.players, replace(plain.setup, **bedtime))


def misses_to_the_end(match):
    while not match.over and len(match.actions) < 20:
        match.play((right_tile(match) + 1) % 12)
    return len(match.actions)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("dusk", "flips"), [(0, 3), (2, 3), (3, 6), (4, 6)])
def test_the_last_round_is_the_one_in_which_the_next_flip_falls(first, dusk, flips):
    match = evening(0, 8, 16, first=first, dusk=dusk)
    assert misses_to_the_end(match) == flips
    assert reopened(match).state == match.state


def test_those_level_on_most_feathers_share_the_win():
    match = evening(0, 1, 12, 13, dusk=0)
    for tile in 2, 0, 0, 2:  # the first and the third each jump their neighbour
        match.play(tile)
    misses_to_the_end(match)
    assert (match.state.piles.scores, match.state.winners) == ((2, 0, 2, 0), (0, 2))


def test_a_record_with_the_limit_of_1_0_0_keeps_it_and_is_not_cut_short(tmp_path):
    put(tmp_path, "playing/x.json", RACE | {"setup": RACE["setup"] | {"limit": 5, "played": 299}})
    laptop = Laptop(tmp_path)
    laptop.click("continue-jakkiebak", then=5)
    laptop.flip()
    setup = write_record(laptop.saved("playing")[0])["setup"]
    assert (setup["limit"], setup["played"]) == (5, 299) and "dusk" not in setup


def test_the_last_round_is_announced_once(laptop):
    laptop.sit(race(0, 12)).run_out_of_time(2)
    assert "jakkiebak.last_round" not in laptop.said
    laptop.wait(5, step=1)
    assert laptop.said.count("jakkiebak.last_round") == 1
