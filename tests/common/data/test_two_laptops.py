"""What is kept when the folder of one laptop is copied over that of another."""

import shutil
import time

import pytest

from common.family import prizes, skills
from common.match import Match
from common.players import HATS, Player, with_own_chickens
from tests.games import earn_eggs, race
from tests.laptop import Laptop

YEAR = 365 * 24 * 3600


def lou(laptop):
    """All that these tests read of the one child, from inside the app."""
    family = laptop.app.family
    (child,) = family.members
    return {
        "garden": family.of(child),
        "cups": set(prizes.cups_of(family, child, "jakkiebak")),
        "games": skills.games_played(family, "jakkiebak", child),
    }


def dress(laptop, animal, hat):
    """Two eggs have been opened, and the animal of one wears the hat of the other."""
    garden = lou(laptop)["garden"]
    earn_eggs(garden, 2)
    garden.things |= {animal: (0, 0), hat: (0, 0)}
    garden.worn[animal] = hat
    laptop.app.save()


def beat(laptop, *friends):
    for friend in friends:
        plain, party = race(0, 1), with_own_chickens([Player("Lou"), Player(computer=friend)])
        laptop.sit(Match(plain.rules, party, plain.setup)).flip()
        laptop.until(lambda: laptop.screen == "Results")
        laptop.app.scenes.home()


def copied(source, folder):
    """The app, as it starts once that laptop's folder has been copied over this one."""
    source.saved()
    shutil.copytree(source.folder, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return Laptop(folder)


@pytest.fixture(params=[1, -1], ids=["first over second", "second over first"])
def joined(request):
    def join(*laptops):
        source, target = laptops[:: request.param]
        target.saved()
        return copied(source, target.folder)

    return join


def with_lou(folder):
    return Laptop(folder).welcome(Lou="child")


def test_a_child_who_was_added_on_both_keeps_the_cups_of_both(tmp_path, joined):
    beat(home := with_lou(tmp_path / "home"), "fox")
    beat(away := with_lou(tmp_path / "away"), "duck")
    assert lou(joined(home, away))["cups"] == {"fox", "duck"}


def test_a_child_who_was_added_on_both_has_the_sum_of_the_eggs(tmp_path, joined):
    laptops = []
    for name, animal, games in ("home", "pony", 1), ("away", "goat", 2):
        laptops.append(laptop := with_lou(tmp_path / name))
        dress(laptop, animal, HATS[games])
        beat(laptop, *["fox"] * games)
        laptop.app.empty_the_album()  # or the eggs could be counted again from the games
    garden = lou(joined(*laptops))["garden"]
    assert (garden.eggs, len(garden.things)) == (3, 4)


def test_the_animals_of_a_child_who_was_added_on_both_keep_their_hats(tmp_path, joined):
    dress(home := with_lou(tmp_path / "home"), "pony", HATS[0])
    dress(away := with_lou(tmp_path / "away"), "goat", HATS[1])
    assert lou(joined(home, away))["garden"].worn == {"pony": HATS[0], "goat": HATS[1]}


def test_fair_play_keeps_what_it_learnt_from_more_games_over_what_it_learnt_later(tmp_path, joined):
    home = with_lou(tmp_path / "home")
    copied(home, tmp_path / "away")
    beat(home, "fox", "fox", "fox")
    beat(away := Laptop(tmp_path / "away"), "fox")
    assert (lou(home)["games"], lou(away)["games"]) == (3, 1)
    assert lou(joined(home, away))["games"] == 3


def test_the_later_choice_holds_though_its_laptop_s_clock_is_slow(tmp_path, joined, monkeypatch):
    home = Laptop(tmp_path / "home")
    home.click("language-nl")
    last_year = time.time() - YEAR
    with monkeypatch.context() as slow:
        slow.setattr(time, "time", lambda: last_year)
        away = copied(home, tmp_path / "away")
        away.click("language-fr")
        away.saved()
    assert joined(home, away).app.settings.language == "fr"


def test_each_stage_keeps_the_better_stars_of_two_laptops(tmp_path):
    here = Laptop(tmp_path / "here").welcome(Lou="little")
    there = copied(here, tmp_path / "there")
    for laptop, stars, twist in (here, {"1": 3, "2": 1}, "frog"), (there, {"1": 1, "2": 2}, "mole"):
        lou(laptop)["garden"].stars |= stars
        lou(laptop)["garden"].met.add(twist)
        laptop.app.save()
    here.saved()
    merged = lou(copied(there, here.folder))["garden"]
    assert (merged.stars, merged.met) == ({"1": 3, "2": 2}, {"frog", "mole"})
