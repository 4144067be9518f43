"""Somebody else changes the data folder while the app is open."""

import json

from common.data.storage import Store
from common.family import roster
from tests.common.data.test_shelving import put
from tests.games import RACE, RULEBOOKS, all_records, contest
from tests.laptop import Laptop


def test_a_dealt_game_that_has_since_been_played_elsewhere_does_not_make_way(tmp_path):
    idle, synced = (
        put(tmp_path, f"playing/{name}.json", RACE | {"id": name, "actions": []}) for name in "ab"
    )
    store = Store(tmp_path, RULEBOOKS)
    all_records(store)
    put(tmp_path, "playing/b.json", RACE | {"id": "b"}, changed=1_700_000_060)
    store.begin(contest())
    store.catch_up()
    assert not idle.exists()
    assert json.loads(synced.read_bytes())["actions"] == RACE["actions"]


def test_a_backup_does_not_bring_back_a_player_who_was_just_removed(laptop):
    laptop.welcome(Lou="child", Sam="child", Papa="grown").wait(0.1)
    file, family = laptop.folder / "settings.json", laptop.app.family
    backup = json.loads(file.read_bytes())
    backup["people"]["m1"] = {"name": "Mamie", "role": "member", "joined": 9}
    roster.remove(family, roster.named(family, "Sam"))
    laptop.app.save()
    laptop.wait(0.1)
    put(laptop.folder, "settings.json", backup)
    laptop.wait(5)
    for app in laptop.app, Laptop(laptop.folder).app:
        assert [member.name for member in app.family.members] == ["Lou", "Papa", "Mamie"]
