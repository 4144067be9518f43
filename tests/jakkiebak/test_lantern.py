"""How much the lantern gives away, and which track suits whom."""

from dataclasses import replace

import pytest

from common.match import Match
from jakkiebak.fair_play import suggested_track
from tests.games import race, right_tile


@pytest.mark.parametrize(("seen", "lit"), [(0, 6), (4, 4), (8, 2)])
def test_full_help_is_no_head_start_and_grows_as_tiles_are_seen(laptop, seen, lit):
    plain = race(0, 12)
    match = Match(plain.rules, plain.players, replace(plain.setup, help=(10, 0)))
    for tile in range(2, 2 + seen):  # all wrong: both chickens seek picture 1
        match.play(tile)
    laptop.sit(match)
    assert len(laptop.scene.lit) == lit and right_tile(match) in laptop.scene.lit


def test_the_suggested_track_runs_from_the_shortest_to_the_longest():
    assert [suggested_track(skill) for skill in (0, 3, 3.5, 4.5, 13)] == [6, 6, 8, 10, 12]
