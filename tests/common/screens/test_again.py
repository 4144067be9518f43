"""Playing again keeps what the family chose for the last game."""

from dataclasses import replace
from random import Random

import pytest

from common.match import Match
from hamster import rules as picco
from jakkiebak import rules as jakkie
from tests.games import HAMSTER, JAKKIEBAK, played, players

LOU, MAMIE = players(2)
CHILD_AND_ADULT = (
    replace(LOU, id="l", age="little", face="cow"),
    replace(MAMIE, id="m", age="grown", face="dog"),
)


def finished(rules, setup):
    return played(Match(rules, CHILD_AND_ADULT, setup))


def again(laptop, match):
    laptop.sit(match)
    laptop.until(lambda: laptop.screen == "Results", step=0.5)
    laptop.wait(0.5, step=0.5)
    laptop.click("again", then=0)
    assert (laptop.match.players, laptop.match.actions) == (CHILD_AND_ADULT, [])
    return laptop.match.setup


def test_picco_toni_keeps_fair_play_the_penalty_and_the_roles(laptop):
    setup = again(laptop, finished(HAMSTER, picco.Setup(1, 0, True, slowness=(1, 2))))
    assert (setup.first, setup.leader, setup.penalty) == (1, 0, True)
    assert 1 == setup.slowness[0] < setup.slowness[1]


@pytest.mark.parametrize("take_turns", [False, True])
def test_picco_toni_slows_no_hand_unasked(laptop, take_turns):
    match = Match(HAMSTER, CHILD_AND_ADULT, picco.Setup(0, 1, False, take_turns))
    for seat in (0, 1) * 6:
        match.play(picco.Roll(("red",) * 3, (picco.Slap(seat, "red", 900),)))
    assert again(laptop, match) == match.setup


def test_jakkiebak_deals_anew_without_the_last_round(laptop):
    last = replace(jakkie.deal(Random(2), 2, 1, 8), dusk=3)
    setup = again(laptop, finished(JAKKIEBAK, last))
    assert setup.dusk is None
    assert (setup.first, len(setup.coop), setup.help) == (1, 8, ())
    assert setup.track != last.track


def test_jakkiebak_keeps_fair_play(laptop):
    setup = again(laptop, finished(JAKKIEBAK, replace(jakkie.deal(Random(2), 2, 0), help=(5, 0))))
    assert setup.help[0] > setup.help[1] == 0
    assert laptop.scene.lit
