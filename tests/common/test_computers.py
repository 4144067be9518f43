from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median

import pygame
import pytest

from common.players import LEVELS, Player
from hamster.computer import Computer as Hand
from hamster.keys.controls import DEFAULT_KEYS
from jakkiebak.computer import Computer
from tests.bench import levels
from tests.games import contest, dealt_race, played, race, reopened
from tests.laptop import Laptop


def with_computers(match, *seats):
    match.players = tuple(
        Player(chicken=p.chicken, computer=level) if level else p
        for p, level in zip(match.players, seats, strict=True)
    )
    return match


@pytest.mark.parametrize("seed", range(12))
def test_swapping_tiles_that_nobody_saw_does_not_change_its_choice(tmp_path, seed):
    choices = set()
    for shuffle in range(4):
        match = with_computers(race(7, 20), "fox", "fox")
        coop = (*range(4), *Random(shuffle).sample(range(4, 12), 8))
        match.setup = replace(match.setup, coop=coop)
        match = match.rewound()
        for tile in range(4):
            match.play(tile)
        Laptop(tmp_path, seed=seed).sit(match).wait(1)
        choices.add(match.actions[4])
    assert len(choices) == 1


def choices(looks, since, level="owl"):
    """Its picks for the picture on tile 5, seen `looks` times and `since` flips ago."""
    picks = []
    for seed in range(400):
        computer = Computer(level, 12, Random(seed))
        for tile in [5] * looks + [11] * since:
            computer.see(tile, tile)
        picks.append(computer.choose(5, range(12)))
    return picks


def test_it_learns_by_repetition_forgets_with_time_and_confuses_neighbours():
    assert choices(4, 8).count(5) > choices(1, 8).count(5) + 80
    assert choices(1, 0).count(5) > choices(1, 40).count(5) + 80
    assert choices(1, 60, "fox").count(5) < 100
    fresh = choices(4, 0)
    assert sum(map(fresh.count, (1, 4, 6, 9))) > 4 * sum(map(fresh.count, (0, 2, 8, 10)))


def test_its_hand_is_human():
    hand = Hand("fox", Random(1))
    pairs = [hand.react(("red", "red", "blue")) for _ in range(500)]
    missing = [hand.react(("green", "yellow", "blue")) for _ in range(500)]
    assert median(t for _, t in missing) > 1.5 * median(t for _, t in pairs) > 0.75
    assert (
        10
        < sum(card != "red" for card, _ in pairs)
        < sum(card != "red" for card, _ in missing)
        < 100
    )


@pytest.mark.parametrize("play", [levels.jakkiebak, levels.hamster])
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below_but_not_always(play, lower, higher):
    assert 0.65 <= levels.beats(play, lower, higher, 300, Random(1)) <= 0.85


def test_it_moves_at_a_pace_to_follow_and_clicks_do_not_take_its_turn(laptop):
    laptop.sit(with_computers(dealt_race(), "fox", ""))
    laptop.wait(0.6)
    assert not laptop.match.actions
    laptop.scene.computers[0].choose = lambda *_: 3
    laptop.click("tile-0")
    assert laptop.match.actions == [3]


@pytest.mark.parametrize("match", [dealt_race(2, 2, 6), contest()], ids=["jakkiebak", "hamster"])
def test_computers_carry_a_resumed_game_through_to_the_results(laptop, match):
    laptop.sit(reopened(with_computers(played(match, 3), "owl", "fox")))
    laptop.until(lambda: laptop.screen == "Results", limit=900, step=0.1)
    assert laptop.saved("finished")[0].players[1].computer == "fox"


def test_a_computer_goes_through_the_judge_and_its_keys_are_dead(laptop):
    laptop.clicks("hamster", "guest", "grown", "chick")
    laptop.start()
    laptop.throw()
    laptop.press(*DEFAULT_KEYS[1])
    laptop.until(lambda: laptop.scene.round.judge.hands)
    laptop.slap(0)
    slaps = laptop.match.actions[0].slaps
    assert [slap.player for slap in slaps] == [1, 0] and slaps[0].ms >= 400


@pytest.mark.parametrize("stall", [0.01, 2.5])
def test_a_slow_frame_neither_puts_it_ahead_of_a_person_nor_loses_its_press(laptop, stall):
    laptop.sit(with_computers(contest(), "", "fox"))
    laptop.scene.computers[1].react = lambda *_: (laptop.card(), 1.0)
    laptop.throw(then=0.99)
    laptop.post(pygame.KEYDOWN, scancode=laptop.key(0), key=0, mod=0)
    laptop.wait(stall + 0.005, step=3)
    laptop.wait(0.6)
    assert [slap.player for slap in laptop.match.actions[0].slaps] == [0, 1]


def test_a_computer_leaves_its_keys_to_people(laptop):
    laptop.clicks("hamster", "guest", "grown", "owl", "more", "keys-0", "choose")
    laptop.press(*DEFAULT_KEYS[1])
    laptop.click("done")
    laptop.start()
    assert laptop.scene.controls[0].keys == DEFAULT_KEYS[1]


@pytest.mark.parametrize(
    ("match", "form"), [(dealt_race(), "_threshold"), (contest(), "_usual")], ids=["race", "toni"]
)
def test_a_stop_does_not_draw_a_friends_good_or_bad_day_again(laptop, match, form):
    match, days = with_computers(played(match, 1), "owl", "owl"), set()
    for _ in range(3):
        laptop.sit(reopened(match))
        laptop.until(lambda: len(laptop.match.actions) > 1)
        days.add(tuple(getattr(friend, form) for friend in laptop.scene.computers.values()))
        laptop.app.scenes.home()
    assert len(days) == 1 and len(set(*days)) == 2
