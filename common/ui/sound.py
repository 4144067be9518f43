"""The app's sounds. Nothing depends on them: without a device, all is the same but silent."""

from contextlib import suppress

import pygame

from common.about import ASSETS
from common.settings import LOUDEST, Settings

CHANNELS = 4
"""No sound peaks above a quarter of full scale, so four together cannot clip."""


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, channels=1, buffer=1024)
            pygame.mixer.set_num_channels(CHANNELS)
            self._sounds = {p.stem: pygame.Sound(p) for p in (ASSETS / "sounds").glob("*.wav")}

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if self._sounds and not self._settings.muted:
            with suppress(pygame.error):
                self._sounds[name].set_volume((self._settings.volume / LOUDEST) ** 2)
                pygame.mixer.find_channel(True).play(self._sounds[name])
