"""One limit for the evening, and then good night."""

import json

import pygame
import pytest

from common.clocks import Moment
from common.ui.paint import art
from tests.common.data.test_shelving import put
from tests.common.screens.test_family import pass_gate
from tests.games import RACE, contest, played, race, reopened
from tests.laptop import Laptop

HOUR = 3600
EVENING = Moment(1_800_000_000, 500, "first")


def at(laptop, moment):
    laptop.moment = moment
    laptop.wait(0.3)
    return laptop


def is_night(laptop):
    return laptop.screen == "Home" and set(laptop.buttons) == {"wake", "sound", "quit", "full"}


def win(laptop):
    laptop.sit(race(0, 1)).flip()
    laptop.until(lambda: laptop.screen == "Results")


@pytest.fixture
def night(tmp_path):
    laptop = Laptop(tmp_path, moment=EVENING)
    laptop.prefer("evening", "limit-games")
    win(laptop)
    laptop.click("night")
    return laptop


def test_the_last_game_is_announced_and_then_nothing_offers_another(laptop, tmp_path):
    laptop.prefer("evening", "limit-games", "limit-games")
    win(laptop)
    assert "evening.last" not in laptop.said
    laptop.click("again")
    assert "The last game before bed!" in laptop.texts and "evening.last" in laptop.said
    win(laptop)
    assert set(laptop.buttons) == {"night", "egg-0", "egg-1"}
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(2)
    assert is_night(laptop) and laptop.said[-1] == "evening.night"
    assert laptop.app.scenes.tune.name == "lullaby"
    (tmp_path / "game.json").write_text(json.dumps(RACE))
    laptop.app.open_file(tmp_path / "game.json")
    assert is_night(laptop)


def test_minutes_cover_both_games_and_jakkiebak_finishes_its_round(laptop):
    laptop.prefer("evening", "limit-minutes")
    laptop.sit(contest()).wait(400, step=1)
    laptop.clicks("pause", "leave")
    later = Laptop(laptop.folder).sit(race(0, 8, 16))
    later.flip(right=False)
    later.wait(190, step=1)
    assert "Last round!" not in later.texts
    later.wait(10, step=1)
    for _ in range(2):
        assert "Last round!" in later.texts
        later.flip(right=False)
    assert later.saved("finished")[0].state.winners == (0, 1, 2)


def test_picco_toni_plays_out_its_tokens(laptop):
    laptop.prefer("evening", "limit-minutes")
    laptop.sit(contest()).wait(700, step=1)
    for _ in range(12):
        laptop.throw()
        laptop.slap(0)
        laptop.wait(0.6)
    laptop.until(lambda: laptop.screen == "Results")
    assert "again" not in laptop.buttons


@pytest.mark.parametrize(
    ("later", "still"),
    [
        (Moment(EVENING.date + 60, 560, "first"), True),
        (Moment(EVENING.date + 99 * HOUR, 560, "first"), True),
        (Moment(EVENING.date - 99 * HOUR, 30, "second"), True),
        (Moment(EVENING.date - 99 * HOUR, 500 + 25 * HOUR, "first"), False),
        (Moment(EVENING.date + 25 * HOUR, 900, "second"), False),
    ],
    ids=["restart", "clock forward", "clock back", "morning by a wrong clock", "morning"],
)
def test_night_outlasts_a_restart_and_a_changed_clock_but_not_the_morning(night, later, still):
    restarted = Laptop(night.folder, moment=later)
    restarted.app.store.catch_up()
    assert is_night(restarted) == is_night(at(night, later)) == still


def test_only_the_number_check_ends_the_night(night):
    night.click("wake")
    night.click(f"digit-{night.scene.code[1]}")
    assert is_night(night)
    night.click("wake")
    pass_gate(night)
    assert "jakkiebak" in Laptop(night.folder, moment=EVENING).buttons


def test_the_bedtime_of_1_0_0_becomes_the_evening_s_until_it_is_switched_off(tmp_path):
    put(tmp_path, "settings.json", {"format": 1, "choices": {"limit": 5}})
    laptop = Laptop(tmp_path)
    assert laptop.app.bedtime.limit.minutes == 20
    laptop.clicks("parents", "evening", "limit-none", "numbers")
    assert not Laptop(tmp_path).app.bedtime.limited


def test_a_game_that_was_not_announced_as_the_last_is_not_the_last(laptop):
    evening = laptop.app.bedtime
    evening.set_limit(minutes=10)
    match = played(contest(), seed=2)
    last = match.actions.pop()
    match = reopened(match)
    laptop.sit(match).throw()
    evening.play(481, laptop.moment)
    laptop.scene.commit(last)
    assert not evening.over and evening.last_game


def test_raising_the_limit_keeps_what_was_used_and_the_night_is_for_those_who_played(laptop):
    laptop.welcome(Noor="child", Papa="grown").prefer("evening", "limit-games", "limit-games")
    win(laptop)
    laptop.clicks("home", "parents", "evening", "limit-games", "numbers", "done", "done")
    for _ in range(2):
        win(laptop)
    sleeper = art.load(f"face/{laptop.scene.match.players[0].face}-asleep").shapes
    laptop.click("night")
    assert any(sleeper in getattr(sprite.source, "shapes", "") for sprite in laptop.frame.sprites)


def test_a_last_round_that_was_left_unfinished_is_forgotten_by_morning(tmp_path):
    laptop = Laptop(tmp_path, moment=EVENING)
    laptop.prefer("evening", "limit-minutes")
    laptop.sit(race(0, 12)).flip()
    laptop.wait(601, step=1)
    laptop.clicks("pause", "leave")
    morning = Laptop(tmp_path, moment=Moment(EVENING.date + 25 * HOUR, 9, "second"))
    morning.click("continue-jakkiebak")
    assert morning.match.setup.dusk is None
