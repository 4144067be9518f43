"""The window, and the SDL settings that family laptops need."""

import locale
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf

import pygame

from common.about import COMMAND, TITLE
from common.ui import sdl
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import BAND, Sprite, scale_for
from common.ui.paint.painter import Painter
from common.ui.paint.pixels import rasterise
from common.ui.system.full_screen import is_full_screen
from common.ui.system.monitors import TITLE_BAR, Monitor, monitor_of

ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
USUAL = (1366, 700)
SMALLEST = (800, 600)
AT_REST = 0.1
"""Seconds without a new picture."""
PLACEHOLDER = 683
"""Pixels along the longer side of the copy that stands in after a resize."""
KEY_REPEAT = (450, 70)
"""Milliseconds before a held key repeats in a name, and between its repeats."""


@contextmanager
def _plain_locale() -> Iterator[None]:
    """In a UTF-8 locale SDL gives X11 the title in a type that window tools cannot search."""
    if pygame.display.get_driver() != "x11":
        yield
        return
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        with suppress(locale.Error):  # it is not installed, so Python had none either
            locale.setlocale(locale.LC_CTYPE, "")  # not by name, which fails with an accent


def _open(place: pygame.Rect, fullscreen: bool) -> pygame.Window:
    """Without a graphics card, X11 would go through software OpenGL: slow, and 100 MB."""
    if plain := pygame.display.get_driver() == "x11" and ACCELERATION not in os.environ:
        os.environ[ACCELERATION] = "0"
    with _plain_locale():
        window = pygame.Window(
            TITLE,
            place.size,
            place.topleft,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
        )
    try:
        window.get_surface()
    except pygame.error:  # the plain way knows no desktop with ten bits a colour
        if not plain:
            raise
        window.destroy()
        pygame.display.quit()  # SDL reads the hint only once
        os.environ[ACCELERATION] = "1"
        pygame.display.init()
        return _open(place, fullscreen)
    return window


