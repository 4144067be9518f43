from math import inf

import pytest

from common.turns import Turns
from hamster.judge import Judge
from hamster.rules import Setup, Slap


@pytest.fixture
def judge():
    """Red is right, and the dice stop at 10 s."""
    judge = Judge(("red", "red", "blue"), Setup(0, 0, False), Turns(3, 0))
    judge.open(10)
    return judge


def test_a_press_while_the_dice_tumble_rests_the_hand_for_a_second():
    judge = Judge(("red", "red", "blue"), Setup(0, 0, False), Turns(2, 0))
    assert not judge.press(0, "red", 9.9)
    judge.open(10)
    assert judge.rests_until[0] == pytest.approx(10.9)
    assert judge.press(0, "red", 10.91)


@pytest.mark.parametrize(("moment", "counts"), [(10.149, False), (10.151, True)])
def test_the_first_150_ms_are_too_soon(judge, moment, counts):
    assert bool(judge.press(0, "red", moment)) == counts


def test_hammering_never_slaps(judge):
    assert not any(judge.press(0, "red", 10 + 0.9 * i) for i in range(50))


def test_only_the_first_slap_counts(judge):
    for card in ("blue", "green", "yellow", "red"):
        judge.press(0, card, 10.5)
    assert judge.roll(11).slaps == (Slap(0, "blue", 500),)


def test_there_is_no_time_out(judge):
    judge.press(0, "blue", 11)
    assert judge.closes == inf


def test_the_roll_closes_half_a_second_after_the_first_right_slap(judge):
    judge.press(2, "red", 11)
    assert judge.press(0, "red", 11.49)
    assert not judge.press(1, "red", 11.51)
    assert judge.closes == 11.5


def test_the_roll_closes_once_everyone_has_slapped(judge):
    for seat in (2, 0, 1):
        judge.press(seat, "blue", 12)
    assert judge.closes == 12
    assert [slap.player for slap in judge.roll(12).slaps] == [2, 0, 1]
