"""A game in which a seat changed hands brings no cup."""

import pytest

from common.match import Match
from common.players import Player, with_own_chickens
from common.ui.paint import art
from tests.games import race
from tests.laptop import Laptop

LOU, PAPA, FOX = Player("Lou"), Player("Papa"), Player(computer="fox")


@pytest.mark.parametrize(
    ("began", "cups"),
    [((LOU, FOX), 1), ((PAPA, FOX), 0), ((LOU, PAPA), 0)],
    ids=["nobody moved", "the winner came late", "the friend came late"],
)
def test_beating_a_friend_brings_a_cup_only_if_no_seat_changed_hands(laptop, began, cups):
    laptop.welcome(Lou="grown")
    plain = race(0, 1)
    match = Match(plain.rules, with_own_chickens(began), plain.setup)
    for seat, player in enumerate((LOU, FOX)):
        if player != began[seat]:
            match.hand_over(seat, player)
    laptop.sit(match).flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.wait(2)
    assert match.ending.winners == (0,) and laptop.said.count("won_cup") == cups
    later = Laptop(laptop.folder)
    later.clicks("jakkiebak", "computer")
    assert [sprite.source for sprite in later.frame.sprites].count(art.icon("trophy")) == cups
