"""When time runs out, the round is finished: everyone has had as many turns."""

from dataclasses import replace

import pytest

from common.match import Match
from tests.games import race, reopened, right_tile
from tests.laptop import Laptop


def evening(*start, first=0, **bedtime):
    plain = race(*start, first=first)
    return Match(plain.rules, plain.players, replace(plain.setup, limit=5, **bedtime))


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


def test_the_time_played_adds_up_over_several_sittings(laptop):
    laptop.sit(evening(0, 12, played=200)).wait(20, step=1)
    laptop.flip()
    assert laptop.saved("playing")[0].setup.played == 220
    later = Laptop(laptop.folder)
    later.click("continue-jakkiebak", then=0)
    later.wait(75, step=1)
    assert "Last round!" not in later.texts
    later.wait(10, step=1)
    assert "Last round!" in later.texts


def test_dusk_is_heard_once(laptop):
    laptop.sit(evening(0, 12, played=298))
    assert "dusk" not in laptop.heard
    laptop.wait(5, step=1)
    assert laptop.heard.count("dusk") == 1
