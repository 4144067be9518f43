"""What the garden's animals need beyond their calls. The moments follow assets/acts."""

from tests.tools.sounds.calls import ROUND, STRUCK
from tests.tools.sounds.instruments import (
    A,
    C,
    D,
    E,
    G,
    bell,
    felt,
    glide,
    knock,
    marimba,
    ring,
    together,
    tune,
)
from tests.tools.sounds.throat import folds, hiss, mouth, swell, whistle

SCALE = (C, D, E, G, A, 2 * C, 2 * D, 2 * E, 2 * G, 2 * A, 4 * C)


def air(seconds, levels, *centres):
    return mouth(hiss(seconds), levels, (centres, 900, 1))


def vowel(seconds, pitches, low, high, rasp=0.0):
    source = folds(pitches, seconds, 0.03, 0.4, rasp)
    return mouth(source, ROUND, ((low,), 220, 1), ((high,), 300, 0.6))


def slide(seconds, *pitches):
    return swell(whistle(pitches, seconds), (0, 0.4, 0.4, 0.4, 0))


def sneeze():
    return together(
        (0.15, vowel(0.4, (260, 340), 850, 1300)),
        (0.8, vowel(0.55, (320, 400, 520), 900, 1400)),
        (1.44, air(0.14, (1, 1.2, 0.4), 3600, 2800)),
        (1.54, vowel(0.4, (560, 420, 260), 450, 950)),
        (1.55, air(1, (0, 1, 0.8, 0.6, 0), 900, 1600, 700)),
        *((at, vowel(0.11, (280, 210), 650, 1500, 0.6)) for at in (2.85, 3.07)),
    )


def sounds():
    mouthfuls = (vowel(0.2, (pitch, 0.8 * pitch), 600, 1000) for pitch in (620, 500, 380))
    scrubs = (air(0.16, ROUND, *((2200, 3400), (3200, 2000))[n % 2]) for n in range(12))
    return {
        "pony-gallop": tune(knock, 0.075, 2 * D, 2 * G, A, 0, 2 * D, 2 * G, A),
        "goat-butt": together((0, felt(0.2, 20)), (0.04, knock(C)), (0.1, slide(1.1, G, 4 * C, A))),
        "goat-clang": ring(E, 0.7, ((1, 1, 7), (2.76, 0.8, 8), (5.4, 0.5, 12), (8.9, 0.2, 20))),
        "squirrel-stuff": together(*((0.7 * n, bite) for n, bite in enumerate(mouthfuls))),
        "squirrel-gulp": together((0, glide(2 * C, C / 2, 0.2, 0.5)), (0.42, glide(A, 4 * E, 0.1))),
        "turtle-hide": together(
            (0, glide(4 * C, C, 0.18)), (0.2, knock(C)), (0.55, tune(marimba, 0.2, 2 * E, 2 * G))
        ),
        "turtle-spin": together(
            (0, slide(1.6, G, 2 * C, A, 2 * E, 2 * C, 2 * G, G)),
            (0.2, tune(knock, 0.08, *(D, G) * 8)),
        ),
        "ladybird-spill": together(
            (0, glide(G, 4 * G, 0.12)), (0.7, tune(knock, 0.07, *(2 * p for p in SCALE[:0:-1])))
        ),
        "ladybird-spots": tune(lambda pitch: glide(pitch, 2 * pitch, 0.09), 0.3, *SCALE[5:10]),
        "bee-flight": mouth(
            folds((190, 230, 240, 340, 250, 230, 200), 1.75, 0.008, 0.1),
            ROUND,
            ((700,), 500, 1),
            ((1500, 2200, 1400), 900, 0.8),
        ),
        "bee-sip": tune(lambda pitch: air(0.26, ROUND, pitch, 2.4 * pitch), 0.34, 900, 1100, 1300),
        "dinosaur-stretch": tune(lambda pitch: glide(pitch, 1.4 * pitch, 0.28, 0.6), 0.3, C, E, A),
        "dinosaur-burp": vowel(0.4, (95, 80, 60), 600, 1050, 0.7),
        "unicorn-rainbow": together(
            (0, tune(lambda pitch: bell(2 * pitch), 0.11, *SCALE)),
            (1.4, tune(bell, 0.22, 4 * G, 4 * E, 4 * A, 4 * D, 4 * C)),
        ),
        "dragon-sneeze": sneeze(),
        "whale-spout": together(
            (0, air(0.3, STRUCK, 700, 1400)),
            (0, air(2.5, (0, 0.8, 0.7, 0.7, 0.5, 0), 900, 2600, 2800, 2600, 1000)),
        ),
        "octopus-juggle": together(
            (0, tune(marimba, 0.3, *(2 * C, 2 * E, 2 * G, 2 * E) * 2, 2 * D, 2 * G, 2 * A)),
            (3.5, tune(bell, 0.15, 2 * G, 4 * C)),
        ),
        "crocodile-brush": together(*((0.18 * n, scrub) for n, scrub in enumerate(scrubs))),
    }
