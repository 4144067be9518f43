"""The window, and the SDL settings that family laptops need."""

import locale
import os
import sys

import pygame

from common.about import COMMAND, TITLE
from common.ui import art
from common.ui.canvas import Sprite, scale_for
from common.ui.motion import Point
from common.ui.painter import Painter
from common.ui.raster import rasterise

USUAL = (1366, 700)
SMALLEST = (800, 600)


class Window:
    def __init__(self, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = COMMAND
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            # Without a graphics card, X11 would go through software OpenGL: slow and 100 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = min(USUAL[0], desktop[0]), min(USUAL[1], desktop[1])
        # In a UTF-8 locale SDL gives X11 the title in a type that window tools cannot search.
        usual_locale = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        self.native = pygame.Window(
            TITLE,
            desktop if fullscreen else size,  # without a window manager, nobody would enlarge it
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
        )
        locale.setlocale(locale.LC_CTYPE, usual_locale)
        self.native.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.native.set_icon(rasterise(art.load("app"), (128, 128)))
        self.painter = Painter(self.native.get_surface().size)
        self._fullscreen, self._windowed_size = fullscreen, size
        self._typing = True
        self.allow_typing(False)

    @property
    def stage(self) -> Point:
        width, height = self.native.get_surface().size
        scale = scale_for((width, height))
        return width / scale, height / scale

    @property
    def points(self) -> float:
        """Stage points in one unit of a mouse position, which is not a pixel at high DPI."""
        return self.stage[0] / self.native.size[0]

    def allow_typing(self, typing: bool) -> None:
        """Left on, an input method swallows slaps, and macOS pops up accents on a held key."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._windowed_size = self.native.size
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                self.native.size = self._windowed_size
                self.native.position = pygame.WINDOWPOS_CENTERED

    def show(self, sprites: list[Sprite]) -> None:
        surface = self.native.get_surface()
        if surface.size != self.painter.raster.pixels:
            self.painter = Painter(surface.size)
        if self.painter.paint(surface, sprites):
            self.native.flip()

    def prepare(self, sprite: Sprite) -> None:
        self.painter.raster.order(sprite)

    def backlog(self) -> int:
        return self.painter.raster.collect()

    def come_forward(self) -> None:
        self.native.restore()
        self.native.focus()
