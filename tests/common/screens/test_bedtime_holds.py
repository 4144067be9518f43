"""A child cannot lift the limit, a parent can, and morning comes at five."""

import time
from datetime import datetime

import pytest

from common.clocks import Moment
from common.family.bedtime import DAY, Bedtime, Limit
from tests.games import all_records, race
from tests.laptop import Laptop


def test_loosening_a_limit_and_the_parents_own_doors_take_the_four_numbers(laptop):
    laptop.prefer("evening", "limit-minutes", "limit-minutes")
    laptop.sit(race(0, 12)).clicks("pause", "parents")
    evening = laptop.app.bedtime
    doors = (
        *(("evening", f"limit-{name}") for name in ("none", "minutes", "games")),
        *(("evening", "stickers-hamster"), ("sounds", "voices"), ("screen", "access")),
        ("players",),
    )
    for *page, name in doors:
        laptop.clicks(*page, name)
        assert laptop.screen == "Gate" and (evening.limit.minutes, evening.limit.games) == (15, 0)
        laptop.clicks("no", *["done"] * len(page))
    laptop.clicks("evening", "limit-minutes", "numbers", "limit-none")
    assert laptop.screen == "EveningPage" and not evening.limited
    laptop.clicks("done", "sounds", "voices")
    assert laptop.screen == "Voices"


def test_games_that_are_abandoned_bring_the_night_too(laptop):
    laptop.app.bedtime.set_limit(games=2)
    for number in range(5):
        assert "jakkiebak" in laptop.buttons, number
        laptop.app.begin(race(0, 12))
        laptop.wait(121, step=1)
        laptop.app.scenes.home()
    assert "wake" in Laptop(laptop.folder).buttons


def test_one_long_game_with_a_break_in_it_is_one_game(laptop):
    laptop.app.bedtime.set_limit(games=2)
    laptop.app.begin(race(0, 1))
    laptop.wait(700, step=1)
    laptop.app.scenes.home()
    laptop.app.sit_down(laptop.app.store.load(all_records(laptop.app.store)[0]))
    laptop.wait(1)
    laptop.flip()
    assert laptop.match.ending.why == "won" and laptop.app.bedtime.spent == 0.5


@pytest.mark.parametrize("how", ["limit-minutes", "limit-none", "lid"])
def test_the_last_round_is_off_once_the_evening_is_no_longer_over(laptop, how):
    laptop.app.bedtime.set_limit(minutes=10)
    laptop.sit(race(0, 12)).wait(601, step=1)
    assert "Last round!" in laptop.texts
    laptop.click("pause")
    if how == "lid":
        laptop.moment = laptop.moment._replace(date=laptop.moment.date + DAY)
    else:
        laptop.prefer("evening", how, "numbers")
    laptop.click("resume")
    for _ in range(4):
        laptop.flip(right=False)
    assert "Last round!" not in laptop.texts and laptop.saved("playing")[0].setup.dusk is None


@pytest.mark.parametrize(("back", "nights"), [(365, 0), (4, 1), (20_000, 0)])
def test_after_the_date_has_gone_back_the_days_come_as_before(laptop, back, nights):
    laptop.app.bedtime.set_limit(games=1)
    laptop.app.bedtime.finish_a_game(laptop.moment, True)
    laptop.app.save()
    days = (Moment(laptop.moment.date + (day - back) * DAY, 9, str(day)) for day in range(7))
    assert sum("wake" in Laptop(laptop.folder, moment=day).buttons for day in days) == nights


@pytest.fixture
def fly_to(monkeypatch):
    yield lambda zone: (monkeypatch.setenv("TZ", zone), time.tzset())
    monkeypatch.undo()
    time.tzset()


BRUSSELS = "CET-1CEST,M3.5.0,M10.5.0/3"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("day", "zone"), [((3, 27), BRUSSELS), ((10, 30), BRUSSELS), ((6, 1), "TRT-3")]
)
def test_morning_is_at_five_where_the_evening_began(fly_to, day, zone, restart):
    fly_to(BRUSSELS)
    bedtime, evening = datetime(2027, *day, 19).timestamp(), Bedtime(Limit(games=1))
    evening.finish_a_game(Moment(bedtime, 0, "boot"), True)
    five = datetime(2027, day[0], day[1] + 1, 5).timestamp()
    fly_to(zone)
    for date, night in (five - 60, True), (five + 60, False):
        evening.look_at_the_time(Moment(date, date - bedtime, "other" if restart else "boot"))
        assert evening.over == night
