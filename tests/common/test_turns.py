import pytest

from common.turns import Turns


@pytest.mark.parametrize(
    ("seats", "first", "order"), [(1, 0, [0, 0]), (2, 1, [0, 1, 0]), (4, 2, [3, 0, 1, 2, 3])]
)
def test_the_turn_goes_clockwise_round_the_table(seats, first, order):
    turns = Turns(seats, first)
    assert [(turns := turns.passed()).current for _ in order] == order
