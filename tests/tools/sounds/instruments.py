"""Wood, felt and little bells, and the means to put sounds together."""

from functools import cache
from math import exp, log2, sin, tau
from random import Random

import numpy as np

from tests.tools.music.band import Note, perform

RATE = 22050
C, D, E, G, A = (261.63 * 2 ** (step / 12) for step in (0, 2, 4, 7, 9))


@cache
def _struck(instrument, key, seconds):
    return perform([Note(instrument, key, 0, seconds, 100)], seconds, RATE, room=25)


def played(instrument, pitch, seconds):
    """One note of the sound font, dying away within so many seconds. The key is the nearest."""
    samples = _struck(instrument, round(69 + 12 * log2(pitch / 440)), seconds)
    fading = np.minimum(1, np.linspace(2.5, 0, len(samples))) ** 2
    return shaped((samples * fading / abs(samples).max()).tolist(), 0.001)


def drum(key, seconds):
    """One of General MIDI's drums."""
    return played("drums", 440 * 2 ** ((key - 69) / 12), seconds)


def ring(pitch, seconds, partials):
    """For what the font has no instrument: each partial has a multiple, a size and a fade."""

    def level(t):
        return sum(size * exp(-t * fade) * sin(tau * pitch * n * t) for n, size, fade in partials)

    return shaped([level(i / RATE) for i in range(int(seconds * RATE))])


def shaped(samples, attack=0.004):
    """Soft at both ends, so that nothing clicks."""
    end = len(samples)
    return [s * min(1, i / RATE / attack, (end - i) / RATE / 0.02) for i, s in enumerate(samples)]


def marimba(pitch, seconds=0.45):
    return played("marimba", pitch, seconds)


def bell(pitch, seconds=0.7):
    return [0.7 * sample for sample in played("celesta", pitch, seconds)]


def knock(pitch):
    return played("woodblock", pitch, 0.09)


def glide(start, end, seconds, reed=0.0):
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        phase += tau * start * (end / start) ** (i / count) / RATE
        tone = sin(phase) + reed * (sin(2 * phase) + 0.5 * sin(3 * phase))
        samples.append(0.6 * tone * sin(tau / 2 * (i / count) ** 0.6))
    return shaped(samples)


def felt(seconds, fade):
    chance, low, lower, samples = Random(1), 0.0, 0.0, []
    for i in range(int(seconds * RATE)):
        low += 0.25 * (chance.uniform(-1, 1) - low)
        lower += 0.25 * (low - lower)
        samples.append(2 * lower * exp(-fade * i / RATE))
    return shaped(samples)


def together(*parts):
    """Each part is a start time and its samples."""
    mixed = [0.0] * max(int(at * RATE) + len(samples) for at, samples in parts)
    for at, samples in parts:
        for i, sample in enumerate(samples, int(at * RATE)):
            mixed[i] += sample
    return mixed


def tune(voice, step, *pitches):
    return together(*((i * step, voice(pitch)) for i, pitch in enumerate(pitches) if pitch))
