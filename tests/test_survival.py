"""Quick, seeded versions of the long runs in tests/bench."""

from tests.bench.kills import kill
from tests.bench.toddler import toddler


def test_a_kill_loses_at_most_one_action(tmp_path):
    assert max(kill(tmp_path, seed)[0] for seed in range(8)) <= 1


def test_a_toddler_breaks_nothing(tmp_path):
    screens = toddler(tmp_path, 12_000, seed=1)["screens"]
    assert {"Farmyard", "Burrow", "Pause", "Album", "ParentsCorner"} <= set(screens)
