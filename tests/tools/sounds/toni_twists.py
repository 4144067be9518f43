"""The crown, the parrot and the sleeper of Picco Toni."""

from tests.tools.sounds.instruments import C, E, G, bell, together, tune
from tests.tools.sounds.throat import folds, formant, swell, whistle


def squawk(pitches, seconds):
    return swell(formant(folds(pitches, seconds, rasp=0.6), (1100, 1900, 1300), 600), (0, 1, 1, 0))


def sounds():
    breath_in = swell(formant(folds((62, 78), 0.55, rasp=0.5), (420, 620), 300), (0, 0.7, 1, 0))
    breath_out = swell(whistle((900, 760, 560), 0.55), (0, 0.5, 0.3, 0))
    short, long = squawk((520, 760, 600), 0.18), squawk((560, 820, 500), 0.3)
    return {
        "crown": tune(bell, 0.08, 2 * C, 2 * E, 2 * G, 0, 4 * C),
        "parrot": together((0, short), (0.22, long)),
        "snore": together((0, breath_in), (0.62, breath_out)),
    }
