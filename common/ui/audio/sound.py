"""The app's sounds. Nothing depends on them: without a device, all is the same but silent.

Even a silent mixer keeps the processor and the sound card awake, so the device is held only while
there is something to hear. Taking it anew is also what finds one that was lost or late.
"""

import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame

from common.about import ASSETS, TITLE, asset
from common.ui.audio.music import SILENT, Music, Tune

CHANNELS = 4
PEAK = 0.21
"""Of an effect, as a share of full scale. Four of them and the music cannot clip."""
FANFARES = ("win", "star", "egg")
"""Each has a soft form, for a family that has asked for calm."""
AT_HAND = ("click", "flip", "settle", "slap", "rest")
"""These must not wait for the disk. The others are read when first needed."""
DUCKED = 0.4
"""Under speech, which has a channel of its own and peaks at 0.55."""
BUFFER = 512
"""Samples, or 12 ms. With half as many, speech crackles during a party on two cores."""
SILENCE = 20.0
"""Seconds after which the device is let go."""
RETRY = 2.0


class Volume(Protocol):
    calm: bool

    @property
    def music_loudness(self) -> float: ...
    @property
    def speech_loudness(self) -> float: ...
    @property
    def loudness(self) -> float: ...


class Sound:
    def __init__(self, settings: Volume) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self._wanted = self._connected = self._lost = self._frozen = False
        self._silent_for = self._retry_in = 0.0
        self._level = 1.0
        self.music = Music()

    def open(self) -> None:
        """From now on the device is taken whenever it is needed."""
        self._wanted, self._frozen, self._retry_in = True, False, 0
        self.music.stir()
        self.wake()

    def release(self) -> None:
        self._wanted = False
        self._disconnect()

    def wake(self) -> bool:
        """A sound may soon be due. Returns whether the device was asked for, which can be slow."""
        self._silent_for = 0
        may = self._wanted and self._settings.loudness and self._retry_in <= 0
        if self._connected or self._frozen or not may:
            return False
        os.environ.setdefault("SDL_APP_NAME", TITLE)  # for the system's mixer
        self._retry_in = RETRY
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, channels=1, buffer=BUFFER)
            pygame.mixer.set_num_channels(CHANNELS + 1)
            self._connected, self._lost, self._retry_in = True, False, 0
            for name in AT_HAND:
                self._sounds[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.ogg")
        return True

    def lose(self) -> None:
        """The system has taken the device away."""
        self._lost = True

    def tend(self, seconds: float, frozen: bool, tune: Tune = SILENT) -> None:
        """While `frozen`, as in a roll, the device is neither taken nor let go."""
        self._frozen, self._retry_in = frozen, self._retry_in - seconds
        if self._connected:
            self.music.advance(seconds, tune, self._music_volume)
            sounding = frozen or pygame.mixer.get_busy() or self.music.playing
            self._silent_for = 0 if sounding else self._silent_for + seconds
            unused = self._silent_for >= SILENCE or not self._settings.loudness
            if (unused or self._lost) and not frozen:
                self._disconnect()

    @property
    def _music_volume(self) -> float:
        """Under speech it also goes by the speech's volume, which a parent may have set lower."""
        music, speech = self._settings.music_loudness, self._settings.speech_loudness
        return music if self._level == 1 else DUCKED * min(music, speech)

    def play(self, name: str) -> None:
        self.wake()
        if self._settings.calm and name in FANFARES:
            name += "-soft"
        if self._connected and self._settings.loudness:
            with suppress(pygame.error):
                if name not in self._sounds:
                    self._sounds[name] = pygame.Sound(asset(ASSETS / "sounds", name, ".ogg"))
                self._sounds[name].set_volume(self._settings.loudness)
                channel = next((c for c in _effects() if not c.get_busy()), _effects()[0])
                channel.play(self._sounds[name])
                channel.set_volume(self._level)

    def speak(self, line: Path | bytes) -> float:
        """Returns how long the line lasts: 0 if it is not heard."""
        self.wake()
        if self._connected and self._settings.loudness:
            with suppress(pygame.error, OSError):
                speech = pygame.Sound(file=io.BytesIO(line) if isinstance(line, bytes) else line)
                speech.set_volume(self._settings.speech_loudness)
                channel = pygame.Channel(CHANNELS)
                # A line that ends in mid-fade leaves the channel as faint as it was just then.
                channel.stop()
                channel.set_volume(1)
                channel.play(speech)
                self._duck(DUCKED)
                return speech.get_length()
        return 0

    def hush(self) -> None:
        self._level = 1
        if self._connected:
            with suppress(pygame.error):
                pygame.Channel(CHANNELS).fadeout(60)
                self._duck(1)

    def _disconnect(self) -> None:
        if self._connected:
            self.music.forget()
            self._sounds, self._connected = {}, False
            pygame.mixer.quit()

    def _duck(self, level: float) -> None:
        self._level = level
        self.music.duck(self._music_volume)
        for channel in _effects():
            channel.set_volume(level)


def _effects() -> list[pygame.Channel]:
    return [pygame.Channel(number) for number in range(CHANNELS)]
