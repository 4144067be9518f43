"""Finding the data folder and SDL, and giving up in plain sight."""

import os
import shutil
import sys
from pathlib import Path

import pygame
import pytest

from common.data.location import cache_folder, on_windows
from common.screens import start
from common.ui import sdl

STORED = Path(__file__).parents[2] / "fixtures" / "1.0.0" / "data"


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


class Windows:
    def __init__(self, home):
        self.home = home
        self.usual = home / "AppData" / "Local" / "jakkiebak-toni"
        self.safe = home / "Saved Games" / "jakkiebak-toni"

    def play_with_the_store(self, version):
        package = f"Packages/PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
        inside = self.usual.parent / package / "LocalCache" / "Local" / self.usual.name
        return shutil.copytree(STORED, inside)

    def folder(self, redirected):
        return on_windows(self.usual, self.home, redirected=redirected)


@pytest.fixture
def windows(tmp_path):
    return Windows(tmp_path)


def test_only_the_store_s_python_begins_elsewhere_and_the_others_follow(windows):
    assert (windows.folder(False), windows.folder(True)) == (windows.usual, windows.safe)
    windows.safe.mkdir(parents=True)
    assert windows.folder(False) == windows.safe


@pytest.mark.parametrize("redirected", [False, True])
def test_a_folder_in_the_usual_place_stays_in_use(windows, redirected):
    windows.play_with_the_store("3.12")
    windows.usual.mkdir()
    assert windows.folder(redirected) == windows.usual


@pytest.mark.parametrize("redirected", [False, True])
def test_the_folder_last_used_with_a_store_python_is_copied_out(windows, redirected):
    latest, older = windows.play_with_the_store("3.11"), windows.play_with_the_store("3.12")
    (older / "settings.json").write_text("{}")
    for path in older.rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert windows.folder(redirected) == windows.safe
    assert contents(windows.safe) == contents(latest) == contents(STORED)


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for the redirection")
def test_the_store_s_python_sees_through_its_own_redirection(windows):
    windows.usual.symlink_to(windows.play_with_the_store("3.12"))
    assert windows.folder(True) == windows.safe and contents(windows.safe) == contents(STORED)


def test_a_folder_that_cannot_be_copied_is_used_where_it_is(windows):
    old = windows.play_with_the_store("3.12")
    windows.safe.parent.write_text("in the way")
    assert windows.folder(True) == old


def test_the_sdl_that_we_call_is_the_one_that_pygame_started(laptop):
    assert sdl.library().SDL_WasInit(0)


@pytest.mark.parametrize("console", [False, True])
def test_a_fatal_error_gets_a_box_unless_there_is_a_real_console(tmp_path, monkeypatch, console):
    def size(_):
        if not console:
            raise OSError

    boxes = []
    with monkeypatch.context() as patch:
        patch.setattr(sys.stderr, "isatty", lambda: True)  # as Windows says of NUL
        patch.setattr(os, "get_terminal_size", size)
        patch.setattr(pygame.display, "quit", lambda: None)
        patch.setattr(pygame.display, "message_box", lambda _, text: boxes.append(text))
        patch.setattr(start, "sketch", None)
        status = start.play([], file=None, folder=tmp_path, language="en", seed=1, windowed=True)
    assert status == 1 and ["log.txt" in box for box in boxes] == [True] * (not console)


def test_on_windows_the_cache_makes_no_second_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert cache_folder(tmp_path).parent == tmp_path


@pytest.mark.parametrize(
    ("settings", "full"),
    [('{"fullscreen":false}', False), ('{"fullscreen": true}', True), ("{", True)],
)
def test_the_window_opens_as_the_family_left_it(tmp_path, monkeypatch, settings, full):
    def window(fullscreen):
        opened.append(fullscreen)
        raise KeyboardInterrupt

    opened = []
    (tmp_path / "settings.json").write_text(settings)
    monkeypatch.setattr(start, "Window", window)
    start.play([], file=None, folder=tmp_path, language="en", seed=1, windowed=False)
    assert opened == [full]
