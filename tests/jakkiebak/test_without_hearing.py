"""What the narrator tells a child to do is shown too, to one who neither hears nor reads."""

from dataclasses import replace

import pytest

from common.match import Match
from common.ui.paint import art
from jakkiebak.record import RULES
from jakkiebak.rules import sought
from jakkiebak.table.tiles import picture
from jakkiebak.table.view import View
from tests.games import race, right_tile
from tests.jakkiebak.test_droppings_table import drawn, frightened


def pointed_at(laptop):
    """None without a hand, and "" for one that points at no button."""
    hand = next((s for s in laptop.frame.sprites if s.source == art.load("pointer")), None)
    if not hand:
        return None
    tip = hand.centre[0] - hand.width / 8, hand.centre[1] - hand.width * 9 / 16
    return next((name for name, s in laptop.buttons.items() if s.box.collidepoint(tip)), "")


def follow_the_hand(laptop):
    laptop.until(lambda: pointed_at(laptop), step=0.2)
    laptop.click(pointed_at(laptop))


@pytest.mark.parametrize("way", ["printed", "droppings", "together"])
def test_the_hand_alone_leads_through_a_lesson(laptop, way):
    laptop.welcome(Lou="child", Sam="child").clicks("jakkiebak", f"way-{way}", "play")
    follow_the_hand(laptop)
    lesson = laptop.scene
    assert lesson.teaching
    while not lesson.match.over:
        follow_the_hand(laptop)
        assert laptop.time < 200


def test_the_hand_shows_the_chicken_to_click_and_the_bubble_what_to_find(laptop):
    plain = race(0, 12)
    match = Match(RULES, plain.players, replace(plain.setup, tap=True))
    follow_the_hand(laptop.sit(match))
    bubble = View(laptop.frame, laptop.scene).layout.bubble
    thought = [s.source for s in laptop.frame.sprites if bubble.collidepoint(s.centre)]
    assert picture(sought(match.setup, match.state)) in thought
    laptop.until(lambda: "jakkiebak.hint" in laptop.said)
    laptop.wait(0.5)
    assert pointed_at(laptop) is not None


def test_the_hand_passes_over_the_eggs_when_a_dropping_is_to_be_put_down(laptop):
    laptop.sit(frightened()).until(lambda: (pointed_at(laptop) or "").startswith("egg-"))
    assert art.load("pointer") in drawn(laptop)


def test_the_hand_leads_from_the_results_to_the_egg_the_garden_and_her_new_friend(laptop):
    laptop.welcome(Lou="child", Mamie="grown").click("jakkiebak")
    laptop.start()
    while not laptop.match.over:
        laptop.scene.commit(right_tile(laptop.match))
    laptop.until(lambda: laptop.screen == "Results")
    for _ in range(3):
        follow_the_hand(laptop)
    assert laptop.screen == "GardenScreen" and laptop.scene.held
