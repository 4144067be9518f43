"""The cat of Picco Toni together."""

from tests.tools.sounds.throat import along, folds, formant


def mew(pitches, vowel, seconds, rasp=0.0):
    voice = formant(folds(pitches, seconds, breath=0.05, rasp=rasp), vowel, 500)
    return [x * along((0, 0.8, 1, 1, 0.6, 0), i / len(voice)) for i, x in enumerate(voice)]


def sounds():
    return {
        "cat-gloat": mew((520, 760, 820, 700, 560), (900, 2100, 1600, 1100, 800), 0.55),
        "cat-sulk": mew((400, 380, 310, 250), (700, 1000, 750, 550), 0.35, rasp=0.4),
    }
