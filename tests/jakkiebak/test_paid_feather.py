"""Which feather is paid for stepping in a dropping."""

from common.match import Match
from jakkiebak.record import DROPPINGS
from tests.games import players, race, reopened, right_tile


def test_stepping_in_a_dropping_pays_the_feather_that_was_gained_last():
    match = Match(DROPPINGS, players(3), race(0, 2, 5).setup)
    match.play(right_tile(match))  # over seat 1, to just before the dropping of seat 2
    assert match.state.piles.held == ((0, 1), (), (2,))
    match.play((right_tile(match) + 1) % 12)
    assert reopened(match).state.piles.held == ((0,), (), (2, 1))
