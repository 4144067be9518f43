"""The effects, which `render_audio` brings to their loudness and writes.

The game's are wood, felt and little bells in C pentatonic, so that any two go together.
The toys add the calls of sounds/calls.py.
"""

from importlib import import_module
from math import sin, tau
from pkgutil import iter_modules

from tests.tools import sounds as sounds_folder
from tests.tools.sounds import calls
from tests.tools.sounds.instruments import (
    RATE,
    A,
    C,
    D,
    E,
    G,
    bell,
    drum,
    felt,
    glide,
    knock,
    marimba,
    shaped,
    together,
    tune,
)


def spring(pitches, seconds, shake, rate, bright):
    """A trembling tone that passes through these pitches."""
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        at = (len(pitches) - 1) * i / count
        low, high = pitches[int(at)], pitches[int(at) + 1]
        tremble = sin(tau * rate * i / RATE)
        phase += tau * (low + (high - low) * (at % 1)) * (1 + shake * tremble / 8) / RATE
        tone = sum(size * sin(n * phase) for n, size in enumerate(bright, 1))
        samples.append(0.4 * tone * (1 + shake * tremble) * sin(tau / 2 * (i / count) ** 0.5))
    return shaped(samples)


CLAP, BONGO = 39, 60
SURPRISES = {
    "barn": ("moo-0", "oink-0"),
    "pie": ("squeak-0", "tweet-1"),
    "pond": ("croak-0", "quack-1"),
}
"""Toys that show another animal at every second poke."""


def toys(up):
    """Each is made at two heights, so that a second poke sounds different."""
    return {
        **{call.__name__: call(up) for call in calls.POKED},
        "chime": tune(bell, 0.07, *(up * pitch for pitch in (2 * E, 2 * G, 2 * A, 4 * C))),
        "boing": spring((up * C / 2, up * G, up * E), 0.45, 0.7, 17, (1, 0.3)),
        "pop": together((0, glide(up * C, up * 4 * C, 0.07)), (0.06, knock(up * 2 * G))),
        "whirr": spring((up * 2 * C, up * 4 * D, up * 4 * C), 0.6, 0.3, 24, (1,)),
        "knock": tune(knock, 0.15, up * D, up * D, up * G),
        "rustle": together(*((i * 0.09 / up, felt(0.14, 14)) for i in range(4))),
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
    }


def others():
    """Each file in the folder `sounds` that has a function of that name."""
    names = (module.name for module in iter_modules(sounds_folder.__path__))
    modules = (import_module(f"{sounds_folder.__name__}.{name}") for name in names)
    return [module for module in modules if hasattr(module, "sounds")]


def sounds():
    run = (2 * C, 2 * D, 2 * E, 2 * G, 2 * A, 4 * C)
    rattle = (0, 0.07, 0.17, 0.23, 0.34, 0.42, 0.53, 0.61, 0.7)
    poked = {f"{name}-{n}": s for n, up in enumerate((1, 1.26)) for name, s in toys(up).items()}
    guests = {"oink-0": calls.oink()}
    return {
        **{f"right-{n}": marimba(pitch) for n, pitch in enumerate(run)},
        **poked,
        **{
            f"{toy}-{n}": (poked | guests)[call]
            for toy, pair in SURPRISES.items()
            for n, call in enumerate(pair)
        },
        **{name: sound for more in others() for name, sound in more.sounds().items()},
        "crack": together((0, felt(0.06, 50)), (0, tune(knock, 0.03, 4 * C, 4 * E, 4 * D, 4 * G))),
        "click": knock(2 * E),
        "cluck": calls.cluck(),
        "flip": together((0, felt(0.1, 30)), (0.02, knock(G)), (0.03, marimba(2 * G, 0.2))),
        "wrong": tune(marimba, 0.16, A, E),
        "hop": knock(D),
        "jump": glide(G, 2 * A, 0.4),
        "pluck": together((0, glide(2 * G, A, 0.18, 0.45)), (0.25, tune(bell, 0.09, *run[3:]))),
        "turn": tune(calls.bok, 0.12, E, A),
        "dice": together(*((at, knock((G, 2 * D, A)[i % 3])) for i, at in enumerate(rattle))),
        "settle": together((0, knock(C)), (0, knock(G))),
        "slap": together((0, drum(CLAP, 0.16)), (0, drum(BONGO, 0.22)), (0, marimba(G, 0.2))),
        "rest": glide(E, C * 0.8, 0.25),
        "cheer": tune(lambda pitch: glide(pitch, pitch * 1.3, 0.11), 0.12, 2 * E, 2 * G, 4 * C),
        "token": tune(bell, 0.07, 2 * G, 4 * C),
        "pay": tune(marimba, 0.1, A, G, E),
        "dusk": tune(lambda pitch: bell(pitch, 1.1), 0.34, 2 * G, 2 * E, 2 * D, 2 * C),
    }
