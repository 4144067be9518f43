"""Makes every sound in assets/sounds: python -m tests.tools.compose_sounds

The game's are wood, felt and little bells in C pentatonic, so that any two go together.
The toys add animal calls. Each is brought
to one loudness, low enough that the mixer's channels together cannot clip.
"""

import wave
from array import array
from math import exp, sin, sqrt, tanh, tau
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


def call(pitches, seconds, shake=0.0, rate=0.0, bright=(1, 0.6, 0.4, 0.2)):
    """An animal's voice: a buzzy tone that passes through these pitches, perhaps trembling."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        at = (len(pitches) - 1) * i / count
        low, high = pitches[int(at)], pitches[int(at) + 1]
        tremble = sin(tau * rate * i / RATE)
        phase += tau * (low + (high - low) * (at % 1)) * (1 + shake * tremble / 8) / RATE
        tone = sum(size * sin(n * phase) for n, size in enumerate(bright, 1))
        samples.append(0.4 * tone * (1 + shake * tremble) * sin(tau / 2 * (i / count) ** 0.5))
    return shaped(samples)


def toys(up):
    """Each is made at two heights, so that a second poke sounds different."""
    nasal = (0.4, 0.8, 1, 0.7, 0.5, 0.3)
    return {
        "chime": tune(bell, 0.07, *(up * pitch for pitch in (2 * E, 2 * G, 2 * A, 4 * C))),
        "boing": call((up * C / 2, up * G, up * E), 0.45, 0.7, 17, (1, 0.3)),
        "baa": call((up * E, up * G, up * E), 0.7, 0.6, 11, nasal),
        "moo": call((up * 100, up * 135, up * 130, up * 90), 0.9, 0.05, 5, (1, 1, 0.7, 0.5, 0.2)),
        "croak": tune(lambda p: call((p, p * 1.3), 0.16, 1, 42, nasal), 0.2, up * 130, up * 170),
        "squeak": tune(lambda p: glide(p, p * 1.5, 0.1), 0.13, up * 4 * E, up * 4 * G),
        "pop": together((0, glide(up * C, up * 4 * C, 0.07)), (0.06, knock(up * 2 * G))),
        "whirr": call((up * 2 * C, up * 4 * D, up * 4 * C), 0.6, 0.3, 24, (1,)),
        "knock": tune(knock, 0.15, up * D, up * D, up * G),
        "rustle": together(*((i * 0.09 / up, felt(0.14, 14)) for i in range(4))),
        "buzz": call((up * 170, up * 230, up * 160, up * 220), 0.7, 0.2, 30, (0.6,) * 7),
        "splash": together(
            (0, felt(0.3, 9)),
            (0.1, tune(lambda p: glide(p, 2 * p, 0.06), 0.09, up * G, up * A, up * 2 * D)),
        ),
        "munch": together(
            *(
                (i * 0.15 / up, part)
                for i in range(3)
                for part in (felt(0.08, 30), knock(up * A / 2))
            )
        ),
        "tweet": tune(lambda p: glide(p, p * 1.35, 0.07), 0.1, up * 6 * C, up * 7 * C, up * 6 * C),
        "cackle": together(
            (0, tune(cluck, 0.09, up * G, up * G, up * A)),
            (0.3, glide(up * G, up * 2 * E, 0.2, 0.45)),
        ),
        "quack": tune(
            lambda p: call((p * 1.2, p * 0.8), 0.15, 0.2, 60, nasal), 0.2, up * C, up * C
        ),
        "squawk": call((up * G, up * 4 * C, up * 2 * A, up * G), 0.42, 0.5, 46, nasal),
    }


def lullaby():
    verse = (E, G, A, G, E, 0, D, E, G, E, D, 0, C, D, E, G, A, G, E, D, D, C, 0, 0)
    bass = (C, 0, 0, C, 0, 0, G / 2, 0, 0, G / 2, 0, 0, A / 2, 0, 0, C, 0, 0, G / 2, 0, 0, C)
    melody = tune(lambda pitch: bell(2 * pitch, 1.6), 0.62, *verse)
    return together(
        (0, melody), (0, tune(lambda pitch: [s / 2 for s in marimba(pitch, 1.7)], 0.62, *bass))
    )


def sounds():
    run = (2 * C, 2 * D, 2 * E, 2 * G, 2 * A, 4 * C)
    rattle = (0, 0.07, 0.17, 0.23, 0.34, 0.42, 0.53, 0.61, 0.7)
    return {
        **{f"right-{n}": marimba(pitch) for n, pitch in enumerate(run)},
        **{f"{name}-{n}": s for n, up in enumerate((1, 1.26)) for name, s in toys(up).items()},
        "lullaby": lullaby(),
        "crack": together((0, felt(0.06, 50)), (0, tune(knock, 0.03, 4 * C, 4 * E, 4 * D, 4 * G))),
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
        while max(map(abs, samples)) > 3.6 * loudness(samples):  # too sharp to be made loud enough
            top = 0.8 * max(map(abs, samples))
            samples = [top * tanh(sample / top) for sample in samples]
        gain = min(LOUDNESS / loudness(samples), PEAK / max(map(abs, samples)))
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(s * gain * 32767) for s in samples)).tobytes())


if __name__ == "__main__":
    main()
