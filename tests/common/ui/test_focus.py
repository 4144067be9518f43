"""A click counts only on what was to be seen, and an input method is shown as it works."""

from types import SimpleNamespace

import pygame
import pytest

from common.ui import sdl
from common.ui.system.window import Window
from tests.games import contest, race


def test_a_table_takes_no_click_and_no_time_until_it_is_on_screen(laptop, monkeypatch):
    match = race(0, 12)
    match.play(0)
    laptop.app.store.save(match)
    laptop.app.scenes.refresh()
    with monkeypatch.context() as slow:
        slow.setattr(laptop.window, "show", lambda sprites: False)
        laptop.click("continue-jakkiebak", then=1)
        laptop.click("tile-5", then=1)
        assert (match.actions, laptop.scene.now) == ([0], 0)
        laptop.post(pygame.MOUSEBUTTONDOWN, pos=laptop.where("tile-6"), button=1)
    laptop.wait(0.5)
    laptop.click("tile-7")
    assert match.actions == [0, 7]


def test_the_click_that_brings_the_window_back_works_a_button_and_turns_no_tile(laptop):
    def come_back(name):
        laptop.send(pygame.WINDOWFOCUSLOST)
        laptop.wait(1)
        laptop.send(pygame.WINDOWFOCUSGAINED)
        laptop.click(name)

    laptop.sit(race(0, 12))
    come_back("resume")
    assert laptop.screen == "Farmyard"
    laptop.clicks("pause", "show")
    laptop.wait(2)
    come_back(laptop.wanted)
    assert not laptop.match.actions


def test_what_is_being_composed_is_shown_and_kept(laptop):
    laptop.clicks("jakkiebak", "new", "face-cow", "child")
    laptop.send(pygame.TEXTINPUT, text="Zo")
    laptop.send(pygame.TEXTEDITING, text="é", start=0, length=1)
    assert "Zoé" in laptop.texts and laptop.frame.typing_in
    laptop.click("done")
    assert laptop.app.family.members[0].name == "Zoé"


def test_keys_that_work_an_input_method_leave_the_name_alone(laptop):
    laptop.clicks("jakkiebak", "new", "face-cow", "child")
    laptop.send(pygame.TEXTINPUT, text="Zo")
    laptop.send(pygame.TEXTEDITING, text="ex", start=0, length=2)
    laptop.down(pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE)
    laptop.send(pygame.TEXTEDITING, text="e", start=0, length=1)
    laptop.press(pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN)
    laptop.send(pygame.TEXTINPUT, text="é")
    assert "Zoé" in laptop.texts and laptop.scene.typing
    assert sdl.library().SDL_GetHintBoolean(b"SDL_IME_SHOW_UI", 0)


@pytest.mark.parametrize("driver", ["windows", "x11", "wayland", "cocoa"])
def test_only_windows_is_asked_for_the_keyboard(monkeypatch, driver):
    window = SimpleNamespace(_grabbing=False, native=SimpleNamespace(grab_keyboard=False))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    Window.grab_keys(window, True)
    assert window.native.grab_keyboard == (driver == "windows")


def test_the_keyboard_is_held_only_while_picco_toni_is_being_played(laptop, monkeypatch):
    held = []
    monkeypatch.setattr(laptop.window, "grab_keys", held.append, raising=False)
    steps = (
        lambda: laptop.sit(contest()),
        lambda: laptop.wait(61, 1),
        lambda: laptop.press(pygame.KSCAN_T),
        lambda: laptop.press(pygame.KSCAN_ESCAPE),
    )
    laptop.press(pygame.KSCAN_T)
    assert [(step(), held[-1])[1] for step in steps] == [True, False, True, False]


def test_a_window_without_a_width_divides_nothing_by_zero(laptop, monkeypatch):
    window, surface = laptop.window.show_typing.__self__, pygame.Surface((0, 0))
    gone = type("Gone", (), {"size": (0, 0), "get_surface": lambda _: surface})
    monkeypatch.setattr(window, "native", gone())
    assert window.points > 0
