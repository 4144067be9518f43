import json
import sys

import pytest

from tests.games import CONTEST, RACE
from tests.window.desk import ROOT, until


def test_one_window_for_a_folder_also_after_a_kill(desk, tmp_path):
    for name, record in ("race", RACE), ("contest", CONTEST):
        (tmp_path / name).write_text(json.dumps(record))
    command = [sys.executable, ROOT / "main.py", "--windowed", "--data-dir", desk.data]
    launches = [desk.start(command) for _ in range(3)]
    until(lambda: [app.poll() for app in launches].count(0) == 2 and desk.showing)
    assert len(desk.run("xdotool", "search", "--name", "Jakkiebak").split()) == 1
    assert desk.run(*command, "--report", tmp_path / "race").count("\n") == 3

    home = desk.pixel(683, 690)
    desk.run(*command, tmp_path / "contest")
    assert until(lambda: desk.pixel(683, 690) != home)

    desk.close_programs()
    assert desk.launch().poll() is None


@pytest.mark.parametrize("desk", [(1600, 900)], indirect=True)
def test_it_fills_a_screen_larger_than_its_usual_window(desk):
    desk.start([sys.executable, ROOT / "main.py", "--data-dir", desk.data])
    corners = (2, 2), (1597, 897)
    assert until(lambda: all(any(desk.pixel(*corner)) for corner in corners), limit=10)
