"""A game that was added by the recipe of 1.0.0, through the whole app."""

import pytest

from common.data.report import report
from tests.guest_games import three_games
from tests.laptop import Laptop


@pytest.fixture
def games():
    with three_games() as games:
        yield games


def test_from_home_by_lesson_pause_and_restart_to_results_and_album(tmp_path, games):
    laptop = Laptop(tmp_path, games=games, paint=True)
    laptop.clicks("acorns", "heap", "hungriest-1", "book", "done", "play", "show", "take-2")
    laptop.until(lambda: laptop.screen == "Oak")
    table = laptop.scene
    laptop.wait(1)
    laptop.clicks("take-2", "pause", "rules", "done")
    assert table.closings == 1

    later = Laptop(tmp_path, games=games, paint=True)
    later.clicks("continue-acorns", "take-2", "take-2", "take-2")
    assert later.loop.turn() < 0.001
    later.click("take-1")
    later.until(lambda: later.screen == "Results")
    last = list(report(later.saved("finished")[0]))[-1]
    assert last == {"turn": None, "left": 0, "scores": [4, 5], "winners": [1]}
    later.click("again")
    assert (later.screen, later.match.state.left) == ("Oak", 9)
    later.clicks("pause", "leave", "album", "game-0")
    later.until(lambda: "again" in later.buttons)
    assert later.scene.table.match.actions == [2, 2, 2, 2, 1]
