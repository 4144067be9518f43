"""One data folder on a Mac, whether a terminal or Finder starts the app."""

import shutil
import sys

import pytest

from common.about import COMMAND
from common.data import location
from tests.games import played, race
from tests.laptop import Laptop


@pytest.fixture
def mac(tmp_path, monkeypatch):
    own = tmp_path / "Library" / "Application Support" / COMMAND

    def start(xdg=None):
        with monkeypatch.context() as patch:
            patch.setenv("HOME", str(tmp_path))
            patch.setattr(sys, "platform", "darwin")
            patch.setattr(location, "user_data_path", lambda *_, **__: xdg or own)
            return location.data_folder()

    start.own = own
    return start


def live_in(folder, name):
    laptop = Laptop(folder).welcome(**{name: "child"})
    laptop.app.store.save(played(race(0, 12), 3))
    laptop.app.store.files.wait()


def held_in(folder):
    laptop = Laptop(folder)
    return {member.name for member in laptop.app.family.members}, len(laptop.saved("playing"))


def test_a_new_family_s_folder_does_not_follow_xdg(mac, tmp_path):
    assert mac(tmp_path / "xdg" / COMMAND) == mac() == mac.own


def test_finder_finds_what_a_terminal_s_launch_left_in_the_usual_place(mac, tmp_path):
    live_in(tmp_path / ".local" / "share" / COMMAND, "Lou")
    assert held_in(mac()) == ({"Lou"}, 1)


def test_two_folders_become_one_and_what_is_then_deleted_stays_so(mac, tmp_path):
    live_in(old := tmp_path / "xdg" / COMMAND, "Lou")
    shutil.rmtree(old / "family")  # settings.json alone must do
    game = next(old.glob("playing/*.json"))
    game.rename(game.with_name("another.json"))
    live_in(mac.own, "Zoe")
    assert mac(old) == mac.own and (mac.own / "playing" / "another.json").exists()
    (mac.own / "playing" / "another.json").unlink()
    assert held_in(mac(old))[0] == {"Lou", "Zoe"}
    assert not (mac.own / "playing" / "another.json").exists()
    assert list(old.parent.glob("*.moved-*/settings.json"))


def test_a_folder_that_cannot_be_copied_stays_in_use(mac, tmp_path):
    live_in(old := tmp_path / "xdg" / COMMAND, "Lou")
    (tmp_path / "Library").touch()
    assert mac(old) == old and held_in(old) == ({"Lou"}, 1)
