"""Jakkiebak for a simulated blind player, who has the narrator, the arrows and Enter."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest

from common.match import Match
from common.players import Player, with_own_chickens
from common.ui.audio.narrator import name_line
from common.ui.input.keyboard import ARROWS
from jakkiebak.record import DROPPINGS, RULES, TOGETHER, flips_of
from jakkiebak.rules import PICTURES, deal
from jakkiebak.twists.droppings.rules import Droppings, free_eggs
from jakkiebak.twists.together.pace import lay_lap
from tests.games import dealt_race, race, right_tile
from tests.jakkiebak.test_droppings_table import frightened

PARTY = with_own_chickens(
    [Player("Lou", face="lion"), Player(computer="chick"), Player(computer="duck")]
)
ASKS = ("jakkiebak.tap", "jakkiebak.droppings.where")


def tiles_told(said):
    return [(int(a[7:]) - 1, b[5:]) for a, b in pairwise(said) if b.startswith("tile.")]


class Blind:
    """She is given the lines that were said, and nothing of the table."""

    def __init__(self, said, press, wait):
        self.said, self.press, self.wait, self.chance = said, press, wait, Random(1)

    def listen(self):
        """Until there is a silence."""
        heard = None
        while heard != len(self.said):
            heard = len(self.said)
            self.wait(1.2, 0.2)

    def last(self, *kinds):
        return next((line for line in reversed(self.said) if line.startswith(kinds)), "")

    def act(self):
        self.listen()
        asked = self.last("find.", "tile.", *ASKS, "jakkiebak.droppings.careful")
        if self.last("row.", "tile.", "find.").startswith("row.") and asked.startswith("find."):
            known = {picture: tile for tile, picture in tiles_told(self.said)}
            here, goal = int(self.last("number.")[7:]) - 1, known.get(asked[5:])
            there = here == goal if goal is not None else here not in known.values()
            ringed = self.said[-1].startswith("number.")
            self.press(pygame.KSCAN_RETURN if there and ringed else self.chance.choice([*ARROWS]))
        elif asked in ASKS or (asked.startswith("find.") and self.last("turn", "name.") == "turn"):
            self.press(pygame.KSCAN_RETURN)

    def follow(self):
        """In a lesson she takes the house or the egg that is named once she has been asked."""
        self.listen()
        house = self.said[-2:-1] and self.said[-2].startswith("row.")
        if house or self.last("tile.", "jakkiebak.droppings.careful", *ASKS) in ASKS:
            self.press(pygame.KSCAN_RETURN)
        elif self.said[-1].startswith("find.") and self.last("turn", "name.") == "turn":
            self.press(pygame.KSCAN_TAB)  # the first key brings up the ring


@pytest.fixture
def told(laptop):
    laptop.app.set("ring_speaks", True)
    return laptop.listen(0.5)


@pytest.mark.parametrize("rules", [RULES, DROPPINGS, TOGETHER], ids=lambda rules: rules.way)
def test_she_hears_every_tile_and_never_misses_one_that_was_turned_before(told, rules):
    setup = replace(deal(Random(2), 3, 0, 6), tap=rules is RULES)
    if rules is DROPPINGS:
        setup = setup.with_twists(Droppings())
    if rules is TOGETHER:
        setup = lay_lap(told.app.family, PARTY, 0, Random(2))
    match = Match(rules, PARTY, setup)
    blind = Blind(told.sit(match).said, told.press, told.wait)
    while not match.over:
        assert told.time < 2000 and told.screen != "Pause", (told.said[-30:], match.actions)
        blind.act()
    blind.listen()
    flips = [flip for _, flip in flips_of(match)]
    assert tiles_told(told.said) == [(flip.tile, PICTURES[flip.picture]) for flip in flips]
    assert {flip.player for flip in flips} > {0}
    for count, flip in enumerate(flips):
        assert flip.player or flip.right or flip.tile not in [f.tile for f in flips[:count]]


@pytest.mark.parametrize("rules", [RULES, DROPPINGS, TOGETHER], ids=lambda rules: rules.way)
def test_she_follows_a_lesson_and_hears_its_words_and_every_tile(told, rules):
    told.teach(told.app.game_of(Match(rules, PARTY, deal(Random(2), 3, 0, 6))), PARTY)
    lesson, blind, words = told.scene, Blind(told.said, told.press, told.wait), set()
    begun = len(lesson.match.actions)
    while told.scene is lesson:
        assert told.time < 200, (told.said[-30:], lesson.match.actions)
        words.add(lesson.lesson.step.words)
        blind.follow()
    flips = [flip for _, flip in flips_of(lesson.match)][begun:]
    houses = sum(line.startswith("row.") for line in told.said)
    assert houses == sum(flip.player == 0 for flip in flips)  # none is named again once chosen
    assert 0 in lesson.match.state.winners and words <= set(told.said)
    assert tiles_told(told.said) == [(flip.tile, PICTURES[flip.picture]) for flip in flips]


def test_a_quick_brother_does_not_cut_off_what_his_tiles_showed(told):
    told.sit(race(0, 12)).listen(1)
    for right in True, True, True, False:
        told.flip(right)
    told.wait(20)
    assert [tile for tile, _ in tiles_told(told.said)] == told.match.actions
    assert told.said[-3:] == [
        name_line(told.match.players[1]),
        "turn",
        f"find.{PICTURES[right_tile(told.match)]}",
    ]


def test_each_free_egg_is_named_by_the_bird_behind_it(told):
    match = frightened(party=with_own_chickens([Player(face=f) for f in ("lion", "cow", "dog")]))
    told.sit(match).wait(4)
    assert told.said[-1] == "jakkiebak.droppings.where"
    names = []
    for _ in free_eggs(match.setup, match.state):
        told.listen(0).press(pygame.KSCAN_TAB)
        told.wait(0.8)
        names.append(tuple(told.said))
    assert len(set(names)) == len(names) and all(names)
    assert ("number.2", "jakkiebak.droppings.ahead", "name.dog") in names
    told.press(pygame.KSCAN_RETURN)
    assert isinstance(match.actions[-1], dict)


@pytest.mark.parametrize("pictures", [6, 8, 10, 12])
def test_the_arrows_reach_every_house(laptop, pictures):
    laptop.sit(dealt_race(pictures=pictures))
    reached, chance = set(), Random(1)
    for _ in range(300):
        laptop.press(chance.choice([*ARROWS]))
        reached.add(laptop.scene.buttons.focus)
    assert reached >= {f"tile-{tile}" for tile in range(pictures)}


def test_other_families_hear_none_of_it(laptop):
    laptop.sit(race(0, 12)).press(pygame.KSCAN_TAB, pygame.KSCAN_RETURN)
    laptop.wait(5)
    assert laptop.match.actions
    assert not any(line.startswith(("row.", "number.")) for line in laptop.said)
