"""What the animals and the vehicles say. `up` raises the pitch, for a second poke.

Formants lie between 500 and 5000 Hz, where a laptop's speaker works: the ear supplies a low
pitch from them. All are short, and the big animals are young ones, so that none frightens.
To add one, write a function, list it in POKED, and give its name to a keepsake or a toy.
"""

from tests.tools.sounds.instruments import together, tune
from tests.tools.sounds.throat import folds, hiss, mouth, swell, whistle

ROUND = (0, 0.8, 1, 0.9, 0.6, 0)
STRUCK = (1, 0.5, 0.25, 0.1, 0.04, 0)


def times(up, *pitches):
    return [up * pitch for pitch in pitches]


def bok(pitch):
    source = folds(times(pitch, 0.8, 1.1, 1, 0.7), 0.1, 0.05, 0.3, 0.3)
    beak = ((600, 850, 650), 220, 1), ((1150, 1500, 1250), 300, 0.7), ((2700,), 600, 0.3)
    return mouth(source, (0.3, 1, 0.7, 0.3, 0), *beak)


def bagawk(pitch, seconds, rasp=0.3):
    source = folds(times(pitch, 0.6, 1, 1.06, 1.04, 1, 0.95, 0.75), seconds, 0.025, 0.3, rasp)
    beak = ((700, 1100, 1050, 800), 300, 1), ((1400, 1900, 1500), 350, 0.8), ((3000,), 600, 0.35)
    return mouth(source, (0.2, 1, 1, 0.9, 0.6, 0), *beak)


def cluck():
    return together((0, tune(bok, 0.13, 340, 370)), (0.27, bagawk(560, 0.18)))


def cackle(up):
    return together((0, tune(bok, 0.13, *times(up, 330, 350, 390))), (0.41, bagawk(up * 620, 0.3)))


def squawk(up):
    return together((0, bok(up * 450)), (0.08, bagawk(up * 720, 0.34, 0.6)))


def quack(up):
    def once(pitch):
        source = folds(times(pitch, 0.85, 1.05, 1, 0.75), 0.18, 0.025, 0.2, 0.15)
        bill = ((650, 1100, 1050, 800), 250, 1), ((1200, 1750, 1600), 300, 0.9)
        return mouth(source, ROUND, *bill, ((2500, 2700), 400, 0.5), ((450,), 200, 0.45))

    return tune(once, 0.26, up * 240, up * 220)


def baa(up):
    source = folds(times(up, 190, 245, 250, 245, 235, 205), 0.8, 0.015, 0.15, 0.1, (8, 0.25))
    lips = ((400, *(780,) * 6), 180, 1), ((1200, 1750, 1800, 1750, 1700), 250, 0.9)
    return mouth(source, ROUND, *lips, ((2500, 2750), 300, 0.55), ((3900,), 500, 0.25))


def bleat(up):
    source = folds(times(up, 330, 400, 390, 380, 340), 0.65, 0.02, 0.2, 0.15, (12, 0.75))
    lips = ((500, 800, 850, 800), 250, 0.8), ((1700, 2100, 2000), 300, 1)
    return mouth(source, ROUND, *lips, ((3100,), 450, 0.5))


def moo(up):
    source = folds(times(up, 105, 125, 150, 156, 152, 145, 108), 1.1, 0.008, 0.12, 0.08)
    lips = ((260, 320, 620, 700, 600, 420), 130, 1.2), ((750, 850, 1100, 1100, 850), 170, 0.6)
    swelling = (0, 0.4, 0.6, 1, 1, 0.9, 0.6, 0)
    return mouth(source, swelling, *lips, ((1600, 1800, 1600), 250, 0.2), ((2600,), 500, 0.14))


def oink():
    def once(pitch):
        source = folds(times(pitch, 0.7, 1.2, 1.5, 0.9), 0.2, 0.1, 0.3, 0.5)
        snout = ((550, 750, 550), 180, 1), ((950, 1200, 2100), 250, 0.8), ((2700,), 500, 0.3)
        return mouth(source, ROUND, *snout)

    return tune(once, 0.27, 120, 140)


def neigh(up):
    """A high, shaking whinny that runs down, and a snort."""
    source = folds(times(up, 600, 1050, 1020, 860, 690, 520, 380), 0.9, 0.02, 0.3, 0.3, (11, 0.55))
    lips = ((900, 1100, 750), 350, 0.8), ((1900, 2200, 1900, 1500), 400, 1), ((3100,), 600, 0.35)
    snort = mouth(folds((38, 28), 0.22, 0.1, 0.5), (0, 0.5, 0.3, 0), ((900, 650), 600, 1))
    return together((0, mouth(source, (0, 1, 1, 0.8, 0.6, 0.4, 0), *lips)), (0.9, snort))


def roar(up):
    source = folds(times(up, 130, 190, 215, 190, 150, 110), 0.8, 0.06, 0.3, 0.5, (27, 0.3))
    jaws = ((450, 800, 900, 750, 520), 200, 1), ((950, 1350, 1400, 1150, 900), 250, 0.7)
    return mouth(source, ROUND, *jaws, ((1700, 2500, 2400, 1800), 400, 0.25))


def puff(up):
    """A small dragon's purr, and its flame."""
    purr = folds(times(up, 50, 70, 90), 0.3, 0.06)
    flame = mouth(hiss(0.55), (0, 1, 0.7, 0.3, 0), (times(up, 1000, 1800, 800), 700, 1))
    return together(
        (0, mouth(purr, ROUND, ((600, 800), 200, 1), ((1400,), 300, 0.5))), (0.27, flame)
    )


