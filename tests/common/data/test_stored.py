"""What a release stored opens whole in every later one. Never change a fixture: add a folder."""

import json
import shutil
from pathlib import Path

import pygame
import pytest

from common.data.recordings import of_name
from common.record import write_record
from tests.games import race
from tests.laptop import Laptop

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASES = sorted(folder.name for folder in FIXTURES.iterdir())


def opened(release, tmp_path):
    return Laptop(shutil.copytree(FIXTURES / release / "data", tmp_path / "data"))


def holds(new, old):
    """Whether everything in `old` is still in `new`, which may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_that_was_stored_is_lost(release, tmp_path):
    app = opened(release, tmp_path).app
    again = {path: write_record(app.store.load(path)) for path in app.store.all_records()}
    assert set(again) == set(app.store.folder.glob("*/*.json")) and not app.scenes.notices.waiting
    for path, contents in again.items():
        stored = json.loads((FIXTURES / release / path.relative_to(tmp_path)).read_bytes())
        assert holds(contents | {"format": stored["format"]}, stored), path.name
    stored = json.loads((FIXTURES / release / "data/settings.json").read_bytes())
    app.store.catch_up()
    now = json.loads((app.store.folder / "settings.json").read_bytes())
    for moved in "format", "chosen", "evidence", "choices":
        stored.pop(moved, None)
    for player in *stored["family"], *stored["seats"]:
        player.pop("nudge", None)
    stored.get("evening", {}).pop("until_morning", None)
    assert holds(now, stored)


def test_the_games_of_1_0_0_stand_where_they_stood(tmp_path):
    laptop = opened("1.0.0", tmp_path)
    assert laptop.saved("finished")[0].state.piles.scores == (8, 0, 2)
    laptop.click("continue-jakkiebak")
    assert (laptop.match.state.positions, laptop.scene.lit) == ((2, 8), (2, 5, 7))


def test_the_family_of_1_1_0_has_its_garden_voice_and_game_for_six(tmp_path):
    laptop = opened("1.1.0", tmp_path)
    settings, child = laptop.app.settings, laptop.app.settings.family[0]
    assert (child.face, [*settings.garden_of(child).things]) == ("panda", ["turtle"])
    assert (settings.evening.minutes, settings.speech) == (20, "lessons")
    assert laptop.app.store.recordings.get(of_name(child))
    laptop.click("continue-jakkiebak")
    assert (laptop.match.state.positions, laptop.scene.lit) == (
        (2, 4, 8, 12, 16, 20),
        (1, 2, 3, 5, 7),
    )


def test_the_family_of_1_2_0_has_its_switch_its_hatted_turtle_and_its_droppings(tmp_path):
    laptop = opened("1.2.0", tmp_path)
    settings, (mia, noah, _) = laptop.app.settings, laptop.app.settings.family
    assert settings.garden_of(mia).worn == {"turtle": "party"}
    assert settings.clear_view and settings.two_switches and laptop.app.has_switch(noah)
    match = laptop.app.store.unfinished(laptop.app.games[0].rules)
    assert (match.state.positions, match.players[2].computer) == ((5, 4, 8), "owl")
    assert laptop.saved("finished")[0].ending.winners == (0, 1, 2)


def test_the_family_of_1_2_0_has_its_subtitles_and_its_own_key(tmp_path):
    laptop = opened("1.2.0-more", tmp_path).sit(race(0, 12))
    laptop.press(pygame.KSCAN_K, pygame.KSCAN_K, pygame.KSCAN_RETURN)
    assert laptop.window.subtitled and laptop.match.actions == [1]
