"""The double-click, on a copy of the project. pip gets stand-in wheels, and no network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from common.data.single_window import claim
from launcher import environment, play, telling

ROOT = Path(__file__).parents[1]
STAND_INS = {
    ("pygame_ce", "2.5.8"): {"pygame.py": "IS_CE = 1\nclass font: Font = None"},
    ("platformdirs", "4.0"): {"platformdirs.py": ""},
}

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these run the sh launcher")


def make_wheels(folder):
    folder.mkdir()
    for (name, version), files in STAND_INS.items():
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
        }
        with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            for file, text in files.items():
                wheel.writestr(file, text)
            for file, text in about.items():
                wheel.writestr(f"{name}-{version}.dist-info/{file}", text)


class Download:
    def __init__(self, home):
        self.home, self.folder = home, home / "Téléchargements & jeux (1)"
        for part in "launcher", "common", "assets/lang":
            shutil.copytree(ROOT / part, self.folder / part)
        for file in "main.py", "requirements.txt", "Play on Linux.sh":
            shutil.copy(ROOT / file, self.folder)
        (home / "bin").mkdir()
        (home / "bin" / "dirname").symlink_to(shutil.which("dirname"))
        (home / "bin" / "python3").symlink_to(Path(sys.executable).resolve())
        make_wheels(home / "wheels")

    def double_click(self, language="en", online=True):
        env = {"PATH": str(self.home / "bin"), "LANG": language, "PYTHONUTF8": "1"}
        env |= {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "HOME": str(self.home)}
        env |= {"PIP_FIND_LINKS": (self.home / "wheels").as_uri()} if online else {}
        command = [self.folder / "Play on Linux.sh", "--version"]
        done = subprocess.run(command, env=env, cwd="/", capture_output=True, encoding="utf-8")
        assert "Traceback" not in done.stderr
        return done.stdout.startswith("jakkiebak-toni"), done.stderr


@pytest.fixture
def download(tmp_path):
    return Download(tmp_path)


def test_it_sets_up_once_starts_offline_and_mends_itself(download):
    started, told = download.double_click("nl_BE", online=False)
    assert not started and "Verbind deze computer met het internet" in told
    started, told = download.double_click()  # on what was left half made
    assert started and "Step 1 of 2" in told and "Step 2 of 2" in told
    download.folder = download.folder.rename(download.home / "moved")
    assert download.double_click(online=False) == (True, "")

    python = download.folder / ".play/venv/bin/python"
    python.unlink()
    python.symlink_to("/an/older/python")
    assert download.double_click()[0]


def test_new_requirements_or_a_lost_library_call_for_a_new_environment(download):
    download.double_click()
    wanted = download.folder / "requirements.txt"
    private = environment.Environment(download.folder / ".play", [wanted])
    assert private.works()
    wanted.write_text(wanted.read_text() + "six\n")
    assert not private.works()
    shutil.copy(ROOT / "requirements.txt", wanted)
    next(private.folder.rglob("site-packages/pygame.py")).unlink()
    assert not private.works()


@pytest.mark.parametrize("too_old", [False, True])
@pytest.mark.parametrize(
    ("language", "words"), [("fr_BE", "a besoin de"), ("nl_NL", "of nieuwer"), ("de", "needs")]
)
def test_without_a_new_enough_python_it_says_what_to_do(download, too_old, language, words):
    python = download.home / "bin" / "python3"
    python.unlink()
    if too_old:
        python.write_text("#!/bin/sh\nexit 1\n")
        python.chmod(0o755)
    started, told = download.double_click(language)
    assert not started and words in told and "python.org" in told


def test_a_second_double_click_leaves_the_set_up_alone(download):
    assert claim(download.folder / ".play")
    assert "already being set up" in download.double_click()[1]
    assert not (download.folder / ".play" / "venv").exists()


@pytest.mark.parametrize(
    ("name", "stand_in", "advice"),
    [
        ("find_spec", lambda _: None, "sudo apt install python3."),
        ("ROOM_NEEDED", 10**18, "disque est presque plein"),
    ],
)
def test_an_obstacle_is_named(tmp_path, monkeypatch, capsys, name, stand_in, advice):
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setattr(telling, "has_console", lambda: True)
    monkeypatch.setattr(environment, name, stand_in)
    assert play.see_to(environment.Environment(tmp_path, [])) == 1
    assert advice in capsys.readouterr().err


def test_from_a_console_the_game_is_let_go_so_that_the_console_can_close(monkeypatch):
    started = []
    monkeypatch.setattr(play, "see_to", lambda _: None)
    monkeypatch.setattr(play, "has_console", lambda: True)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **how: started.append(how))
    assert play.play([]) == 0
    assert started[0]["start_new_session"] and started[0]["stdout"] == subprocess.DEVNULL
