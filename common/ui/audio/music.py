"""Plays the loop that the screen asks for, and fades from one to the next.

A loop is decoded whole on another thread, after which playing it costs almost nothing.
"""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import pygame

from common.about import ASSETS

VOICES = 2
"""Channels: for the loop that comes, and the one that goes."""
PEAK = 0.15
FADE = 1.5
"""Seconds."""
STEP = 0.04
UNATTENDED = 60.0
"""Seconds without input, after which the music ends, so that the laptop can rest."""


class Tune(NamedTuple):
    name: str = ""
    """Of a loop in assets/music. With none, there is silence."""
    level: float = 1


SILENT = Tune()
THIN = 0.3
"""The level while someone must remember."""
_DECODER = ThreadPoolExecutor(1, "music")


@dataclass
class _Playing:
    name: str
    channel: int
    loop: pygame.Sound
    level: float = 0


class Music:
    def __init__(self, first_channel: int) -> None:
        self._channels = range(first_channel, first_channel + VOICES)
        self._playing: list[_Playing] = []
        self._decoding: tuple[str, Future[pygame.Sound]] | None = None
        self._unattended = self._volume = 0.0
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
        self._volume = min(volume, self._volume + step * volume if self._playing else volume)
        self._start(wanted.name)
        self._changing = self._volume < volume or self._decoding is not None
        for one in list(self._playing):
            goal = wanted.level if one.name == wanted.name else 0
            one.level = max(one.level - step, min(one.level + step, goal))
            self._changing |= one.level != goal
            one.loop.set_volume(one.level * self._volume)
            if not one.level and one.name != wanted.name:
                pygame.Channel(one.channel).stop()
                self._playing.remove(one)

    def duck(self, volume: float) -> None:
        self._volume = min(self._volume, volume)
        for one in self._playing:
            one.loop.set_volume(one.level * self._volume)

    def forget(self) -> None:
        """The mixer is about to close, which it must not do under the decoder."""
        if self._decoding:
            wait([self._decoding[1]])
        self._playing, self._decoding, self._changing = [], None, False

    def _start(self, name: str) -> None:
        if self._decoding and self._decoding[1].done():
            (decoded, loop), self._decoding = self._decoding, None
            if decoded == name:
                busy = {one.channel for one in self._playing}
                channel = next(number for number in self._channels if number not in busy)
                self._playing.append(_Playing(name, channel, loop.result()))
                loop.result().set_volume(0)
                pygame.Channel(channel).play(loop.result(), loops=-1)
        missing = name and all(one.name != name for one in self._playing)
        if missing and not self._decoding and len(self._playing) < VOICES:
            self._decoding = name, _DECODER.submit(_decode, name)


def _decode(name: str) -> pygame.Sound:
    """Nothing depends on the music, so a damaged file is a silent loop."""
    try:
        return pygame.Sound(ASSETS / "music" / f"{name}.ogg")
    except (pygame.error, OSError):
        return pygame.Sound(buffer=bytes(4096))
