"""What the twelve things sound like. The moments are those of their files in assets/acts."""

from tests.tools.sounds import calls
from tests.tools.sounds.calls import ROUND, STRUCK
from tests.tools.sounds.instruments import A, C, D, E, G, bell, glide, knock, together, tune
from tests.tools.sounds.throat import folds, hiss, mouth, swell, whistle


def air(seconds, *pitches, levels=ROUND):
    return mouth(hiss(seconds), levels, (pitches, 600, 1))


def pipe(seconds, *pitches):
    return swell(whistle(pitches, seconds), ROUND)


def rasp(seconds, *pitches):
    lips = ((650, 800), 250, 1), ((1400,), 400, 0.6)
    return mouth(folds(pitches, seconds, 0.07, 0.2, 0.4), ROUND, *lips)


def bells(step, *pitches):
    return swell(tune(bell, step, *pitches), (0.6,))


def ball():
    bounces = (0.2, 1.3, 2.1, 2.8, 3.15, 3.4)
    return [(at, glide(G * 1.1**n / 2, A * 1.1**n, 0.3, 0.4)) for n, at in enumerate(bounces)]


def kite():
    loop = pipe(1.4, 700, 1100, 1300, 800, 600, 1000)
    return (0, air(1.6, 500, 1100, 800, 1400)), (1.5, loop), (2.8, air(1.2, 1200, 500))


def tractor():
    carrots = ((2.1 + n / 5, swell(glide(p, 3 * p, 0.1), (1,))) for n, p in enumerate((C, E, G)))
    reversing = tune(lambda pitch: pipe(0.18, pitch), 0.36, *(2 * A,) * 3)
    return (0, calls.chug(1.3)), (0.85, calls.chug(1)), *carrots, (3.2, reversing)


def boat():
    splash = air(0.6, 2400, 900, levels=STRUCK)
    wave = air(1.5, 400, 700, 1500)
    return (0, calls.horn(1)), (0.7, wave), (2.35, splash), (2.9, calls.horn(1.26))


def drum():
    def beat(pitch, seconds=0.2):
        skin = swell(whistle((1.2 * pitch, pitch, pitch), seconds, (0.9, 0.6)), STRUCK)
        return together((0, skin), (0, air(seconds, 2400, levels=STRUCK)))

    beats = ((at, beat((C, G)[n % 2])) for n, at in enumerate((0.15, 0.5, 0.85, 1.05, 1.25, 1.6)))
    return *beats, (1.9, pipe(0.7, 700, 1300, 700)), (2.7, beat(A / 2, 0.7))


def balloon():
    breaths = ((at, air(0.3, 800 + 600 * at, 1400)) for at in (0.15, 0.5, 0.85))
    raspberry = rasp(1.45, 70, 110, 90, 170, 140, 380)
    return *breaths, (1.1, calls.rub(1)), (1.5, raspberry), (3.9, air(0.35, 800, 1600))


def tent():
    snore = together((0, rasp(0.55, 34, 46)), (0.56, pipe(0.45, 1300, 800)))
    yawn, zipper = rasp(0.7, 260, 340, 170), air(0.25, 1500, 3500)
    return (0.1, yawn), (0.85, zipper), (1.3, snore), (2.4, snore), (3.6, bells(0.2, 2 * G, 2 * E))


def slide():
    rungs = swell(tune(knock, 0.3, C, E, G, 2 * C), (0.5,))
    whee = pipe(1, 1600, 1500, 900, 450, 900)
    return (0.25, rungs), (1.3, calls.squeak(1.2)), (1.6, whee), (3, calls.tweet(1))


def snowman():
    snow = bells(0.24, 2 * C, 2 * D, 2 * E, 2 * G, 2 * A, 4 * C, 4 * E)
    return (
        (0, bells(0.1, G, 2 * C)),
        (0.55, pipe(1.2, 800, 600, 280)),
        (1.7, calls.bubbles(0.8)),
        (2.45, snow),
    )


def rocket():
    roar = air(1.6, 350, 450, 800, 2200)
    drift = bells(0.5, 2 * A, 2 * G, 2 * E, 2 * D, 2 * C)
    return (0, pipe(0.2, 2 * A)), (0.25, roar), (2, air(0.2, 700, levels=STRUCK)), (2.3, drift)


def cake():
    candles = bells(0.35, 2 * C, 2 * E, 2 * G)
    breath = (0.05, air(0.45, 900, 1600)), (0.6, air(0.85, 1200, 600))
    return (
        *breath,
        (2.3, bells(0.05, 4 * E, 4 * G)),
        (2.75, candles),
        (3.7, rasp(0.55, 380, 520, 520)),
    )


def train():
    chuffs = ((0.7 + n * 0.15, air(0.12, (1100, 1900)[n % 2], levels=STRUCK)) for n in range(22))
    return (0, calls.toot(1)), *chuffs, (1.7, calls.toot(1.12)), (4, air(0.5, 3000, 2200))


def sounds():
    things = ball, kite, tractor, boat, drum, balloon, tent, slide, snowman, rocket, cake, train
    return {f"act-{thing.__name__}": together(*thing()) for thing in things}
