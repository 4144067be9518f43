"""The folder and the app disagree for a while, and nothing is lost."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from common.data import single_window
from common.data.storage import Store
from common.family import roster
from common.match import MOST_ACTIONS
from common.players import Player
from common.record import write_record
from tests.common.data.test_shelving import put
from tests.disk import Disk
from tests.games import CONTEST, RACE, RULEBOOKS, all_records, contest, played, race
from tests.laptop import Laptop

ROOT = Path(__file__).parents[3]
NEARLY_WON = {
    "format": 1,
    "game": "jakkiebak",
    "players": [{"name": "Lou"}, {"name": "Sam"}],
    "setup": {"track": [*range(12)] * 2, "coop": [*range(12)], "start": [0, 2], "first": 0},
    "actions": [7, 8],
}
LOU = {"name": "Lou", "id": "a1", "chicken": "red"}
SETTINGS = {"format": 1, "family": [LOU], "seats": [LOU, {"name": ""}]}


@pytest.fixture
def disk():
    with Disk() as disk:
        yield disk


def win(laptop, detour=False):
    laptop.click("continue-jakkiebak")
    for right in (False, False, True, True) if detour else (True, True):
        laptop.flip(right)
    laptop.until(lambda: laptop.screen == "Results")
    laptop.click("home")


def album(laptop):
    """For each game listed, whether it is finished."""
    laptop.click("parents")
    laptop.click("album", then=1)
    listed = [bool(entry.winners) for entry in laptop.scene.pages[0].entries]
    laptop.click("back")
    return listed


def names(laptop):
    return [member.name for member in laptop.app.family.members]


def add(laptop, name):
    roster.enrol(laptop.app.family, Player(name, "red"))
    laptop.app.save()


def told(laptop, words):
    return any(words in notice for notice in laptop.app.scenes.notices.waiting)


def stored(folder):
    return json.loads((folder / "settings.json").read_bytes())


def stored_names(folder):
    return sorted(
        one["name"] for one in stored(folder)["people"].values() if one.get("role") == "member"
    )


def test_a_win_on_a_full_disk_shows_as_won_and_is_saved_by_itself(tmp_path, disk):
    put(tmp_path, "playing/x.json", NEARLY_WON)
    laptop, disk.room = Laptop(tmp_path), 0
    win(laptop)
    assert told(laptop, "nothing can be saved") and album(laptop) == [True]
    laptop.wait(30)
    laptop.clicks("parents", "data")
    assert any("Not everything is saved" in text for text in laptop.texts)
    disk.room = None
    laptop.wait(2.5)
    assert (len(laptop.saved("finished")), laptop.saved("playing")) == (1, [])
    assert told(laptop, "everything has been saved")
    disk.room = 0
    add(laptop, "Noor")
    laptop.wait(0.2)
    assert told(laptop, "nothing can be saved")


@pytest.mark.parametrize("spare", [False, True])
def test_a_game_that_could_not_be_read_at_first_is_played_on_and_saved(tmp_path, disk, spare):
    for name in ["x.json", "x.json.spare"][: 1 + spare]:
        put(tmp_path, f"playing/{name}", NEARLY_WON)
    disk.unreadable = {"x.json"}
    laptop = Laptop(tmp_path)
    if not spare:
        assert told(laptop, "x.json can’t be opened")
        disk.unreadable = set()
        laptop.wait(2.5)
    win(laptop)
    assert len(laptop.saved("finished")) == 1
    disk.unreadable = set()
    assert album(Laptop(tmp_path)) == [True]


@pytest.mark.parametrize("spare", [False, True])
def test_settings_that_could_not_be_read_at_first_lose_nobody(tmp_path, disk, spare):
    for name in ["settings.json", "settings.json.spare"][: 1 + spare]:
        put(tmp_path, name, SETTINGS | {"pace": "slow"})
    disk.unreadable = {"settings.json"}
    laptop = Laptop(tmp_path)
    assert names(laptop) == ["Lou"][:spare]
    add(laptop, "Noor")
    laptop.wait(0.2)
    assert told(laptop, "settings.json are not being saved")
    disk.unreadable = set()
    laptop.wait(2.5)
    assert stored_names(tmp_path) == ["Lou", "Noor"]
    assert stored(tmp_path)["pace"] == laptop.app.settings.pace == "slow"


@pytest.mark.parametrize("restart", [False, True])
def test_a_backup_copied_over_the_folder_doubles_no_game_and_loses_no_player(tmp_path, restart):
    folder = tmp_path / "data"
    put(folder, "playing/x.json", NEARLY_WON)
    put(folder, "settings.json", SETTINGS)
    shutil.copytree(folder, tmp_path / "backup")
    laptop = Laptop(folder)
    add(laptop, "Noor")
    win(laptop)
    shutil.copytree(tmp_path / "backup", folder, dirs_exist_ok=True)
    laptop = Laptop(folder) if restart else laptop
    laptop.wait(2.5)
    assert "continue-jakkiebak" not in laptop.buttons and album(laptop) == [True]
    assert names(laptop) == stored_names(folder) == ["Lou", "Noor"]


def test_copies_count_once_and_both_are_kept_where_they_have_diverged(tmp_path):
    put(tmp_path, "playing/x.json", NEARLY_WON)
    win(Laptop(tmp_path))
    result = tmp_path / "finished/x.json"
    before = result.read_bytes()
    shutil.copy(result, tmp_path / "finished/x (conflicted copy).json")
    assert album(Laptop(tmp_path)) == [True]
    put(tmp_path, "playing/x.json", NEARLY_WON | {"actions": [9, 9]})
    win(Laptop(tmp_path), detour=True)
    assert album(Laptop(tmp_path)) == [True, True] and result.read_bytes() == before


def test_a_folder_that_vanishes_is_written_again_with_the_family(tmp_path):
    folder = tmp_path / "data"
    put(folder, "settings.json", SETTINGS)
    laptop = Laptop(folder).sit(race(0, 12))
    laptop.flip()
    shutil.rmtree(folder)
    laptop.wait(2.5)
    assert stored_names(folder) == ["Lou"] and laptop.saved("playing")[0].actions == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="there a folder in use cannot be swapped")
def test_a_swapped_folder_still_has_one_window(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    folder = tmp_path / "data"
    assert single_window.claim_name(folder) and single_window.claim(folder)
    folder.rename(tmp_path / "old")
    second = [sys.executable, ROOT / "main.py", "--data-dir", folder, "--lang", "en"]
    assert (
        "already open" in subprocess.run(second, capture_output=True, text=True, timeout=60).stderr
    )


def test_the_last_game_played_is_offered_and_spared_whatever_the_clock_said(tmp_path):
    old = put(tmp_path, "playing/zz.json", RACE | {"started": "2999-01-01T00:00:00"})
    laptop = Laptop(tmp_path).sit(race(0, 12))
    laptop.flip()
    os.utime(old, (time.time() + 7200,) * 2)
    later = Laptop(tmp_path)
    later.app.store.erase_history()
    later.click("continue-jakkiebak")
    assert [later.match.actions] == [match.actions for match in later.saved("playing")] == [[1]]


def test_an_unknown_value_costs_only_itself_and_is_written_back(tmp_path):
    odd = LOU | {"age": "teen", "pet": "cat"}
    put(tmp_path, "settings.json", SETTINGS | {"language": "de", "family": [odd], "wind": [1]})
    laptop = Laptop(tmp_path)
    roster.rename(laptop.app.family, laptop.app.family.members[0], "Louise")
    laptop.click("sound")
    now = stored(tmp_path)
    assert (now["language"], now["wind"], now["muted"], now["format"]) == ("de", [1], True, 4)
    assert now["people"]["a1"].items() >= {"name": "Louise", "age": "teen", "pet": "cat"}.items()
    laptop.click("language-nl")
    assert stored(tmp_path)["language"] == "nl" and not (tmp_path / "set-aside").exists()


def test_a_record_keeps_what_we_do_not_know(tmp_path):
    odd = NEARLY_WON | {
        "weather": "rain",
        "players": [{"name": "Lou", "age": "teen"}, {"name": ""}],
    }
    put(tmp_path, "playing/x.json", odd | {"setup": odd["setup"] | {"mud": 3}})
    win(Laptop(tmp_path))
    now = json.loads((tmp_path / "finished/x.json").read_bytes())
    assert (now["weather"], now["setup"]["mud"], now["players"][0]["age"]) == ("rain", 3, "teen")


@pytest.mark.parametrize(
    "record", [RACE | {"game": "snails"}, {"more": "x" * 33_000_000, "format": 5}], ids="gl"
)
def test_another_game_or_a_large_newer_file_is_no_damage(tmp_path, record):
    path = put(tmp_path, "playing/x.json", dict(sorted(record.items())))
    before, laptop = path.read_bytes(), Laptop(tmp_path)
    laptop.app.store.erase_history()
    laptop.wait(2.5)
    assert told(laptop, "x.json can’t be opened") and path.read_bytes() == before


def test_a_disk_that_hangs_holds_up_no_flip_and_no_screen(laptop, disk):
    laptop.quick_disk = False
    disk.turning.clear()
    laptop.sit(race(0, 12)).clicks("tile-1", "tile-2", "tile-3", "pause", "leave")
    laptop.app.store.erase_history()
    assert album(laptop) == [False] and not list(laptop.folder.glob("playing/*.json"))
    disk.turning.set()
    assert laptop.saved("playing")[0].actions == [1, 2, 3] and disk.synced_by == {"saving"}


def test_all_that_is_written_can_be_read(laptop):
    match = race(0, 12)
    for _ in range(MOST_ACTIONS):
        match.play(7)
    laptop.app.store.save(match)
    for number in range(200):
        roster.enrol(laptop.app.family, Player(f"Cousin {number}"))
    with Disk():
        laptop.app.save()
        assert len(laptop.saved("playing")[0].actions) == MOST_ACTIONS
    assert len(Laptop(laptop.folder).app.family.members) == 200


def test_the_older_game_is_offered_once_the_newer_is_won_and_the_win_comes_first(tmp_path):
    for number in range(12):
        put(tmp_path, f"playing/{number}.json", RACE | {"started": f"2020-01-{number + 10}"})
    put(tmp_path, "playing/x.json", NEARLY_WON | {"started": "2021-01-01"})
    laptop = Laptop(tmp_path)
    win(laptop)
    assert "continue-jakkiebak" in laptop.buttons and album(laptop) == [True] + [False] * 12


@pytest.mark.parametrize("shelf", ["playing", "finished"])
def test_start_up_reads_no_full_shelf_and_a_game_begun_meanwhile_stays_the_last(
    tmp_path, disk, shelf
):
    record = write_record(played(contest())) if shelf == "finished" else CONTEST
    for number in range(60):
        put(tmp_path, f"{shelf}/{number}.json", record | {"id": str(number), "order": number + 5})
    store = Store(tmp_path, RULEBOOKS)
    store.saved_games.scan_at_start()
    assert disk.reads == 0
    store.save(played(contest(), 3))
    all_records(store)
    store.catch_up()
    later = Store(tmp_path, RULEBOOKS)
    assert len(all_records(later)) == 61 and len(later.unfinished(RULEBOOKS[1]).actions) == 3