class Window:
    def __init__(self, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"  # by position, also on a Switch
        os.environ["SDL_VIDEO_X11_WMCLASS"] = COMMAND
        os.environ["SDL_IME_SHOW_UI"] = "1"  # an input method's own list of candidates
        os.environ["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"  # Tab is beside the first seat's keys
        pygame.display.init()
        pygame.font.init()
        monitor = monitor_of(None)
        usual = monitor.middle(USUAL)
        # Without a window manager, nobody would enlarge it.
        place = monitor.whole if fullscreen else usual
        self.native = _open(place, fullscreen)
        self.native.minimum_size = monitor.middle(SMALLEST).size
        self.native.set_icon(rasterise(art.load("app"), (128, 128)))
        self.subtitled = False
        self.painter = Painter(self._pixels)
        self._fullscreen = fullscreen
        self._windowed: tuple[Monitor, pygame.Rect] = monitor, usual
        self._awake = self._grabbing = self._filled = False
        self.patient = False
        """Whether the worker rasterises a new place or size, rather than one long frame."""
        self._waiting = False
        self._placeholder: pygame.Surface | None = None
        """Without it a resized window is blank for 0.25 s at 1920×1080, and for 1 s at 4K."""
        self._outdated = False
        self._painted_at = -inf
        self._typing = True
        self.allow_typing(False)

    @property
    def _pixels(self) -> tuple[int, int]:
        """Of the stage, which leaves room for subtitles."""
        width, height = self.native.get_surface().size
        return width, round(height / (1 + BAND)) if self.subtitled else height

    @property
    def stage(self) -> Point:
        width, height = (max(1, side) for side in self._pixels)
        scale = scale_for((width, height))
        return width / scale, height / scale

    @property
    def whole(self) -> Point:
        """The stage and the band below it."""
        width, height = self.stage
        return width, height * (1 + BAND * self.subtitled)

    @property
    def points(self) -> float:
        """Stage points in one unit of a mouse position, which is not a pixel at high DPI."""
        return self.stage[0] / max(1, self.native.size[0])  # 0 while Windows rescales

    def allow_typing(self, typing: bool) -> None:
        """Left on, an input method swallows slaps, and macOS pops up accents on a held key."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*KEY_REPEAT if typing else (0, 0))

    def show_typing(self, box: pygame.FRect) -> None:
        pygame.key.set_text_input_rect(pygame.Rect([side / self.points for side in box]))

    def grab_keys(self, grabbing: bool) -> None:
        """So that a palm on Alt or the Windows key starts nothing.

        Only on Windows: on Linux it would also block the volume keys and the screen's lock."""
        if grabbing != self._grabbing and pygame.display.get_driver() == "windows":
            self._grabbing = self.native.grab_keyboard = grabbing

    def follow_desktop(self) -> bool | None:
        """Return True if the desktop has just begun full screen, and False if it has ended it."""
        was, self._filled = self._filled, is_full_screen(self.native)
        if not (was or self._filled or self._fullscreen):
            self._note_place()
        if self._filled in (was, self._fullscreen):
            return None
        self._fullscreen = self._filled
        if not self._filled:
            self.native.set_windowed()
        return self._filled

    def _note_place(self) -> None:
        place = pygame.Rect(self.native.position, self.native.size)
        self._windowed = monitor_of(self.native), place

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            pygame.display.set_allow_screensaver(not awake)

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            monitor = monitor_of(self.native)
            if fullscreen:
                self._note_place()
                self.native.set_fullscreen(desktop=True)
            else:
                was_on, place = self._windowed
                filled = pygame.Rect(self.native.position, self.native.size)
                shrunk = filled.w < monitor.whole.w or filled.h < monitor.whole.h
                if shrunk and pygame.display.get_driver() == "x11":  # which does not tell SDL
                    monitor = Monitor(filled, filled.inflate(0, -2 * TITLE_BAR))
                if was_on.whole != monitor.whole:  # moved, unplugged or scaled meanwhile
                    place = monitor.middle(place.size)
                if self._filled:  # SDL ends only a full screen that it has asked for
                    self.native.set_fullscreen(desktop=True)
                self.native.set_windowed()
                self.native.minimum_size = monitor.middle(SMALLEST).size
                self.native.size, self.native.position = place.size, place.topleft

    def show(self, sprites: list[Sprite]) -> bool:
        """Returns False if the frame is still being rasterised, and must be shown again."""
        surface = self.native.get_surface()
        if self._pixels != self.painter.cache.pixels:
            self.painter.cache.cancel()
            self.painter = Painter(self._pixels)
            if self.patient and self._placeholder:
                pygame.transform.scale(self._placeholder, surface.size, surface)
                self.native.flip()
                self._waiting = True
                return False
        cache = self.painter.cache
        new_place = not cache.has(sprites[0])
        if self.patient and (self._waiting or new_place):
            if new_place:
                for sprite in sprites:
                    cache.order(sprite)
            self._waiting = cache.collect() > 0 and not all(map(cache.has, sprites))
            if self._waiting:
                return False
        if self.painter.paint(surface, sprites):
            self._painted_at, self._outdated = time.perf_counter(), True
            if not sdl.show_patches(self.native, self.painter.patches):
                self.native.flip()
        return True

    @property
    def moving(self) -> bool:
        return time.perf_counter() < self._painted_at + AT_REST

    def missing(self, sprites: list[Sprite]) -> list[Sprite]:
        return [sprite for sprite in sprites if not self.painter.cache.has(sprite)]

    def prepare(self, sprite: Sprite) -> None:
        self.painter.cache.order(sprite)

    def backlog(self) -> int:
        return self.painter.cache.collect()

    def tidy(self) -> bool:
        """Copy a picture that has come to rest, as a resize takes its pixels without warning.

        Returns whether there was one."""
        surface = self.native.get_surface()
        settled = self._pixels == self.painter.cache.pixels and not (self._waiting or self.moving)
        if due := settled and self._outdated:
            small = surface.get_rect().fit(0, 0, PLACEHOLDER, PLACEHOLDER)
            self._placeholder, self._outdated = pygame.transform.scale(surface, small.size), False
        return due

    def trim(self, prefetched: Iterable[Sprite]) -> None:
        self.painter.cache.trim([*prefetched, *self.painter.sprites])

    def come_forward(self) -> None:
        """Restoring would also un-maximise: on X11 always, and elsewhere unless minimised."""
        if pygame.display.get_driver() == "x11":
            self.native.show()
        elif sdl.is_minimised(self.native):
            self.native.restore()
        self.native.focus()
