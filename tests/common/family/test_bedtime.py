"""The evening's limit, and when it is morning."""

import time
from datetime import datetime

import pytest

from common.clocks import Moment
from common.family.bedtime import Bedtime, Limit


def at(day, hour, minute=0):
    return Moment(datetime(2027, 1, day, hour, minute).timestamp(), 0, "")


DUSK = at(12, 19, 30)


def test_without_a_limit_nothing_is_counted():
    evening = Bedtime()
    evening.play(9999, DUSK)
    evening.finish_a_game(DUSK, announced_as_last=True)
    assert evening == Bedtime() and not (evening.over or evening.last_game)


@pytest.mark.parametrize(("minutes", "last_from"), [(10, 8), (15, 12), (60, 57)])
def test_the_last_game_is_in_the_last_three_minutes_or_the_last_fifth(minutes, last_from):
    evening = Bedtime(Limit(minutes=minutes))
    evening.play(60 * last_from - 1, DUSK)
    assert not evening.last_game
    evening.play(1, DUSK)
    assert evening.last_game and evening.spent == pytest.approx(last_from / minutes)
    evening.play(60 * (minutes - last_from) - 1, DUSK)
    assert not evening.over
    evening.play(99, DUSK)
    assert evening.over and evening.spent == 1


def test_a_limit_in_games_takes_no_notice_of_time():
    evening, seen = Bedtime(Limit(games=3)), []
    for _ in range(3):
        evening.play(9999, DUSK)
        seen.append((evening.last_game, evening.over))
        evening.finish_a_game(DUSK, evening.last_game)
    assert seen == [(False, False), (False, False), (True, False)] and evening.over


@pytest.mark.parametrize("announced", [True, False])
def test_only_a_game_announced_as_the_last_ends_the_evening_early(announced):
    evening = Bedtime(Limit(minutes=10))
    evening.play(500, DUSK)
    evening.finish_a_game(DUSK, announced)
    assert evening.over == announced


def test_a_raised_limit_keeps_what_was_used_and_one_set_anew_does_not():
    evening = Bedtime(Limit(games=1))
    evening.finish_a_game(DUSK, announced_as_last=True)
    evening.set_limit(games=4)
    assert evening.spent == 1 / 4
    evening.set_limit()
    evening.set_limit(games=4)
    assert evening.spent == 0


@pytest.mark.parametrize(
    "began", [DUSK, at(12, 5), at(12, 9), at(13, 0, 30)], ids=["19:30", "5:00", "9:00", "0:30"]
)
def test_the_night_lasts_until_five_in_the_morning(began):
    evening = Bedtime(Limit(minutes=10))
    evening.play(600, began)
    evening.look_at_the_time(at(13, 4, 59))
    assert evening.over
    evening.look_at_the_time(at(13, 5))
    assert evening.spent == 0 and evening.limit.minutes == 10


@pytest.mark.parametrize("shown", [at(13, 5, 1), at(13, 9), at(12, 4), at(20, 12)])
def test_no_setting_of_the_clock_brings_the_morning_or_keeps_it_away(shown):
    evening = Bedtime(Limit(minutes=10))
    evening.play(600, Moment(DUSK.date, 100, "same"))
    for passed in 60, 9.5 * 3600 - 1, 9.5 * 3600:
        evening.look_at_the_time(Moment(shown.date, 100 + passed, "same"))
        assert evening.over == (passed < 9.5 * 3600)


def test_nor_does_it_once_the_night_has_been_seen_after_a_restart():
    evening = Bedtime(Limit(minutes=10))
    evening.play(600, Moment(DUSK.date, 100, "first"))
    evening.look_at_the_time(Moment(DUSK.date + 600, 30, "second"))
    evening.look_at_the_time(Moment(at(13, 5, 1).date, 60, "second"))
    assert evening.over


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its zone so")
@pytest.mark.parametrize("boot", ["same", "another"])
def test_another_time_zone_does_not_bring_the_morning(monkeypatch, boot):
    evening = Bedtime(Limit(minutes=10))
    evening.play(600, Moment(DUSK.date, 100, "same"))
    try:
        for zone in "AAA-14", "BBB+11":
            monkeypatch.setenv("TZ", zone)
            time.tzset()
            for hours in range(1, 10):
                evening.look_at_the_time(Moment(DUSK.date + 3600 * hours, 100 + 3600 * hours, boot))
    finally:
        monkeypatch.undo()
        time.tzset()
    assert evening.over
