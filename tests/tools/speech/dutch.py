"""Timing and tune for MBROLA's Dutch voice nl3.

espeak's own score gives some vowels 20 ms, far too short to tell `slak` from `slik`. So only its
phonemes and stresses are used, and each sound gets about the length it has in careful speech.
"""

import re
from dataclasses import dataclass, field

SAMPA = {
    "a:": "a",
    "e:": "e",
    "o:": "o",
    "I:": "e",
    "O:": "o",
    "Y:": "2",
    "8": "Y",
    "EI": "Ei",
    "Wy": "9y",
    "VU": "Au",
    "eU": "e w",
    "Q": "x",
    "v#": "w",
    ";": "j",
    "n^": "n j",
    "E2": "@",
}
VOWELS = {
    "@": 65,
    **dict.fromkeys(["A", "E", "I", "O", "Y"], 78),
    **dict.fromkeys(["i", "u", "y"], 115),
    **dict.fromkeys(["a", "e", "o", "2"], 175),
    **dict.fromkeys(["Ei", "9y", "Au"], 180),
    "oi": 230,
}
"""Milliseconds, when stressed."""
CONSONANTS = {
    **dict.fromkeys("ptk", 90),
    **dict.fromkeys("fsSx", 105),
    **dict.fromkeys("bdgvzZGmNL", 75),
    **dict.fromkeys("nrljwh", 65),
    "_": 25,
}
LOW, MIDDLE, HIGH = 158, 196, 254
"""Hertz."""
QUESTION_WORDS = ("waar", "wie", "welk")


@dataclass
class Sound:
    name: str
    stressed: bool = False
    length: float = 0
    pitches: list = field(default_factory=list)


def word_sounds(word):
    """One word of espeak's transcription, as the voice's own sounds.

    >>> [sound.name for sound in word_sounds("_!|'A|p|@|l")]
    ['_', 'A', 'p', '@', 'L']
    """
    sounds = []
    for symbol in word.split("|"):
        if symbol and not symbol.startswith(("_", "!")):
            bare = symbol.lstrip("',%")
            for name in SAMPA.get(bare, bare).split():
                sounds.append(Sound(name, symbol[0] == "'" and name in VOWELS and name != "@"))
    for i in reversed(range(len(sounds))):
        pair = [sound.name for sound in sounds[i : i + 2]]
        if pair[0] == "l" and i and not (pair[1:] and pair[1] in VOWELS):
            sounds[i].name = "L"
        elif pair == ["o", "j"] and i + 2 == len(sounds):
            sounds[i:] = [Sound("oi", sounds[i].stressed)]
    apart = sounds and sounds[0].name in VOWELS and sounds[0].name != "@"
    return [Sound("_"), *sounds] if apart and any(s.stressed for s in sounds) else sounds


def time(sounds):
    last = max(i for i, sound in enumerate(sounds) if sound.name in VOWELS)
    for i, sound in enumerate(sounds):
        after = sounds[i + 1].name if i + 1 < len(sounds) else ""
        if sound.name in VOWELS:
            sound.length = VOWELS[sound.name]
            if sound.name != "@" and not sound.stressed:
                sound.length *= 0.8
            if after == "r" and sound.name in ("i", "u", "y"):
                sound.length *= 1.5
        else:
            cluster = after in CONSONANTS or (i and sounds[i - 1].name in CONSONANTS)
            sound.length = CONSONANTS[sound.name] * (0.85 if cluster else 1)
        if i >= last:
            sound.length *= 1.3


def tune(sounds, rising):
    """A peak on each stress, the last one highest, then a fall, or a rise for a question."""
    vowels = [sound for sound in sounds if sound.name in VOWELS]
    accents = [sound for sound in vowels if sound.stressed] or vowels[-1:]
    past = False
    for i, sound in enumerate(vowels):
        base = MIDDLE - 14 * i / len(vowels)
        final = sound is vowels[-1]
        if sound is accents[-1]:
            past = True
            if rising:
                sound.pitches = [(10, base), (100, HIGH + 18 if final else HIGH - 26)]
            else:
                sound.pitches = [(0, HIGH - 25), (25, HIGH), (100, LOW if final else MIDDLE)]
        elif past:
            sound.pitches = [(90, HIGH + 18 if rising else LOW if final else LOW + 9)]
        elif sound.stressed:
            sound.pitches = [(0, base + 9), (70, base + (49 if sound is accents[0] else 25))]
        else:
            sound.pitches = [(50, base + 5)]


def score(text, transcribe, speed):
    """MBROLA's input: a sound, its milliseconds and its pitch points on each line."""
    rows = ["_ 60"]
    for clause, mark in re.findall(r"\s*((?:\[\[.*?\]\]|[^,.!?])+)([,.!?]?)", text):
        sounds = []
        for word in transcribe(clause).split():
            for sound in word_sounds(word):
                doubled = sounds and sound.name in CONSONANTS and sound.name == sounds[-1].name
                if not doubled and (sounds or sound.name != "_"):
                    sounds.append(sound)
        time(sounds)
        tune(sounds, rising=mark == "?" and not clause.lower().startswith(QUESTION_WORDS))
        for sound in sounds:
            pitches = "".join(f" {place} {pitch:.0f}" for place, pitch in sound.pitches)
            rows.append(f"{sound.name} {sound.length / speed:.0f}{pitches}")
        rows.append("_ 130" if mark == "," else "_ 330")
    return "\n".join(rows) + "\n"
