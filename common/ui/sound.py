"""The app's sounds. Nothing depends on them: without a device, all is the same but silent."""

from contextlib import suppress
from typing import Protocol

import pygame

from common.about import ASSETS, asset

CHANNELS = 4
"""No sound peaks above a quarter of full scale, so four together cannot clip."""


class Dial(Protocol):
    @property
    def loudness(self) -> float: ...


class Sound:
    def __init__(self, settings: Dial) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, channels=1, buffer=1024)
            pygame.mixer.set_num_channels(CHANNELS)
            self._sounds = {p.stem: pygame.Sound(p) for p in (ASSETS / "sounds").glob("*.wav")}

    def release(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    close = release  # its name in 1.0.0

    def play(self, name: str) -> None:
        if self._sounds and self._settings.loudness:
            if name not in self._sounds:
                self._sounds[name] = pygame.Sound(asset(ASSETS / "sounds", name, ".wav"))
            with suppress(pygame.error):
                self._sounds[name].set_volume(self._settings.loudness)
                pygame.mixer.find_channel(True).play(self._sounds[name])
