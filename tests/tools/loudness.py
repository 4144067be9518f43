"""Loudness as a laptop's speaker gives it: LUFS (ITU-R BS.1770) of what lies above 300 Hz.

Here too is the plan that every voice, effect and piece of music is brought to (docs/sound.md).
"""

import numpy as np

SPEECH = -23.0
"""Each line, from its beginning to its end."""
PLAY, TOY = -25.0, -26.5
"""The loudest 400 ms of a game's sound, and of any other effect."""
MUSIC = -33.0
LOWEST = 300
BLOCK = 0.4
SHELF = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285),
    (1, -1.69065929318241, 0.73248077421585),
)
"""The standard's filter for the head, at 48 kHz."""


def filtered(samples, rate, response):
    """`response` gives the gain at each frequency."""
    size = 1 << (len(samples) + rate // 10).bit_length()
    spectrum = np.fft.rfft(samples, size) * response(np.fft.rfftfreq(size, 1 / rate))
    return np.fft.irfft(spectrum, size)[: len(samples)]


def above(lowest, hertz, order=4):
    """A Butterworth high-pass."""
    return (hertz / lowest) ** order / np.sqrt(1 + (hertz / lowest) ** (2 * order))


def _as_heard(hertz):
    z = np.exp(2j * np.pi * hertz / 48000)
    return above(LOWEST, hertz) * abs(np.polyval(SHELF[0], z) / np.polyval(SHELF[1], z))


def _powers(samples, rate, step):
    size = round(BLOCK * rate)
    samples = np.pad(samples, (0, max(0, size - len(samples))))
    energy = np.append(0, np.cumsum(filtered(samples, rate, _as_heard) ** 2))
    return (energy[size:] - energy[:-size])[:: round(step * rate)] / size


def _lufs(power):
    return float(-0.691 + 10 * np.log10(max(power, 1e-12)))


def loudest(samples, rate):
    """Of the loudest 400 ms."""
    return _lufs(_powers(samples, rate, 0.01).max())


def overall(samples, rate):
    """Of the whole, without its pauses."""
    powers = _powers(samples, rate, 0.1)
    return _lufs(powers[powers >= powers.mean() / 10].mean())


def limited(samples, rate, ceiling, seconds=0.005):
    """Turns the sound down smoothly, for so long to either side of each peak above the ceiling."""
    if abs(samples).max() <= ceiling:
        return samples
    reach = round(rate * seconds)
    gain = np.pad(ceiling / np.maximum(np.abs(samples), ceiling), 2 * reach, constant_values=1)
    least = np.lib.stride_tricks.sliding_window_view(gain, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return samples * np.convolve(least, window / window.sum(), "valid")


def gain(decibels):
    return 10 ** (decibels / 20)
