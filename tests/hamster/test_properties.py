"""Seeded properties: of every mixture of twists, and of a stop at any moment."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from common.family.family import Family
from common.match import Match
from common.players import Player
from hamster.record import RULES, TWISTS, verdicts
from hamster.rules import Setup
from tests.games import contest, played, players, reopened
from tests.hamster.test_cat_table import hunt
from tests.laptop import Laptop

EVERY = (names for n in range(len(TWISTS) + 1) for names in combinations(TWISTS, n))


@pytest.mark.parametrize("names", [names for names in EVERY if not TWISTS.objection(names)])
@pytest.mark.parametrize("seed", range(5))
def test_any_mixture_ends_conserves_its_tokens_and_replays(names, seed):
    chance, party = Random(seed), players(2 + seed)
    twists = (TWISTS[name].deal(chance, Family(), party) for name in names)
    setup = Setup(0, 1, seed % 2 == 1, take_turns=seed == 3).with_twists(*twists)
    setup = replace(setup, penalty=setup.penalty and setup.speed_counts)
    match = Match(RULES.way_for(names), party, setup)
    while not match.over:
        match.play(chance.choice(match.options()))
        assert len(match.actions) < 300
    held = [token for pile in match.state.piles.held for token in pile]
    won = sum(len(verdict.scorers) - len(verdict.paid) for verdict in verdicts(match))
    assert len(held) == len(set(held)) == won and match.state.played == 12
    assert won <= 12 or "peekaboo" in names
    assert reopened(match).state == match.state


def stop(laptop, how):
    """Stop in one of five ways, and return the laptop at the table again."""
    if how == 0:
        laptop.app.hand_over(laptop.match, 1, laptop.match.players[1])
        return laptop
    if how == 1:
        laptop.send(pygame.WINDOWFOCUSLOST)
    else:
        laptop.press(pygame.KSCAN_ESCAPE)
    if how < 3:
        laptop.click("resume")
        return laptop
    laptop.wait(2)
    laptop.click("leave")
    laptop.app.store.files.wait()
    laptop = Laptop(laptop.folder) if how == 4 else laptop
    laptop.click("continue-hamster")
    return laptop


@pytest.mark.parametrize("how", range(5))
def test_a_wrong_hand_stays_wrong_across_any_stop(laptop, how):
    match = played(contest(), 1)
    match.players = match.players[0], replace(Player(computer="fox"), chicken="blue")
    before = match.state.piles.scores[0]
    laptop.sit(match).throw(then=Random(how).uniform(0.17, 0.35))
    laptop.slap(0, right=False)
    laptop = stop(laptop, how)
    laptop.throw(then=0.2)
    laptop.slap(0)
    laptop.until(lambda: len(laptop.match.actions) == 2)
    again = reopened(laptop.match)
    assert again.state.piles.scores[0] == before and not again.setup.wrong_hands


@pytest.mark.parametrize("how", range(5))
def test_a_hand_on_its_way_wins_nothing_by_a_stop(laptop, how):
    laptop.sit(played(contest(slowness=(4, 1)), 1)).throw(then=0.8)
    laptop.slap(0)
    laptop.wait(Random(how).uniform(0, 2))
    laptop = stop(laptop, how)
    assert len(laptop.match.actions) == 1 and not laptop.scene.round


@pytest.mark.parametrize("how", range(5))
def test_no_stop_gains_time_on_the_cat(laptop, how):
    laptop.sit(hunt(4000, 300)).throw(then=4.1)
    laptop.throw(then=0.4)
    laptop.throw(then=(used := Random(how).uniform(0.1, 3.5)))
    laptop = stop(laptop, how)
    laptop.throw(then=3.9 - used)
    assert len(laptop.match.actions) == 2
    laptop.wait(0.15, 0.01)
    assert len(laptop.match.actions) == 3
