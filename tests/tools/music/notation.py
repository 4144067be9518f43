"""Turns the score's text into notes.

A bar has eight eighths: `G4` is a note, `-` holds it and `.` is a rest. In an accompaniment, `1`,
`3`, `5` and `8` are those notes of the chord, `v` is the fifth below, and `+` joins notes.
Only the white keys can be written, so every piece is in C major or A minor, like the effects.
"""

from random import Random
from typing import NamedTuple

from tests.tools.music.band import Note

LETTERS, SEMITONES = "CDEFGAB", (0, 2, 4, 5, 7, 9, 11)
OF_CHORD = {"v": -3, "1": 0, "3": 2, "5": 4, "8": 7}
OCTAVE = 7
THEME = "theme"


class Section(NamedTuple):
    tune: str
    chords: str = ""
    """The root of each half bar's chord."""


class Part(NamedTuple):
    instrument: str
    force: int
    notes: str = THEME
    """Or a bar that is repeated."""
    octave: int = 0
    plays: str = ""
    """An `x` for each section in which it is heard, and a `.` for the others. Empty for all."""


class Piece(NamedTuple):
    tempo: int
    sections: tuple[Section, ...]
    parts: tuple[Part, ...]
    swing: float = 0
    """How late every second eighth comes, in eighths."""
    lowered: int = 0
    """Steps of the scale. Two turn the major into the minor."""

    @property
    def eighths(self):
        return sum(len(words(section.tune)) for section in self.sections)

    @property
    def seconds(self):
        return self.eighths * 30 / self.tempo


def words(text):
    return text.replace("|", " ").split()


def _step(word, root):
    """Return a note as steps of the scale. A chord's root lies between F3 and E4."""
    if word in OF_CHORD:
        return 3 * OCTAVE + 3 + (LETTERS.index(root) - 3) % OCTAVE + OF_CHORD[word]
    return LETTERS.index(word[0]) + OCTAVE * int(word[1])


def notes(piece):
    chance, eighth = Random(1), 30 / piece.tempo
    for part in piece.parts:
        line = list(_line(piece, part))
        for i, (word, root) in enumerate(line):
            held = next(
                (n for n, (w, _) in enumerate(line[i + 1 :]) if w != "-"), len(line) - i - 1
            )
            for name in () if word in ".-" else word.split("+"):
                step = _step(name, root) + OCTAVE * part.octave - piece.lowered
                key = 12 * (step // OCTAVE + 1) + SEMITONES[step % OCTAVE]
                force = part.force + 8 * (i % 4 == 0) + chance.randint(-5, 5)
                at = (i + piece.swing * (i % 2)) * eighth
                yield Note(part.instrument, key, at, (held + 0.78) * eighth, force)


def _line(piece, part):
    """Yield each eighth of a part, with the root of its chord."""
    for number, section in enumerate(piece.sections):
        tune, roots = words(section.tune), words(section.chords)
        own = tune if part.notes == THEME else words(part.notes)
        silent = part.plays and part.plays[number] != "x"
        for i in range(len(tune)):
            yield "." if silent else own[i % len(own)], roots[i // 4] if roots else "C"
