"""Jakkiebak together, played by clicks."""

from math import inf
from random import Random

import pygame
import pytest

from common.match import Match
from common.players import Player, with_own_chickens
from common.ui.paint import art
from jakkiebak.record import TOGETHER
from jakkiebak.rules import deal
from jakkiebak.twists.together.prowler import ALARM, stone
from jakkiebak.twists.together.rules import Together, taken
from tests.common.screens.test_look import faults
from tests.games import reopened, right_tile
from tests.laptop import Laptop

FACES = ("rabbit", "lion", "panda", "cow", "mouse", "dog")


def lap(seats=2, stones=5, right=0, wrong=0, pictures=6, friend=False):
    people = [Player(face.title(), face=face) for face in FACES[:seats]]
    players = with_own_chickens(people + [Player(computer="owl")] * friend)
    setup = deal(Random(1), 1, 0, pictures).with_twists(Together(stones))
    match = Match(TOGETHER, players, setup)
    for miss in [0] * right + [1] * wrong:
        match.play((right_tile(match) + miss) % pictures)
    return match


def shows(laptop, drawing):
    return any(sprite.source == art.load(drawing) for sprite in laptop.frame.sprites)


def stones(laptop, hot=False):
    return sum(s.source == stone(ALARM if hot else None) for s in laptop.frame.sprites)


def test_the_wolf_sulks_when_a_child_alone_gets_home_and_it_can_be_watched_again(tmp_path):
    laptop = Laptop(tmp_path).sit(lap(seats=1))
    for _ in range(12):
        laptop.flip()
    laptop.until(lambda: shows(laptop, "wolf/sulk"))
    laptop.until(lambda: laptop.screen == "Results")
    assert "The pie is safe!" in laptop.texts
    laptop.click("eye")
    laptop.until(lambda: shows(laptop, "wolf/sulk"), step=0.1)


def test_the_wolf_takes_a_stone_for_each_miss_and_runs_off_before_the_results(tmp_path):
    laptop = Laptop(tmp_path).sit(lap(right=4))
    seen = []
    for _ in range(4):
        laptop.flip(right=False)
        laptop.until(lambda: laptop.scene.ready)
        seen.append((stones(laptop), stones(laptop, hot=True)))
    assert seen == [(1, 3), (0, 3), (0, 2), (0, 1)]
    laptop.flip(right=False)
    laptop.until(lambda: shows(laptop, "wolf/run-0"))
    laptop.until(lambda: not shows(laptop, "wolf/pie"))
    assert "wolf-getaway" in laptop.heard
    assert laptop.screen == "Farmyard"
    laptop.until(lambda: laptop.screen == "Results")
    assert shows(laptop, "results/wolf-wins")


def test_a_fourth_click_does_not_spend_the_next_riders_turn(tmp_path):
    laptop = Laptop(tmp_path).sit(lap(right=2))
    laptop.flip()
    laptop.click(f"tile-{right_tile(laptop.match)}")
    assert len(laptop.match.actions) == 3
    laptop.until(lambda: laptop.scene.ready)
    assert any("Lion" in text for text in laptop.texts)


def test_a_resumed_lap_has_its_stones_and_comes_to_rest(tmp_path):
    laptop = Laptop(tmp_path).sit(reopened(lap(stones=20, right=5, wrong=7)))
    assert stones(laptop) == 10
    laptop.wait(30, 0.5)
    assert laptop.frame.stale_at == inf


def test_a_friend_rides_too_and_bedtime_changes_nothing(tmp_path):
    laptop = Laptop(tmp_path).sit(lap(seats=1, friend=True))
    laptop.run_out_of_time()
    laptop.flip(right=False)
    laptop.until(lambda: len(laptop.match.actions) > 1)
    assert laptop.match.setup.dusk is None


def test_the_lesson_leads_home_past_a_miss(tmp_path):
    laptop = Laptop(tmp_path, "fr")
    match = lap(seats=1)
    laptop.teach(laptop.app.game_of(match), match.players)
    lesson = laptop.scene
    laptop.wait(0.5)
    for _ in range(4):
        laptop.until(lambda: laptop.wanted)
        assert not list(faults(laptop.frame))
        laptop.click(laptop.wanted)
    laptop.until(lambda: laptop.scene is not lesson)
    assert lesson.match.state.winners
    assert taken(lesson.match.state) == 1


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize(("seats", "count"), [(1, 4), (6, 33)])
def test_nothing_is_clipped(tmp_path, size, seats, count):
    laptop = Laptop(tmp_path, "fr", size).sit(lap(seats, count))
    assert not list(faults(laptop.frame))


def test_a_pause_and_a_seat_changing_hands_leave_the_lap_as_it_was(tmp_path):
    laptop = Laptop(tmp_path).sit(lap(stones=9, right=1))
    laptop.flip(right=False)
    laptop.click("pause")
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.until(lambda: "mind" in laptop.buttons, step=0.5)
    assert stones(laptop) == 5
    laptop.click("mind")
    laptop.until(lambda: len(laptop.match.actions) > 2)
    assert laptop.match.players[1].computer
