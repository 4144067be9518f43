"""Whole games, with the report that release 1.0.0 gave of them. Add lines; never change one."""

import json
from pathlib import Path

import pytest

from common.data.report import report
from tests.games import read, reopened

LINES = (Path(__file__).parent / "recorded" / "games.jsonl").read_text("utf-8").splitlines()
GAMES = [json.loads(line) for line in LINES]
CASES = sorted((Path(__file__).parent / "recorded" / "cases").glob("*.json"))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["about"])
def test_a_recorded_game_replays_as_it_was_played_also_once_saved_again(game):
    match = read(game["record"])
    assert match.over
    assert list(report(match)) == game["report"]
    again = reopened(match)
    assert (again.players, again.setup) == (match.players, match.setup)
    assert (again.actions, again.state) == (match.actions, match.state)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_has_the_report_that_lies_beside_it_which_may_leave_keys_out(path):
    wanted = list(map(json.loads, path.with_suffix(".report").read_text("utf-8").splitlines()))
    match = read(json.loads(path.read_text("utf-8")))
    for game in match, reopened(match):
        lines = zip(report(game), wanted, strict=True)
        assert [{key: line[key] for key in keys} for line, keys in lines] == wanted
