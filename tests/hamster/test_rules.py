from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.refusal import IllegalAction
from hamster.rules import COLOURS, Roll, Slap, sought, throw
from tests.games import contest, played

ROLLS = list(product(COLOURS, repeat=3))


def roll(*hands):
    """Red is right. Every hand has the same time, so only the order can decide."""
    return Roll(("red", "red", "blue"), tuple(Slap(seat, card, 500) for seat, card in hands))


def test_1_three_fair_dice_and_twelve_tokens():
    chance = Random(1)
    counts = Counter(throw(chance) for _ in range(32_000))
    assert set(counts) == set(ROLLS)
    assert all(400 < count < 600 for count in counts.values())
    assert contest().state.stock == 12


def test_2_the_lightest_rolls_first(laptop):
    laptop.clicks(
        "hamster",
        "guest",
        "grown",
        "guest",
        "grown",
        "guest",
        "grown",
        "more",
        "lightest-2",
        "oldest-0",
    )
    laptop.start()
    assert (laptop.match.state.turns.current, laptop.match.setup.leader) == (2, 0)


@pytest.mark.parametrize("dice", ROLLS)
def test_3_the_colour_that_repeats_or_else_the_missing_one(dice):
    a, b, c = dice
    if a in (b, c):
        assert sought(dice) == a
    elif b == c:
        assert sought(dice) == b
    else:
        assert {sought(dice), a, b, c} == set(COLOURS)


def test_3_24_rolls_ask_for_the_missing_colour():
    assert sum(sought(dice) not in dice for dice in ROLLS) == 24


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_4_the_first_on_the_right_card_gets_the_token_roller_or_not(first, second):
    match = contest(3)
    assert match.play(roll((2, "blue"), (first, "red"), (second, "red")))[0].winner == first
    assert sum(match.state.piles.scores) == match.state.piles.scores[first] == 1


def test_5_the_dice_go_left_whoever_won():
    match = contest(3, first=1)
    rollers = [match.play(roll((0, "red"))) and match.state.turns.current for _ in range(3)]
    assert rollers == [2, 0, 1]


@pytest.mark.parametrize(("wins", "winners"), [((5, 4, 3), (0,)), ((5, 2, 5), (0, 2))])
def test_6_most_tokens_after_twelve_rounds_wins_and_a_tie_is_shared(wins, winners):
    match = contest(3)
    for seat, count in enumerate(wins):
        for _ in range(count):
            assert not match.over
            match.play(roll((seat, "red")))
    assert match.state.winners == winners


@pytest.mark.parametrize(("penalty", "scores"), [(True, (0, 1, 0)), (False, (1, 1, 0))])
def test_7_a_wrong_slap_costs_a_token_only_in_the_variant_and_only_if_there_is_one(penalty, scores):
    match = contest(3, penalty=penalty)
    match.play(roll((0, "red")))
    match.play(roll((1, "red"), (0, "blue"), (2, "blue")))
    assert (match.state.piles.scores, match.state.stock) == (scores, 10)


def test_all_wrong_is_rolled_again_and_penalties_still_apply():
    match = contest(penalty=True)
    match.play(roll((0, "red")))
    match.play(roll((0, "blue"), (1, "green")))
    state = match.state
    assert (state.piles.scores, state.stock, state.turns.current) == ((0, 0), 11, 1)


def test_a_player_has_one_hand():
    with pytest.raises(IllegalAction):
        contest().play(roll((0, "blue"), (0, "red")))


@given(st.integers(), st.integers(2, 4), st.booleans())
def test_tokens_are_conserved(seed, seats, penalty):
    gone = 0
    for state, (verdict, *_) in played(contest(seats, penalty=penalty), seed=seed).history():
        gone += len(verdict.paid)
        held = [token for pile in state.piles.held for token in pile]
        assert state.stock + len(set(held)) + gone == 12
    assert state.stock == 0