def song(up):
    source = folds(times(up, 280, 330, 520, 640, 620, 480, 400), 0.95, 0.006, 0.06)
    head = ((550, 700, 800, 600), 250, 1), ((1000, 1400, 1100), 350, 0.45), ((2000,), 400, 0.1)
    call = mouth(source, ROUND, *head)
    return together((0, call), (0.17, [0.3 * s for s in call]))  # the sea's echo


def croak(up):
    def once(pulses, seconds, pitch):
        sac = (times(pitch, 1, 1.15), 110, 1), (times(pitch, 2.5, 3), 200, 0.7)
        return mouth(folds((pulses, 1.2 * pulses), seconds, 0.04, 0.02), ROUND, *sac)

    return together((0, once(up * 55, 0.2, up * 620)), (0.25, once(up * 80, 0.13, up * 780)))


def squeak(up):
    def once(pitch):
        return swell(whistle(times(pitch, 0.7, 1.1, 1.2, 0.85), 0.1, (0.5, 0.2), 0.03, 0.08), ROUND)

    return tune(once, 0.15, up * 1450, up * 1650)


def chatter(up):
    def once(pitch):
        source = folds((pitch, 0.6 * pitch), 0.05, 0.06, 0.4)
        return mouth(source, (1, 0.8, 0), ((2400, 1600), 500, 1), ((3800, 3200), 700, 0.5))

    return tune(once, 0.075, *times(up, 900, 950, 920, 0, 980, 930, 880, 820))


def tweet(up):
    rise, fall = (2000, 2900, 3300, 3100), (3400, 3200, 2500, 2100)
    notes = (0, rise, 0.09), (0.14, fall, 0.06), (0.23, fall, 0.05), (0.32, (*fall, *rise), 0.13)
    return together(
        *(
            (at, swell(whistle(times(up, *course), seconds, (0.1,), 0.02), ROUND))
            for at, course, seconds in notes
        )
    )


def coo(pitch, seconds=0.22):
    return swell(whistle(times(pitch, 0.9, 1.02, 1, 0.95), seconds, (0.12, 0.04)), ROUND)


def buzz(up):
    source = folds(times(up, 205, 240, 215, 250, 235, 195), 0.75, 0.008, 0.1)
    wings = ((600, 800, 600), 500, 1), ((1500, 2100, 1400), 900, 0.8), ((3400,), 1200, 0.4)
    return mouth(source, (0, 0.7, 1, 0.6, 1, 0.6, 0), *wings)


def flutter(up):
    source = folds(times(up, 70, 95, 100, 85), 0.5, 0.03, 0.5, shake=(17, 0.7))
    return mouth(source, ROUND, ((1300, 1800), 500, 1), ((2800, 3400), 700, 0.6))


def bubbles(up):
    def once(pitch):
        return swell(whistle(times(pitch, 1, 1.2, 1.8), 0.08, (), 0.02), STRUCK)

    return tune(once, 0.07, *times(up, 520, 760, 600, 0, 900, 680, 1100, 1300))


def snap(up):
    def once(pitch):
        teeth = ((pitch,), 90, 1), ((2.3 * pitch,), 250, 0.7), ((3000,), 900, 0.3)
        return mouth(hiss(0.09, round(pitch)), STRUCK, *teeth)

    return tune(once, 0.2, *times(up, 800, 650, 800))


def rub(up):
    """Rubber sticks to a finger and slips."""
    source = folds(times(up, 180, 420, 640, 380, 520, 800), 0.45, 0.04, 0.05)
    return mouth(source, (0, 1, 1, 0.2, 1, 1, 0), ((1000, 1500), 250, 1), ((2200, 2900), 400, 0.5))


def drum(up):
    def once(force):
        skin = swell(whistle(times(up, 330, 280, 270), 0.16, (0.9, 0.6), 0.03), STRUCK)
        snares = mouth(hiss(0.16, force), STRUCK, ((900,), 400, 1), ((2600,), 1500, 0.8))
        return [force * s for s in together((0, skin), (0, snares))]

    return tune(once, 0.1, 9, 0, 6, 7, 10)


def chug(up):
    def stroke(seed):
        exhaust = folds((90 + seed, 70), 0.1, 0.1, 0.3)
        return mouth(
            exhaust, STRUCK, ((620, 520), 200, 1), ((1200,), 400, 0.6), ((2400,), 700, 0.2)
        )

    return together(*((n * (0.125 - n / 400) / up, stroke(n)) for n in range(11)))


def toot(up):
    """A steam whistle: three pipes, and the steam that blows them."""

    def blast(seconds):
        pipes = [
            whistle(times(up * pitch, 0.94, 1, 1, 1, 1, 0.98), seconds, (0.25, 0.2), 0.006)
            for pitch in (659, 784, 1047)
        ]
        steam = mouth(hiss(seconds), (0.25,), ((2200,), 1500, 1))
        return swell(together(*((0, part) for part in (*pipes, steam))), (0, 1, 1, 1, 0.8, 0))

    return together((0, blast(0.22)), (0.28, blast(0.5)))


def horn(up):
    source = folds(times(up, 186, *(196,) * 6, 192), 0.7, 0.003, 0.05)
    flare = ((620,), 200, 1), ((1100,), 300, 0.6), ((1900,), 500, 0.2)
    return mouth(source, (0, *(1,) * 7, 0), *flare)


def whoosh(up):
    jet = (times(up, 500, 700, 1200, 2200), 300, 1), (times(up, 1200, 1900, 3200), 900, 0.4)
    return mouth(hiss(0.9), (0, 0.7, 1, 0.7, 0.3, 0), *jet)


POKED = (
    *(cackle, squawk, quack, baa, bleat, moo, neigh, roar, puff, song, croak, squeak, chatter),
    *(tweet, buzz, flutter, bubbles, snap, rub, drum, chug, toot, horn, whoosh),
)
