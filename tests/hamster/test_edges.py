"""Slow hands, taking turns and the penalty, at their limits."""

import pytest

from common.refusal import IllegalAction
from common.turns import Turns
from hamster.fair_play import HANDICAP, slowness_for
from hamster.feats import right_times
from hamster.judge import Judge
from hamster.rules import Roll, Setup, Slap
from tests.games import contest

RED = ("red", "red", "blue")


def opened(seats=2, **variant):
    """Red is right, and the dice stop at 10 s."""
    judge = Judge(RED, Setup(0, 0, False, **variant), Turns(seats, 0))
    judge.open(10)
    return judge


def test_a_hand_counts_only_once_it_has_landed():
    judge = opened(slowness=(1, 3))
    judge.press(1, "red", 10.5)
    assert judge.roll(11.49).slaps == ()
    assert judge.roll(11.5).slaps == (Slap(1, "red", 1500),)


def test_a_hand_still_in_the_air_when_the_roll_closes_never_counts():
    judge = opened(slowness=(1, 3))
    judge.press(1, "blue", 10.5)
    judge.press(0, "red", 10.75)
    assert judge.roll(12).slaps == (Slap(0, "red", 750),)


def test_the_last_call_runs_from_a_slow_hand_s_landing():
    judge = opened(slowness=(1, 3))
    judge.press(1, "red", 10.5)
    assert judge.closes == 12


def test_a_quick_wrong_hand_does_not_close_the_roll_on_a_slow_right_one():
    judge = opened(slowness=(1, 3))
    judge.press(1, "red", 10.5)
    judge.press(0, "blue", 10.75)
    assert judge.closes == 11.5


@pytest.mark.parametrize(("own", "lands"), [(1000, 4000), (2000, 8000), (5000, 11_000)])
def test_a_hand_flies_for_six_seconds_at_most_and_its_own_time_is_still_known(own, lands):
    judge, match = opened(slowness=(1, 4)), contest(slowness=(1, 4))
    judge.press(1, "red", 10 + own / 1000)
    match.play(judge.roll(60))
    assert match.actions[0].slaps == (Slap(1, "red", lands),)
    assert right_times(match, 1) == [own]


def test_no_hand_is_slowed_more_than_eight_times():
    assert slowness_for([-2, 1]) == (1, 8)


def test_taking_turns_a_slap_out_of_turn_is_refused_and_changes_nothing():
    match = contest(3, first=1, take_turns=True)
    before = match.state
    for seats in (0,), (1, 2):
        with pytest.raises(IllegalAction):
            match.play(Roll(RED, tuple(Slap(seat, "red", 500) for seat in seats)))
    assert (match.state, match.actions) == (before, [])


def test_taking_turns_a_roll_with_no_slap_uses_up_no_try():
    match = contest(take_turns=True)
    match.play(Roll(RED, ()))
    assert (match.state.turns.current, match.state.stock) == (0, 12)


def test_taking_turns_an_early_press_rests_no_hand():
    judge = opened(take_turns=True)
    assert not judge.press(0, "red", 10.1)
    assert judge.press(0, "red", 10.3)


def test_taking_turns_tells_fair_play_nothing_of_speed():
    match = contest(take_turns=True)
    match.play(Roll(RED, (Slap(0, "red", 9000),)))
    assert not any(weight for weights in HANDICAP.weigh(match) for weight in weights)


def test_the_newest_token_is_paid_and_an_empty_pile_pays_nothing():
    match = contest(3, penalty=True)
    match.play(Roll(RED, (Slap(0, "red", 500),)))
    first_token = match.state.piles.held[0]
    match.play(Roll(RED, (Slap(0, "red", 500),)))
    verdict = match.play(Roll(RED, (Slap(0, "blue", 500), Slap(2, "blue", 600))))[0]
    assert (verdict.paid, match.state.piles.held[0]) == ((0,), first_token)
