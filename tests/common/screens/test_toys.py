"""Pokes, the pluck, eggs and gardens."""

import pygame
import pytest

from common.family.garden import KEEPSAKES, Garden
from common.players import Player
from common.record import write_record
from common.ui.paint import art
from hamster.rules import Roll, Slap
from jakkiebak.table.layout import Layout
from jakkiebak.table.stands import stand_at
from tests.common.data.test_shelving import put
from tests.common.screens.test_family import pass_gate
from tests.games import contest, played, race
from tests.laptop import Laptop


def shown(laptop, name):
    shapes = art.load(name).shapes
    return [s for s in laptop.frame.sprites if shapes in getattr(s.source, "shapes", "")]


def answers(laptop, poke):
    """Two pokes in a row: what is seen and heard of each."""
    seen = []
    for _ in range(2):
        poke()
        laptop.wait(0.1)
        seen.append((list(laptop.frame.sprites), laptop.heard[-1]))
        laptop.wait(3)
    return seen


@pytest.mark.parametrize("size", [(1366, 700), (800, 600), (2560, 1080)])
def test_eight_things_at_home_answer_in_more_than_one_way_and_then_rest(tmp_path, size):
    laptop = Laptop(tmp_path, size=size)
    toys = [name for name in laptop.buttons if name.startswith("poke-")]
    at_rest = list(laptop.frame.sprites)
    assert len([toy for toy in toys if "chicken" not in toy]) >= 8
    for toy in toys:
        first, second = answers(laptop, lambda toy=toy: laptop.click(toy, then=0))
        assert at_rest != first[0] != second[0] and first[1] != second[1], toy
    assert laptop.frame.sprites == at_rest and laptop.loop.turn() >= 0.25


@pytest.mark.parametrize("match", [race(0, 12), contest(4)], ids=["farmyard", "burrow"])
def test_a_table_has_no_toys(laptop, match):
    assert all("chicken" in name for name in laptop.sit(match).buttons if "poke" in name)


def test_with_less_movement_a_toy_is_only_heard(laptop):
    laptop.prefer("screen", "calm")
    at_rest = list(laptop.frame.sprites)
    laptop.click("poke-sheep", then=0.2)
    assert laptop.frame.sprites == at_rest and laptop.heard[-1] == "baa-0"


def test_the_flags_move_to_the_parents_corner_once_a_game_has_been_played(laptop):
    assert "language-nl" in laptop.buttons
    laptop.click("jakkiebak")
    laptop.start()
    laptop.app.scenes.home()
    assert "language-nl" not in laptop.buttons
    laptop.clicks("parents", "language-nl")
    assert laptop.app.settings.language == "nl"


def test_a_duck_on_the_track_quacks_and_a_hamster_squeaks(laptop):
    laptop.sit(race(0, 4, 8, 12, 16))
    egg = stand_at(Layout(laptop.frame.box.size, 12), 16, 4).centre
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=egg, button=1)
    assert laptop.heard == ["quack-0"]
    laptop.sit(contest()).click("green", then=0.1)
    assert laptop.heard[-1] == "squeak-0" and shown(laptop, "hamster/green-cheer")


def test_nothing_can_be_poked_while_a_roll_is_open(laptop):
    laptop.sit(contest())
    laptop.throw()
    laptop.press(pygame.KSCAN_TAB)
    assert laptop.heard[-1] == "settle" and not [name for name in laptop.buttons if "poke" in name]


def test_a_pluck_is_staged_and_a_click_ends_it_without_costing_a_flip(laptop):
    laptop.sit(race(0, 1, 12)).click("tile-2", then=1.5)
    bare = shown(laptop, "chicken/bare") + shown(laptop, "chicken/pants")
    assert bare[0].width > 200 and not laptop.scene.ready
    laptop.click("tile-5", then=0.05)
    assert laptop.match.actions == [2] and laptop.scene.ready
    assert all(
        sprite.width < 200
        for sprite in shown(laptop, "chicken/bare") + shown(laptop, "chicken/pants")
    )
    assert "Go again!" in laptop.texts


def test_the_winning_pluck_is_the_biggest_and_less_movement_keeps_it_still(tmp_path):
    widths = []
    for match in race(0, 1, 12), race(0, 1):
        laptop = Laptop(tmp_path)
        laptop.app.settings.calm = True
        laptop.sit(match).click("tile-2", then=0.6)
        leaps = [shown(laptop, "feather/red")[-1] for _ in range(19) if not laptop.wait(0.1)]
        assert len({leaper.centre for leaper in leaps}) == 2
        widths.append(leaps[-1].width)
    assert widths[0] < widths[1]


