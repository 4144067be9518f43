"""Wood, felt and little bells, and the means to put sounds together."""

from math import exp, sin, tau
from random import Random

RATE = 22050
C, D, E, G, A = (261.63 * 2 ** (step / 12) for step in (0, 2, 4, 7, 9))


def ring(pitch, seconds, partials):
    def level(t):
        return sum(size * exp(-t * fade) * sin(tau * pitch * n * t) for n, size, fade in partials)

    return shaped([level(i / RATE) for i in range(int(seconds * RATE))])


def shaped(samples, attack=0.004):
    """Soft at both ends, so that nothing clicks."""
    end = len(samples)
    return [s * min(1, i / RATE / attack, (end - i) / RATE / 0.02) for i, s in enumerate(samples)]


def marimba(pitch, seconds=0.45):
    return ring(pitch, seconds, ((1, 1, 4.5 / seconds), (4, 0.16, 40)))


def bell(pitch, seconds=0.7):
    return ring(pitch, seconds, ((1, 0.7, 4.5 / seconds), (2, 0.16, 9), (3, 0.05, 16)))


def knock(pitch):
    return ring(pitch, 0.09, ((1, 1, 55), (2.3, 0.35, 90), (3.9, 0.1, 130)))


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
