from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.refusal import IllegalAction
from jakkiebak.rules import TRACKS, deal, sought
from tests.games import dealt_race, played, race


def play(match, *tiles):
    for tile in tiles:
        match.play(tile)
    return match.state


def test_1_twelve_shuffled_tiles_and_each_picture_on_two_of_24_eggs():
    setup, other = deal(Random(1), 2, 0), deal(Random(2), 2, 0)
    assert sorted(setup.coop) == list(range(12))
    assert Counter(setup.track) == dict.fromkeys(range(12), 2)
    assert setup.coop != other.coop and setup.track != other.track


def test_2_each_chicken_starts_with_its_own_feather():
    assert dealt_race(seats=4).state.piles.held == ((0,), (1,), (2,), (3,))


@pytest.mark.parametrize(("seats", "empty"), [(2, 11), (3, 7), (4, 5)])
def test_3_chickens_start_evenly_spaced(seats, empty):
    eggs = dealt_race(seats=seats).state.positions
    assert {(eggs[i] - eggs[i - 1]) % 24 - 1 for i in range(seats)} == {empty}


def test_4_the_youngest_starts_and_turns_go_clockwise():
    assert deal(Random(1), 3, youngest=2).first == 2
    match = race(0, 8, 16, first=2)
    assert [match.play(11)[0].player for _ in range(4)] == [2, 0, 1, 2]


def test_4_the_track_is_a_circle():
    assert play(race(23, 5), 0).positions == (0, 5)


def test_5_and_the_mistake_of_stopping_after_one_step():
    state = play(race(0, 12), 1, 2, 3)
    assert (state.positions, state.turns.current) == ((3, 12), 0)


def test_6_a_wrong_tile_is_shown_and_ends_the_turn():
    match = race(0, 12)
    (flip,) = match.play(7)
    assert (flip.picture, flip.right) == (7, False)
    assert (match.state.positions, match.state.turns.current) == ((0, 12), 1)


@given(st.integers(), st.integers(2, 4), st.sampled_from(TRACKS))
def test_6_and_the_mistake_of_moving_coop_tiles(seed, seats, pictures):
    match = dealt_race(seed, seats, pictures)
    coop = list(match.setup.coop)
    assert all(f.picture == coop[f.tile] for _, (f, *_) in played(match, seed=seed).history())


def test_7_and_the_mistake_of_seeking_the_egg_under_the_opponent():
    match = race(0, 1, 12)
    assert sought(match.setup, match.state) == 2
    assert not match.play(1)[0].right


def test_7_a_row_is_jumped_whole_and_the_turn_goes_on():
    state = play(race(22, 23, 0, 9), 1)
    assert (state.positions, state.piles.scores) == ((1, 23, 0, 9), (3, 0, 0, 1))
    assert state.turns.current == 0


def test_7_a_gap_breaks_the_row():
    assert play(race(0, 1, 3), 2).piles.scores == (2, 0, 1)


def test_7_and_the_mistake_of_taking_only_one_feather():
    state = play(race(2, 3, 12, 1), 4, 0, 0, 0, 2, 5)
    assert state.piles.held == ((), (), (2,), (3, 0, 1))


def test_8_a_featherless_chicken_plays_on_and_wins_feathers_back():
    match = race(0, 1, 12)
    assert play(match, 2, 0).turns.current == 1
    assert play(match, 3).piles.scores == (0, 2, 1)


def test_8_a_featherless_chicken_must_still_be_jumped():
    match = race(1, 2, 0, 12)
    play(match, 3, 0, 0, 1)
    assert match.play(4)[1].jumped == (1, 0)


def test_9_all_feathers_win_at_once():
    match = race(0, 1, 2)
    assert play(match, 3).winners == (0,)
    with pytest.raises(IllegalAction):
        match.play(4)


@pytest.mark.parametrize(
    ("pictures", "seats", "eggs"), [(10, 3, (0, 6, 13)), (8, 3, (0, 5, 10)), (6, 4, (0, 3, 6, 9))]
)
def test_10_a_short_track_leaves_pictures_out_of_both(pictures, seats, eggs):
    setup = deal(Random(1), seats, 0, pictures)
    assert len(set(setup.coop)) == pictures
    assert Counter(setup.track) == dict.fromkeys(setup.coop, 2)
    assert setup.start == eggs


@given(st.integers(), st.integers(2, 4), st.sampled_from(TRACKS))
def test_feathers_are_conserved_and_no_egg_is_shared(seed, seats, pictures):
    for state, _ in played(dealt_race(seed, seats, pictures), seed=seed).history():
        assert sorted(f for pile in state.piles.held for f in pile) == list(range(seats))
        assert len(set(state.positions)) == seats
