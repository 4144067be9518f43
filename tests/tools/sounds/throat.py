"""Sources of sound, and the mouth that shapes them.

Whatever changes during a sound is a course: values at even steps from its start to its end.
"""

from math import cos, sin, sqrt, tau
from random import Random

from tests.tools.sounds.instruments import RATE, shaped

OPEN = 0.6
"""The share of each cycle for which the vocal folds let air through."""


def along(course, share):
    """
    >>> along((100, 200, 0), 0.75)
    100.0
    """
    step, part = divmod(share * (len(course) - 1), 1)
    here, then = course[int(step)], course[min(int(step) + 1, len(course) - 1)]
    return here + (then - here) * part


def folds(pitches, seconds, jitter=0.02, breath=0.15, rasp=0.0, shake=(0, 0)):
    """Puffs of air, no two equally long or strong: even ones are what makes a beep.

    Rasp weakens every second puff, as in a hoarse voice. Shake is a bleat's rate and depth.
    """
    chance, count = Random(round(pitches[0])), int(seconds * RATE)
    samples, phase, last, odd, haste, force = [], 0.0, 0.0, False, 1.0, 1.0
    for i in range(count):
        tremble = shake[1] * sin(tau * shake[0] * i / RATE)
        step = along(pitches, i / count) * haste * (1 + tremble / 7) / RATE
        phase += step
        if phase >= 1:
            phase, odd, haste = phase - 1, not odd, chance.gauss(1, jitter)
            force = chance.gauss(1, 4 * jitter) * (1 - rasp * odd)
        opened = min(1, phase / OPEN)
        flow = force * opened**2 * (1 - opened)
        air = breath * chance.gauss(0, 1) * (0.3 + 5 * flow)
        samples.append(((flow - last) / step + air) * (1 + tremble))  # lips radiate the change
        last = flow
    return samples


def whistle(pitches, seconds, overtones=(0.2, 0.06), waver=0.01, breath=0.03):
    """A bird's or a pipe's tone, nearly pure, but never quite steady."""
    chance, count = Random(round(pitches[0])), int(seconds * RATE)
    samples, phase, drift = [], 0.0, 0.0
    for i in range(count):
        drift += 0.02 * (chance.gauss(0, 10 * waver) - drift)
        phase += tau * along(pitches, i / count) * (1 + drift) / RATE
        tone = sum(size * sin(n * phase) for n, size in enumerate((1, *overtones), 1))
        samples.append(tone + chance.gauss(0, breath))
    return samples


def hiss(seconds, seed=0):
    chance = Random(seed)
    return [chance.gauss(0, 1) for _ in range(int(seconds * RATE))]


def formant(source, centres, width):
    """A band-pass filter whose middle moves."""
    samples, x1, x2, y1, y2 = [], 0.0, 0.0, 0.0, 0.0
    half = tau * width / RATE / 2
    for i, x in enumerate(source):
        turn = 2 * cos(tau * along(centres, i / len(source)) / RATE)
        y = (half * (x - x2) + turn * y1 - (1 - half) * y2) / (1 + half)
        x1, x2, y1, y2 = x, x1, y, y1
        samples.append(y)
    return samples


def swell(source, levels):
    """Brought to one strength first, so that the levels of different parts can be compared."""
    strength = sqrt(sum(s * s for s in source) / len(source))
    return shaped([s / strength * along(levels, i / len(source)) for i, s in enumerate(source)])


def mouth(source, levels, *formants):
    """Each formant is the course of its middle, its width, and its strength."""
    bands = [
        # Twice, or the source's strong lowest partials leak through and drown the rest.
        swell(formant(formant(source, centres, width), centres, 4 * width), (strength,))
        for centres, width, strength in formants
    ]
    # Neighbours of one sign would cancel between their peaks.
    mixed = [sum(s[::2]) - sum(s[1::2]) for s in zip(*bands, strict=True)]
    return swell(mixed, levels)
