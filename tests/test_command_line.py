import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games import CONTEST, RACE

MAIN = Path(__file__).parents[1] / "main.py"


@pytest.fixture
def run(tmp_path):
    for name, record in {
        "race": RACE,
        "contest": CONTEST,
        "bad": RACE | {"actions": [1, 6]},
    }.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(record))

    def run(*arguments, python=()):
        command = [sys.executable, *python, MAIN, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    return run


def test_report_prints_a_line_for_each_action(run):
    done = run("--report", "race.json", "contest.json")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        '{"turn": 0, "positions": [1, 6], "scores": [1, 1], "winners": []}',
        '{"turn": 0, "positions": [2, 6], "scores": [1, 1], "winners": []}',
        '{"turn": 1, "positions": [2, 6], "scores": [1, 1], "winners": []}',
        '{"turn": 1, "scores": [0, 1], "winners": []}',
    ]


def test_report_needs_no_pygame(run):
    imports = run("--report", "race.json", python=["-X", "importtime"]).stderr
    assert "jakkiebak.rules" in imports and "pygame" not in imports


def test_a_bad_file_does_not_hide_a_good_one(run):
    done = run("--report", "bad.json", "contest.json")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--report bad.json", "bad.json: action 2 (index 1): tile 6 is out of range"),
        ("--report nope.json", "nope.json: there is no such file"),
        ("--report .", "folder"),
        ("--report", "needs at least one FILE"),
        ("--lang de", "--lang"),
        ("--seed many", "--seed"),
        ("--loud", "--loud"),
        ("--data-dir race.json", "is a file"),
        ("race.json contest.json", "only one FILE"),
    ],
)
def test_a_bad_file_or_flag_gets_one_clear_line(run, arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1


def test_version_and_help(run):
    assert run("--version").stdout.startswith("jakkiebak-toni 1.")
    assert "--data-dir" in run("--help").stdout


@pytest.mark.parametrize(
    ("pygame", "cause"),
    [("__version__ = '2.6.1'", "has pygame 2.6.1"), ("import no_sdl", "cannot load pygame-ce")],
)
def test_the_wrong_pygame_is_named(run, tmp_path, monkeypatch, pygame, cause):
    (tmp_path / "pygame.py").write_text(pygame)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("--lang", "en")
    assert done.returncode == 1 and cause in done.stderr and len(done.stderr.splitlines()) == 1


def test_a_reader_who_stops_early_is_no_error(tmp_path):
    (tmp_path / "race").write_text(json.dumps(RACE))
    command = [sys.executable, MAIN, "--report", *[tmp_path / "race"] * 3]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as report:
        report.stdout.close()
        assert (report.stderr.read(), report.wait()) == (b"", 0)
