"""The longest records that open, and what becomes of files that are longer."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from common.about import ASSETS
from common.data.files import MOST_BYTES, MOST_VALUES, load_record, write_json
from common.match import MOST_ACTIONS, MOST_HANDOVERS
from common.players import Player
from common.record import write_record
from hamster.rules import Roll, Slap
from tests.games import CONTEST, RACE, RULEBOOKS, contest, race
from tests.laptop import Laptop

CHANGE = {"after": 0, "seat": 0, "player": {"name": "Sam"}}
TOO_MUCH = {
    "actions must be 0–20000, not 20001": RACE | {"actions": [0] * (MOST_ACTIONS + 1)},
    "changes must be 0–1000, not 1001": RACE | {"changes": [CHANGE] * (MOST_HANDOVERS + 1)},
    "setup.lit must be 0–20001": RACE | {"setup": RACE["setup"] | {"lit": [[]] * 30_000}},
    "setup.earlier must be 0–1000": CONTEST
    | {"setup": CONTEST["setup"] | {"earlier": [[0, []]] * 2000}},
    "name must be 0–10000": RACE | {"players": [{"name": "W" * 20_000}] * 2},
    "over 700000 values": RACE | {"more": [[[[[]]]]] * (MOST_VALUES // 4)},
    "over 8 MB": RACE | {"more": "x" * MOST_BYTES},
}


def longest_race():
    match = race(0, 12)
    match.setup = replace(match.setup, lit=(tuple(range(11)),) * (MOST_ACTIONS + 1))
    for _ in range(MOST_ACTIONS):
        match.play(0)
    return match


def longest_contest():
    match = contest(6)
    roll = Roll(("yellow",) * 3, tuple(Slap(seat, "green", 12_345) for seat in range(6)))
    for _ in range(MOST_ACTIONS):
        match.play(roll)
    return match


@pytest.mark.parametrize("longest", [longest_race, longest_contest])
def test_a_game_at_every_limit_is_read_back(tmp_path, longest):
    match = longest()
    for turn in range(MOST_HANDOVERS):
        match.hand_over(turn % 2, Player(f"Guest {turn}", id=f"{turn:012}", face="dog"))
    write_json(tmp_path / "game.json", write_record(match))
    assert load_record(tmp_path / "game.json", RULEBOOKS) == match


def test_a_game_that_passes_a_limit_goes_on_with_a_warning_and_its_file_still_opens(laptop):
    laptop.app.store.save(laptop.sit(longest_race()).match)
    laptop.wait(0.1)
    laptop.click("tile-0")
    assert len(laptop.match.actions) == MOST_ACTIONS + 1 and laptop.app.store.behind
    assert len(laptop.saved("playing")[0].actions) == MOST_ACTIONS


@pytest.mark.parametrize("value", ["x" * MOST_BYTES, [0] * (MOST_VALUES + 1)], ids="bv")
def test_no_file_is_written_that_is_too_large_to_read(tmp_path, value):
    write_json(tmp_path / "a.json", [1])
    with pytest.raises(OSError):
        write_json(tmp_path / "a.json", value)
    assert (tmp_path / "a.json").read_text() == "[1]\n"


@pytest.mark.skipif(sys.platform != "linux", reason="the limit on memory is Linux's")
def test_a_report_names_each_limit_in_little_memory(tmp_path):
    for number, record in enumerate([*TOO_MUCH.values(), RACE | {"actions": [0] * MOST_ACTIONS}]):
        (tmp_path / f"{number}.json").write_text(json.dumps(record))
    command = f'ulimit -v 150000; "{sys.executable}" main.py --lang en --report "{tmp_path}"/*.json'
    ran = subprocess.run(["sh", "-c", command], cwd=ASSETS.parent, capture_output=True, text=True)
    assert all(c in line for c, line in zip(TOO_MUCH, ran.stderr.splitlines(), strict=True))
    assert (ran.returncode, ran.stdout.count("\n")) == (2, MOST_ACTIONS)


@pytest.mark.parametrize(
    ("name", "cause"),
    [*(("playing/x.json", cause) for cause in TOO_MUCH), ("settings.json", "over 700000 values")],
)
def test_a_file_over_a_limit_is_told_of_and_kept_whole(tmp_path, name, cause):
    (tmp_path / "playing").mkdir()
    (tmp_path / name).write_text(text := json.dumps(TOO_MUCH[cause]))
    laptop = Laptop(tmp_path)
    laptop.wait(0.1)
    assert any(cause in words for words in laptop.texts)
    assert text in [path.read_text() for path in tmp_path.rglob("*.json*")]
