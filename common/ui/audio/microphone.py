"""The microphone, and making a usable line of what it heard.

It is read through SDL's queue. pygame's `AudioDevice` calls back into Python from SDL's thread,
and hangs for good when it is closed at that moment.
"""

import ctypes
import io
import wave
from array import array
from math import sqrt
from typing import ClassVar

from common.ui import sdl

RATE = 22050
LONGEST = 10.0
SILENCE = 0.004
"""Root mean square of the loudest 20 ms, as a share of full scale."""
LOUDNESS, PEAK = 0.2, 0.55
"""Those of the narrator."""
_AUDIO, _SIGNED_16 = 0x10, 0x8010


class _Spec(ctypes.Structure):
    _fields_: ClassVar = [
        *(("rate", ctypes.c_int), ("format", ctypes.c_uint16), ("channels", ctypes.c_uint8)),
        *(("silence", ctypes.c_uint8), ("samples", ctypes.c_uint16), ("padding", ctypes.c_uint16)),
        *(("size", ctypes.c_uint32), ("callback", ctypes.c_void_p), ("data", ctypes.c_void_p)),
    ]


class Microphone:
    def __init__(self) -> None:
        self._device = 0

    @property
    def listening(self) -> bool:
        return bool(self._device)

    def start(self) -> bool:
        """Returns False if there is none, or the system refuses it."""
        library = sdl.library()
        if not self._device and library.SDL_InitSubSystem(_AUDIO) == 0:
            spec = _Spec(rate=RATE, format=_SIGNED_16, channels=1, samples=512)
            self._device = library.SDL_OpenAudioDevice(None, 1, ctypes.byref(spec), None, 0)
            if self._device:
                library.SDL_PauseAudioDevice(self._device, 0)
            else:
                library.SDL_QuitSubSystem(_AUDIO)
        return self.listening

    def stop(self) -> "array[int]":
        heard, library = array("h"), sdl.library()
        if self._device:
            buffer = ctypes.create_string_buffer(2 * round(LONGEST * RATE))
            size = library.SDL_DequeueAudio(self._device, buffer, len(buffer))
            library.SDL_CloseAudioDevice(self._device)
            library.SDL_QuitSubSystem(_AUDIO)
            heard.frombytes(buffer.raw[: size - size % 2])
        self._device = 0
        return heard


def tidy(heard: "array[int]") -> bytes | None:
    """A WAV file with the silence trimmed and the level evened. None if nobody spoke."""
    window = RATE // 50
    offset = sum(heard) / max(1, len(heard))
    samples = [(sample - offset) / 32768 for sample in heard]
    levels = [_level(samples[i : i + window]) for i in range(0, len(samples) - window, window)]
    if not levels or max(levels) < SILENCE:
        return None
    floor = max(0.08 * max(levels), min(2.5 * min(levels), 0.4 * max(levels)))
    # The click of the button is loud too, but shorter than any word.
    spoken = [i for i in range(len(levels) - 3) if min(levels[i : i + 4]) >= floor]
    if not spoken:
        return None
    samples = samples[max(0, spoken[0] - 5) * window : (spoken[-1] + 11) * window]
    loudest = max(levels[spoken[0] : spoken[-1] + 4])
    gain, end = 32767 * min(LOUDNESS / loudest, PEAK / max(map(abs, samples))), len(samples) - 1
    even = (round(s * gain * min(1, i / window, (end - i) / window)) for i, s in enumerate(samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(array("h", even).tobytes())
    return file.getvalue()


def _level(samples: list[float]) -> float:
    return sqrt(sum(sample * sample for sample in samples) / len(samples))
