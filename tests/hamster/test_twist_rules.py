"""The rules of Crown, Sleeper, Parrot and Peekaboo."""

from collections import Counter
from random import Random

import pytest

from common.match import Match
from common.record import write_record
from common.refusal import Refusal
from hamster.feats import right_times
from hamster.record import RULES
from hamster.rules import Roll, Setup, Slap, right_card, throw, thrown
from hamster.setup import new_contest
from hamster.twists.crown.rules import Crown
from hamster.twists.parrot.rules import PARROT, Parrot
from hamster.twists.peekaboo.rules import Peekaboo
from hamster.twists.sleeper.rules import Sleeper
from hamster.twists.swaps.rules import Swaps
from tests.games import players, read, reopened

SLEEPER = Sleeper(("red", "blue", "green"))
REDS, YELLOWS = ("red", "red", "blue"), ("yellow", "green", "yellow")


def twisted(*twists, seats=3, **variant):
    setup = Setup(0, 1, False, **variant).with_twists(*twists)
    return Match(RULES.way_for([twist.name for twist in twists]), players(seats), setup)


def play(match, dice, *cards, **extras):
    """The cards are those of the first seats. A seat with "" keeps still."""
    slaps = tuple(Slap(seat, card, 700) for seat, card in enumerate(cards) if card)
    return match.play(Roll(dice, slaps, extras))[0]


def test_a_lot_is_kept_by_a_repeat_and_a_reopening_and_each_comes_as_often():
    games = []
    for seed in range(60):
        match, chance, lots = twisted(Crown(), Parrot()), Random(seed), []
        assert match.state.lot is None
        while not match.over:
            lot, roll = match.state.lot, thrown(match.setup, match.state, throw(chance), chance)
            assert list(roll.extras) == {0: ["crown"], 1: ["parrot"]}.get(lot, [])
            play(match, roll.dice, **roll.extras)
            assert match.state.lot == lot
            play(match, roll.dice, right_card(match.setup, match.state, roll), **roll.extras)
            lots.append(match.state.lot)
        assert reopened(match).state.lot == match.state.lot
        games.append(tuple(lots))
    assert len(set(games)) > 55
    counts = Counter(lot for lots in games for lot in lots)
    assert len(counts) == 4 and all(145 < count < 215 for count in counts.values())


def test_the_crown_comes_before_the_swap_and_the_swap_before_the_sleeper():
    match = twisted(Crown(), Swaps((("green", "blue"), ("red", "yellow"))), SLEEPER)
    for _ in range(4):
        play(match, YELLOWS, "yellow")
    assert play(match, REDS, crown=2).card == "green"
    assert play(match, YELLOWS, crown=1).card == ""


def test_the_parrot_asks_for_a_hamster_who_slept_and_has_woken():
    match = twisted(Parrot(), SLEEPER)
    for _ in range(3):
        play(match, YELLOWS, "yellow")
    play(match, REDS)
    play(match, YELLOWS, "green")
    assert right_card(match.setup, match.state, PARROT) == "red"


def test_of_those_who_kept_still_the_poorest_scores_and_then_the_first_from_the_roller():
    match = twisted(SLEEPER)
    assert play(match, YELLOWS, "", "yellow").scorers == (1,)
    assert play(match, REDS).scorers == (2,)
    assert play(match, REDS, "red").scorers == (2,)
    assert not play(match, REDS, "red", "blue", "red").scorers and match.state.played == 3


def test_in_peekaboo_every_right_or_still_hand_scores_and_no_time_is_a_record():
    match = twisted(Peekaboo(), SLEEPER)
    assert play(match, YELLOWS, "yellow", "green", "yellow").scorers == (0, 2)
    assert play(match, REDS, "", "red").scorers == (2, 0)
    assert match.state.stock == 10 and not right_times(match, 0)


def test_peekaboo_is_dealt_without_penalties_or_snails(laptop):
    party = laptop.welcome(Lou="little", Papa="grown").app.last_party
    plain, peekaboo = (
        new_contest(laptop.app, tuple(party), Setup(0, 1, True, twists=twists), True).setup
        for twists in ((), (Peekaboo(),))
    )
    assert plain.penalty and plain.slowness and not (peekaboo.penalty or peekaboo.slowness)


@pytest.mark.parametrize(
    ("setup", "roll", "cause"),
    [
        ({}, {"dice": REDS, "crown": 0}, "die 0 cannot have the crown"),
        ({}, {"dice": REDS, "crown": 3}, "from 0 to 2"),
        ({}, {"parrot": True}, "before a round has counted"),
        ({}, {"parrot": True, "crown": 1}, "both crown and parrot"),
        ({}, {"parrot": True, "dice": REDS}, "both parrot and dice"),
        ({"twists": ["parrot"]}, {"dice": REDS, "crown": 2}, "crown belongs to a twist"),
        ({"twists": ["sleeper"], "sleepers": list(REDS)}, {}, "three different colours"),
        ({"twists": ["peekaboo"], "penalty": True}, {}, 'together with "penalty"'),
        ({"twists": ["peekaboo", "crown"]}, {}, 'together with "crown"'),
    ],
)
def test_a_record_against_the_rules_is_refused_with_its_cause(setup, roll, cause):
    record = write_record(twisted(Crown(), Parrot()))
    record |= {"setup": record["setup"] | setup, "actions": [roll | {"slaps": []}]}
    with pytest.raises(Refusal, match=cause):
        read(record)
