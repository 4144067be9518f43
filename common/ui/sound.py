"""The app's sounds. Nothing depends on them: without a device, all is the same but silent."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame

from common.about import ASSETS, asset

CHANNELS = 4
"""No sound peaks above a quarter of full scale, so four together cannot clip."""
AT_HAND = ("click", "settle", "slap", "rest")
"""These must not wait for the disk. The others are read when first needed."""
DUCKED = 0.4
"""Under speech, which has a channel of its own and peaks at 0.55."""


class Dial(Protocol):
    @property
    def loudness(self) -> float: ...


class Sound:
    def __init__(self, settings: Dial) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self._open = False
        self._level = 1.0

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, channels=1, buffer=1024)
            pygame.mixer.set_num_channels(CHANNELS + 1)
            self._open = True
            for name in AT_HAND:
                self._sounds[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.wav")

    def release(self) -> None:
        if self._open:
            self._sounds, self._open = {}, False
            pygame.mixer.quit()

    close = release  # its name in 1.0.0

    def play(self, name: str) -> None:
        if self._open and self._settings.loudness:
            with suppress(pygame.error):
                if name not in self._sounds:
                    self._sounds[name] = pygame.Sound(asset(ASSETS / "sounds", name, ".wav"))
                self._sounds[name].set_volume(self._settings.loudness)
                channel = next((c for c in _effects() if not c.get_busy()), _effects()[0])
                channel.play(self._sounds[name])
                channel.set_volume(self._level)

    def speak(self, line: Path | bytes) -> float:
        """Returns how long the line lasts: 0 if it is not heard."""
        if self._open and self._settings.loudness:
            with suppress(pygame.error, OSError):
                speech = pygame.Sound(file=io.BytesIO(line) if isinstance(line, bytes) else line)
                speech.set_volume(self._settings.loudness)
                pygame.Channel(CHANNELS).play(speech)
                self._duck(DUCKED)
                return speech.get_length()
        return 0

    def hush(self) -> None:
        if self._open:
            with suppress(pygame.error):
                pygame.Channel(CHANNELS).fadeout(60)
                self._duck(1)

    def _duck(self, level: float) -> None:
        self._level = level
        for channel in _effects():
            channel.set_volume(level)


def _effects() -> list[pygame.Channel]:
    return [pygame.Channel(number) for number in range(CHANNELS)]
