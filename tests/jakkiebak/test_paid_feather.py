"""Which feather is paid for stepping in a dropping."""

from tests.games import messy, reopened, right_tile


def test_stepping_in_a_dropping_pays_the_feather_that_was_gained_last():
    match = messy(0, 2, 5)
    match.play(right_tile(match))  # over seat 1, to just before the dropping of seat 2
    assert match.state.piles.held == ((0, 1), (), (2,))
    match.play((right_tile(match) + 1) % 12)
    assert reopened(match).state.piles.held == ((0,), (), (2, 1))
