"""Quick, seeded versions of the long runs in tests/bench."""

import os
import shutil

from common.data.storage import Store
from tests.bench.kills import kill
from tests.bench.toddler import toddler, toddler_in_a_garden
from tests.games import RULEBOOKS, all_records, race, right_tile
from tests.laptop import Laptop


def test_a_kill_loses_at_most_one_action(tmp_path):
    assert max(kill(tmp_path, seed)[0] for seed in range(8)) <= 1


def test_a_kill_between_any_two_steps_of_a_save_alarms_nobody(tmp_path, monkeypatch):
    def after_a_copy(step):
        def stepping(*paths):
            left = shutil.copytree(tmp_path / "data", tmp_path / str(len(remains)))
            remains.append((left, len(match.actions)))
            step(*paths)

        return stepping

    laptop, match, remains = Laptop(tmp_path / "data"), race(2, 3), []
    laptop.app.begin(match)
    laptop.app.store.files.wait()
    with monkeypatch.context() as patch:
        for step in "replace", "unlink":
            patch.setattr(os, step, after_a_copy(getattr(os, step)))
        for tile in (right_tile(match) + 1) % 12, (right_tile(match) + 6) % 12, right_tile(match):
            laptop.scene.commit(tile)
            laptop.app.store.files.wait()
    assert match.over and len(remains) >= 8
    for folder, shown in remains:
        store = Store(folder, RULEBOOKS)
        [path] = all_records(store)
        store.catch_up()
        assert len(store.load(path).actions) >= shown - 1 and not store.files.troubles
        assert [spare.with_suffix("") for spare in folder.glob("*/*.spare")] == [path]


def test_a_toddler_loses_nothing_in_a_full_garden(tmp_path):
    screens = toddler_in_a_garden(tmp_path, 2000, seed=1)["screens"]
    assert screens["GardenScreen"] > 1000 and screens["Hatching"]


def test_a_toddler_breaks_nothing(tmp_path):
    screens = toddler(tmp_path, 12_000, seed=1)["screens"]
    assert {"Farmyard", "Burrow", "Pause", "ParentsCorner"} <= set(screens)
