"""Plays the loop that the screen asks for. One fades out, and then the next fades in.

The two cannot overlap. SDL streams only one, and while it decodes another whole, all sound stops.
"""

from contextlib import suppress
from math import inf
from typing import NamedTuple

import pygame

from common.about import ASSETS

PEAK = 0.15
FADE = 0.8
"""Seconds."""
STEP = 0.03
UNATTENDED = 60.0
"""Seconds without input, after which the music ends, so that the laptop can rest."""


class Tune(NamedTuple):
    name: str = ""
    """Of a loop in assets/music. With none, there is silence."""
    level: float = 1


SILENT = Tune()
THIN = 0.3
"""The level while someone must remember."""


class Music:
    def __init__(self) -> None:
        self.playing = ""
        """The name of the loop."""
        self._level = self._volume = self._unattended = 0.0
        self._changing = False

    @property
    def quiet_for(self) -> float:
        """Seconds until `advance` has something to do."""
        return STEP if self._changing else inf

    def stir(self) -> None:
        """Somebody is there."""
        self._unattended = 0

    def advance(self, seconds: float, tune: Tune, volume: float) -> None:
        """The mixer must be open. The volume falls at once, and rises gently."""
        self._unattended += seconds
        wanted = tune if volume and self._unattended < UNATTENDED else SILENT
        step = min(seconds, 2 * STEP) / FADE  # the loop may have slept before the fade was due
        goal = wanted.level if wanted.name == self.playing != "" else 0
        self._level = max(self._level - step, min(self._level + step, goal))
        self._volume = min(volume, self._volume + step * volume) if self._level else volume
        self._changing = (self.playing, self._level, self._volume) != (wanted.name, goal, volume)
        self.duck(volume)
        if self.playing != wanted.name and not self._level:
            self._change_to(wanted.name)

    def duck(self, volume: float) -> None:
        self._volume = min(self._volume, volume)
        pygame.mixer.music.set_volume(self._level * self._volume)

    def forget(self) -> None:
        """The mixer has closed."""
        self.playing, self._level, self._changing = "", 0, False

    def _change_to(self, name: str) -> None:
        self.playing = name
        pygame.mixer.music.stop()
        if name:
            with suppress(pygame.error, OSError):  # nothing depends on the music
                pygame.mixer.music.load(ASSETS / "music" / f"{name}.ogg")
                pygame.mixer.music.play(-1)
