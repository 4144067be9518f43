"""Makes every sound in assets/sounds: python -m tests.tools.compose_sounds

All are wood, felt and little bells in C pentatonic, so that any two go together. Each is brought
to one loudness, low enough that the mixer's channels together cannot clip.
"""

import wave
from array import array
from math import exp, sin, sqrt, tau
from random import Random

from common.about import ASSETS

RATE = 22050
LOUDNESS = 0.085
"""Root mean square of the loudest 50 ms, as a share of full scale."""
PEAK = 0.24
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


def cluck(pitch):
    return glide(pitch * 1.25, pitch, 0.08, reed=0.45)


def sounds():
    run = (2 * C, 2 * D, 2 * E, 2 * G, 2 * A, 4 * C)
    rattle = (0, 0.07, 0.17, 0.23, 0.34, 0.42, 0.53, 0.61, 0.7)
    return {
        **{f"right-{n}": marimba(pitch) for n, pitch in enumerate(run)},
        "click": knock(2 * E),
        "cluck": together((0, cluck(G)), (0.11, cluck(G)), (0.24, glide(G, 2 * D, 0.16, 0.45))),
        "flip": together((0, felt(0.1, 30)), (0.03, knock(G))),
        "wrong": tune(marimba, 0.16, E, C),
        "hop": knock(D),
        "jump": glide(G, 2 * A, 0.4),
        "pluck": together((0, glide(2 * G, A, 0.18, 0.45)), (0.25, tune(bell, 0.09, *run[3:]))),
        "turn": tune(cluck, 0.12, E, A),
        "dice": together(*((at, knock((G, 2 * D, A)[i % 3])) for i, at in enumerate(rattle))),
        "settle": together((0, knock(C)), (0, knock(G))),
        "slap": together((0, felt(0.14, 32)), (0, knock(A / 2))),
        "rest": glide(E, C * 0.8, 0.25),
        "cheer": tune(lambda pitch: glide(pitch, pitch * 1.3, 0.11), 0.12, 2 * E, 2 * G, 4 * C),
        "token": tune(bell, 0.07, 2 * G, 4 * C),
        "pay": tune(marimba, 0.1, A, G, E),
        "dusk": tune(lambda pitch: bell(pitch, 1.1), 0.34, 2 * G, 2 * E, 2 * D, 2 * C),
        "win": together(
            (0, tune(marimba, 0.15, G, 2 * C, 2 * E, 2 * G, 0, 2 * E, 2 * A, 2 * G)),
            *((1.3, bell(pitch, 1.4)) for pitch in (2 * C, 2 * E, 4 * C)),
        ),
    }


def loudness(samples):
    window = RATE // 20
    starts = range(0, max(1, len(samples) - window), window // 4)
    return max(sqrt(sum(s * s for s in samples[i : i + window]) / window) for i in starts)


def main():
    for name, samples in sounds().items():
        gain = min(LOUDNESS / loudness(samples), PEAK / max(map(abs, samples)))
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(s * gain * 32767) for s in samples)).tobytes())


if __name__ == "__main__":
    main()
