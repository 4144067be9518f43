"""Leaving full screen on pretend monitors, which SDL's dummy driver does not have."""

import locale
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from common.ui import sdl
from common.ui.system import window
from common.ui.system.window import Window

SCALED = Rect(0, 0, 1280, 720), Rect(0, 0, 1280, 672)
"""1920×1080 at 150%, with a taskbar."""
SECOND = Rect(1280, 0, 1920, 1080), Rect(1340, 0, 1860, 1080)


@pytest.fixture
def monitors(laptop, monkeypatch):
    desk = SimpleNamespace(on=0)

    def bounds(which):
        def fill(index, box):
            box[:] = (SCALED, SECOND)[index][which]
            return 0

        return fill

    library = SimpleNamespace(
        SDL_GetWindowFromID=lambda _: 1,
        SDL_GetWindowDisplayIndex=lambda _: desk.on,
        SDL_GetDisplayBounds=bounds(0),
        SDL_GetDisplayUsableBounds=bounds(1),
    )

    def native(title, size, position, **_):
        return SimpleNamespace(
            id=1,
            size=size,
            position=position,
            set_icon=id,
            set_windowed=list,
            set_fullscreen=dict,
            get_surface=lambda: pygame.Surface(size),
        )

    monkeypatch.setattr(sdl, "library", lambda: library)
    monkeypatch.setattr(pygame, "Window", native)
    return desk


def framed(shown):
    x, y, width, height = *shown.native.position, *shown.native.size
    return Rect(x - 1, y - 31, width + 2, height + 32)


@pytest.mark.parametrize("fullscreen", [True, False])
def test_the_close_button_is_in_view_at_150_percent(monitors, fullscreen):
    shown = Window(fullscreen)
    shown.fill_screen(False)
    assert SCALED[1].contains(framed(shown))


def test_the_window_stays_on_its_monitor_unless_that_has_gone(monitors):
    shown, monitors.on = Window(False), 1
    shown.native.position, shown.native.size = (1400, 90), (1700, 900)
    before = framed(shown)
    shown.fill_screen(True)
    shown.fill_screen(False)
    assert framed(shown) == before
    shown.fill_screen(True)
    monitors.on = 0
    shown.fill_screen(False)
    assert SCALED[1].contains(framed(shown))


@pytest.mark.parametrize("driver", ["windows", "x11"])
def test_it_opens_where_the_locale_s_name_has_an_accent(monitors, monkeypatch, driver):
    own = current = "French_Réunion.1252"

    def setlocale(_, name=None):
        nonlocal current
        if name and not name.isascii():
            raise locale.Error("unsupported locale setting")
        if name is not None:
            current = name or own
        return current

    monkeypatch.setattr(window.locale, "setlocale", setlocale)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    assert SCALED[1].contains(framed(Window(False)))
    assert current == own