def finish(laptop):
    laptop.app.scenes.home()
    match = contest(len(laptop.app.last_party))
    match.players = laptop.app.last_party
    for _ in range(11):
        match.play(Roll(("red",) * 3, (Slap(1, "red", 500),)))
    laptop.sit(match).throw()
    laptop.slap(1)
    laptop.until(lambda: laptop.screen == "Results")


def test_every_child_gets_one_egg_and_keeps_what_was_in_it(laptop):
    finish(laptop.welcome(Lou="little", Papa="grown", Sam="child"))
    assert [name for name in laptop.buttons if name.startswith("egg")] == ["egg-0", "egg-2"]
    laptop.click("egg-0", then=2)
    keepsake = laptop.scene.keepsake
    laptop.click("done")
    assert "egg-0" not in laptop.buttons
    later = Laptop(laptop.folder)
    later.clicks("parents", "data", "erase")
    pass_gate(later)
    lou, _, sam = later.app.family.members
    later.clicks("done", "done", f"garden-{lou.id}")
    assert f"poke-{keepsake}" in later.buttons and "egg" not in later.buttons
    later.clicks("back", f"garden-{sam.id}")
    assert "egg" in later.buttons


def test_every_keepsake_comes_before_any_comes_twice():
    garden = Garden()
    hatched = [garden.hatch(Player(id="a")) for _ in range(40)]
    assert set(hatched[:36]) == set(KEEPSAKES) == set(garden.things) and len(KEEPSAKES) == 36


@pytest.mark.parametrize("emptied", [False, True])
def test_games_finished_under_1_0_0_count(tmp_path, emptied):
    lou = {"name": "Lou", "id": "a1", "chicken": "red"}
    put(tmp_path, "settings.json", {"format": 1, "family": [lou], "seats": [lou, {"name": ""}]})
    for seed in range(3):
        put(
            tmp_path,
            f"finished/{seed}.json",
            write_record(played(contest(), seed=seed)) | {"started": f"2026-12-2{seed}"},
        )
    laptop = Laptop(tmp_path)
    if emptied:
        laptop.clicks("parents", "data", "erase")
        pass_gate(laptop)
        laptop.clicks("done", "done")
    laptop.click("garden-a1")
    assert laptop.scene.garden.eggs == 3


def test_she_wears_her_hat_at_both_tables(laptop):
    family = laptop.welcome(Lou="little", Papa="grown").app.family
    garden = family.of(family.members[0])
    _, hat = (garden.hatch(family.members[0]) for _ in range(2))
    laptop.app.scenes.refresh()
    laptop.clicks(f"garden-{family.members[0].id}", f"hat-{hat}")
    later = Laptop(laptop.folder)
    for game in "jakkiebak", "hamster":
        later.app.scenes.home()
        later.click(game)
        later.start()
        assert shown(later, f"hat/{hat}")


def test_a_trend_needs_enough_games_has_units_and_dates_and_shrugs_off_one_bad_game(laptop):
    seats = laptop.welcome(Lou="little", Papa="grown").app.last_party

    def charts():
        laptop.app.scenes.home()
        laptop.clicks("parents", "charts")
        laptop.wait(1)
        return " | ".join(laptop.texts)

    for day in range(1, 11):
        match = contest()
        match.players, match.started = seats, f"2026-03-{day:02}T18:00:00"
        for _ in range(12):
            match.play(Roll(("red",) * 3, (Slap(0, "red", 5000 if day == 10 else 1000),)))
        laptop.app.store.save(match)
        assert day != 3 or "Too few games to tell: 3 so far" in charts()
    assert all(words in charts() for words in ("slaps a second", "7 Mar 2026", "10 Mar 2026"))
    assert laptop.scene.page.charts["hamster"].trend == [1] * 4


def test_a_guest_s_keepsake_is_in_a_garden(laptop):
    laptop.click("jakkiebak")
    laptop.start()
    finish(laptop)
    laptop.click("egg-0", then=2)
    keepsake, tick = laptop.scene.keepsake, laptop.buttons["done"].box
    laptop.click("done")
    assert not any(spot.box.colliderect(tick) for spot in laptop.buttons.values())
    laptop.click("home")
    laptop.click(f"garden-{laptop.app.family.everyone[0].id}")
    assert f"poke-{keepsake}" in laptop.buttons
