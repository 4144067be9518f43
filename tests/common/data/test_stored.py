"""What a release stored opens whole in every later one. Never change a fixture: add a folder."""

import json
import shutil
from pathlib import Path

import pygame
import pytest

from common.data.recordings import of_name
from common.family import prizes, roster
from common.json_values import plain
from common.players import Player
from common.record import write_record
from tests.games import all_records, race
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
    again = {path: write_record(app.store.load(path)) for path in all_records(app.store)}
    assert set(again) == set(app.store.folder.glob("*/*.json")) and not app.scenes.notices.waiting
    for path, contents in again.items():
        stored = json.loads((FIXTURES / release / path.relative_to(tmp_path)).read_bytes())
        for player in stored["players"]:
            if player["name"] == "Sam":  # he was removed
                player["name"] = ""
        assert holds(contents | {"format": stored["format"]}, stored), path.name


@pytest.mark.parametrize("release", RELEASES)
def test_a_folder_is_the_same_once_it_has_been_written_in_today_s_form(release, tmp_path):
    app = opened(release, tmp_path).app
    app.store.catch_up()
    stored = json.loads((FIXTURES / release / "data/settings.json").read_bytes())
    later = Laptop(app.store.folder).app
    assert (later.settings, later.bedtime, later.family) == (app.settings, app.bedtime, app.family)
    for name in stored.keys() & vars(later.settings).keys():
        assert getattr(later.settings, name) == stored[name]
    assert later.family.offered == set(stored["offered"])
    for old, member in zip(stored["family"], later.family.members, strict=True):
        assert holds(plain(vars(member)) | {"nudge": old.get("nudge"), "id": old["id"]}, old)
    for owner, garden in stored.get("gardens", {}).items():
        own = later.family.of(Player(id=owner))
        assert plain(own.things) == garden.get("things", {}) and own.worn == garden.get("worn", {})
        assert own.eggs == garden["earned"] - garden["opened"]
    for key, standing in stored.get("standings", {}).items():
        game, _, owner = key.partition(":")
        skill, experience, _, games, *_ = standing
        assert later.family.of(Player(id=owner)).standings[game][:4] == (
            skill,
            experience,
            games,
            0,
        )


def test_the_evening_of_1_2_0_has_its_night_guest_voices_and_namesake_and_no_removed_boy(tmp_path):
    laptop = opened("1.2.0-evening", tmp_path)
    laptop.app.count_eggs()
    laptop.app.store.catch_up()
    family, recordings = laptop.app.family, laptop.app.store.recordings
    (lou, papa), (guest,) = family.members, family.guests
    assert "wake" in laptop.buttons and laptop.app.bedtime.limit.games == 4
    assert prizes.cups_of(family, lou, "jakkiebak") == ["chick", "owl"]
    assert (guest.face, guest.hat, family.of(lou).nudges) == ("tiger", "party", {"hamster": 2})
    assert laptop.app.has_switch(lou) and len(family.of(papa).paces["hamster"]) == 41
    assert [recordings.has(name) for name in (of_name(lou), "en/won", "en/lost")] == [1, 1, 0]
    assert len(list(laptop.folder.glob("voices/names/*.wav"))) == 1
    assert not [p for p in laptop.folder.rglob("*") if p.is_file() and b'"Sam"' in p.read_bytes()]
    games = laptop.saved("finished")
    assert sum(lou in [roster.find(family, p) for p in game.players] for game in games) == 4


def test_a_recording_that_was_deleted_by_hand_under_1_2_0_is_gone(tmp_path):
    folder = shutil.copytree(FIXTURES / "1.2.0-evening/data", tmp_path / "data")
    (folder / "voices/en/won.wav").unlink()
    assert not Laptop(folder).app.store.recordings.has("en/won")


def test_the_games_of_1_0_0_stand_where_they_stood(tmp_path):
    laptop = opened("1.0.0", tmp_path)
    assert laptop.saved("finished")[0].state.piles.scores == (8, 0, 2)
    laptop.click("continue-jakkiebak")
    assert (laptop.match.state.positions, laptop.scene.lit) == ((2, 8), (2, 5, 7))


def test_the_family_of_1_1_0_has_its_garden_voice_and_game_for_six(tmp_path):
    laptop = opened("1.1.0", tmp_path)
    app, child = laptop.app, laptop.app.family.members[0]
    assert (child.face, [*app.family.of(child).things]) == ("panda", ["turtle"])
    assert (app.bedtime.limit.minutes, app.settings.speech) == (20, "lessons")
    assert laptop.app.store.recordings.get(of_name(child))
    laptop.click("continue-jakkiebak")
    assert (laptop.match.state.positions, laptop.scene.lit) == (
        (2, 4, 8, 12, 16, 20),
        (1, 2, 3, 5, 7),
    )


def test_the_family_of_1_2_0_has_its_switch_its_hatted_turtle_and_its_droppings(tmp_path):
    laptop = opened("1.2.0", tmp_path)
    settings, (mia, noah, _) = laptop.app.settings, laptop.app.family.members
    assert laptop.app.family.of(mia).worn == {"turtle": "party"}
    assert settings.clear_view and settings.two_switches and laptop.app.has_switch(noah)
    match = laptop.app.store.unfinished(laptop.app.games[0].rules)
    assert (match.state.positions, match.players[2].computer) == ((5, 4, 8), "owl")
    assert laptop.saved("finished")[0].ending.winners == (0, 1, 2)


def test_the_family_of_1_2_0_has_its_subtitles_and_its_own_key(tmp_path):
    laptop = opened("1.2.0-more", tmp_path).sit(race(0, 12))
    laptop.press(pygame.KSCAN_K, pygame.KSCAN_K, pygame.KSCAN_RETURN)
    assert laptop.window.subtitled and laptop.match.actions == [1]
