"""Jakkiebak with droppings, played by clicks."""

import pygame
import pytest

from common.players import Player, with_own_chickens
from common.screens.play.replay import Replay
from jakkiebak.twists.droppings.drawings import dropping, splat
from jakkiebak.twists.droppings.rules import free_eggs, mess, placing
from tests.common.screens.test_look import faults
from tests.games import messy, players, right_tile
from tests.laptop import Laptop


def frightened(*others, **details):
    """Seat 0 has stepped in seat 1's dropping, and has now jumped seat 1."""
    match = messy(0, 2, *(others or (12,)), **details)
    for right in (*[False] * len(match.players), True, True):
        match.play((right_tile(match) + (not right)) % 12)
    assert placing(match.state)
    return match


def drawn(laptop):
    return [sprite.source for sprite in laptop.frame.sprites]


def test_a_dropping_at_stake_is_shown_and_a_squelch_can_lose_the_game(tmp_path):
    laptop = Laptop(tmp_path).sit(messy(0, 2))
    colour = laptop.match.players[1].chicken
    assert drawn(laptop).count(dropping(colour, "cheeky")) == 2
    laptop.flip(right=False)
    laptop.until(lambda: splat(colour) in drawn(laptop))
    laptop.until(lambda: laptop.screen == "Results")
    assert laptop.match.state.winners == (1,)
    laptop.until(lambda: laptop.app.say("jakkiebak.droppings.praise") in laptop.texts)
    assert {"dropping-squelch", "pluck"} <= set(laptop.heard)


def test_jumping_dropping_and_bird_wins(tmp_path):
    laptop = Laptop(tmp_path).sit(messy(0, 2))
    laptop.flip()
    laptop.until(lambda: laptop.screen == "Results")
    assert laptop.match.state.winners == (0,)


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("others", [(12,), (8, 12, 16, 20)])
def test_a_resumed_game_offers_just_the_free_eggs(tmp_path, size, others):
    laptop = Laptop(tmp_path, "fr", size).sit(frightened(*others, tap=True))
    free = free_eggs(laptop.match.setup, laptop.match.state)
    offered = {name for name in laptop.buttons if name.startswith(("egg", "tile", "begin"))}
    assert offered == {f"egg-{egg}" for egg in free}
    assert not list(faults(laptop.frame))
    laptop.clicks("pause", "resume", "egg-5")
    laptop.until(lambda: laptop.scene.ready)
    assert mess(laptop.match.state).eggs[1] == 5 and "dropping-plop" in laptop.heard
    laptop.click("begin")
    laptop.flip()
    assert laptop.match.state.positions[0] == 4
    assert not list(faults(laptop.frame))


def test_an_egg_can_be_chosen_by_keyboard(tmp_path):
    laptop = Laptop(tmp_path).sit(frightened())
    laptop.press(pygame.KSCAN_TAB, pygame.KSCAN_TAB, pygame.KSCAN_RETURN)
    assert isinstance(laptop.match.actions[-1], dict)


def test_friends_put_theirs_down_in_a_helped_game_that_can_be_replayed(tmp_path):
    party = with_own_chickens([Player("Lou"), Player(computer="fox"), Player(computer="duck")])
    laptop = Laptop(tmp_path).sit(frightened(party=party, help=(6, 0, 0)))
    match = laptop.match
    assert not any(name.startswith("egg") for name in laptop.buttons)
    laptop.until(lambda: isinstance(match.actions[-1], dict))
    assert laptop.scene.lit
    laptop.flip()
    laptop.app.scenes.push(Replay(laptop.app, match))
    laptop.until(lambda: laptop.scene.shown == len(match.actions), step=0.1)
    assert laptop.scene.table.match.state == match.state


def test_a_squelch_can_end_the_last_round(tmp_path):
    laptop = Laptop(tmp_path).sit(messy(2, 12, 0)).run_out_of_time()
    for _ in range(3):
        laptop.flip(right=False)
    laptop.until(lambda: laptop.screen == "Results")
    assert laptop.match.state.asleep and laptop.match.state.winners == (0,)


@pytest.mark.parametrize("egg", [6, 7, 1])
def test_the_lesson_is_won_wherever_the_dropping_goes(tmp_path, egg):
    laptop = Laptop(tmp_path, "fr")
    laptop.teach(laptop.app.game_of(messy(0, 2)), players(2))
    lesson = laptop.scene
    for _ in range(4):
        laptop.until(lambda: laptop.wanted, step=0.1)
        assert not list(faults(laptop.frame))
        laptop.click(laptop.wanted if lesson.flipping else f"egg-{egg}")
    assert lesson.match.state.winners == (0,) and {"egg": egg} in lesson.match.actions
    laptop.until(lambda: laptop.scene is not lesson, step=0.1)


def test_the_table_comes_to_rest_and_a_friend_who_takes_the_seat_puts_it_down(tmp_path):
    laptop = Laptop(tmp_path).sit(frightened())
    laptop.wait(20, 0.2)
    assert laptop.frame.stale_at == float("inf")
    laptop.until(lambda: "mind" in laptop.buttons, step=0.5)
    laptop.click("mind")
    laptop.until(lambda: isinstance(laptop.match.actions[-1], dict))
