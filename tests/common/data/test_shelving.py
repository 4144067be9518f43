"""Which files the data folder holds, and which game the home screen offers from them."""

import json
import os

from common.record import write_record
from tests.games import RACE, contest, played, race
from tests.laptop import Laptop


def put(folder, name, record, changed=1_700_000_000):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))
    os.utime(path, (changed, changed))
    return path


def files(laptop, shelf):
    laptop.saved(shelf)  # waits for the disk
    return sorted(path.name for path in laptop.folder.glob(f"{shelf}/*"))


def test_a_game_that_ended_just_before_a_kill_is_shelved_at_the_next_start(tmp_path):
    match = played(contest())
    put(tmp_path, "playing/last.json", write_record(match))
    laptop = Laptop(tmp_path)
    assert [shelved.actions for shelved in laptop.saved("finished")] == [match.actions]
    assert files(laptop, "playing") == []
    assert "continue-hamster" not in laptop.buttons


def test_a_finished_game_takes_its_spare_copy_with_it(laptop):
    laptop.app.begin(race(0, 1))
    laptop.wait(0.5)
    laptop.flip()
    assert files(laptop, "playing") == []
    record, spare = files(laptop, "finished")
    assert spare == f"{record}.spare"


def test_a_game_that_was_only_dealt_is_not_offered_and_makes_way_for_the_next(laptop):
    laptop.app.begin(race(0, 12))
    later = Laptop(laptop.folder)
    assert "continue-jakkiebak" not in later.buttons
    later.app.begin(contest())
    assert [match.rules.name for match in later.saved("playing")] == ["hamster"]
    assert len(files(later, "playing")) == 2  # with its spare


def test_the_game_offered_is_the_one_played_last_whenever_it_was_started(tmp_path):
    for name, flips, order in ("a", 1, 1000), ("b", 2, 3000), ("c", 3, 2000):
        record = RACE | {"actions": RACE["actions"][:flips], "id": name, "order": order}
        put(tmp_path, f"playing/{name}.json", record, 1_700_000_000 - order)
    laptop = Laptop(tmp_path)
    laptop.click("continue-jakkiebak", then=0)
    assert laptop.match.actions == [1, 4]


def test_a_game_carried_on_keeps_its_file_and_its_date(tmp_path):
    path = put(tmp_path, "playing/old.json", RACE | {"started": "2020-02-03T18:30:00"})
    laptop = Laptop(tmp_path)
    laptop.app.open_file(path)
    laptop.wait(0.5)
    laptop.click("tile-1", then=0)
    assert files(laptop, "playing") == ["old.json", "old.json.spare"]
    (match,) = laptop.saved("playing")
    assert (match.started, match.actions) == ("2020-02-03T18:30:00", [1, 4, 0, 1])


def test_what_macos_leaves_beside_a_record_is_not_taken_for_a_damaged_one(tmp_path):
    litter = put(tmp_path, "playing/._game.json", "Mac OS X")
    Laptop(tmp_path).saved("finished")
    assert litter.exists() and not (tmp_path / "set-aside").exists()


def test_the_album_lists_the_games_of_1_0_0_by_their_date(tmp_path):
    over = write_record(played(contest()))
    for shelf, day, record in ("finished", 2, over), ("finished", 3, over), ("playing", 1, RACE):
        dated = record | {"started": f"2020-05-0{day}T18:30:00"}
        put(tmp_path, f"{shelf}/2020-05-0{day}-183000-{record['game']}-abcdef.json", dated)
    laptop = Laptop(tmp_path)
    laptop.clicks("parents", "album")
    dates = [text for text in laptop.texts if "2020" in text]
    assert dates == ["3 May 2020", "2 May 2020", "1 May 2020"]
