"""Our score: one theme, arranged for each place, and the fanfares. `notation.py` explains it.

Each tempo has a whole number of samples to a beat, so that a loop joins exactly.
"""

from tests.tools.music.notation import Part, Piece, Section

CALL = Section(
    "G4 . E4 G4 C5 - G4 . | A4 . C5 A4 G4 - - . | A4 . A4 C5 G4 . E4 . | D4 . E4 G4 D4 - - .",
    "C C | F C | F C | G G",
)
ANSWER = Section(
    "G4 . E4 G4 C5 - G4 . | A4 . C5 D5 E5 - - . | D5 . C5 A4 G4 . D5 . | C5 . G4 . C5 - - .",
    "C C | F C | D G | C C",
)
AWAY = Section(
    "E5 . E5 D5 C5 - A4 . | C5 . C5 A4 G4 - E4 . | F4 . A4 C5 D5 . C5 A4 | G4 . A4 B4 D5 - - .",
    "A A | F C | F D | G G",
)
STROLL = Section(
    "C5 - - - A4 - - - | G4 - - - E4 - - . | F4 - - - A4 - - - | G4 - - - - - . .",
    "F F | C C | D D | G G",
)
SONG = CALL, ANSWER, AWAY, ANSWER
LONG = *SONG, STROLL

OOMPAH, OFFBEAT = "1 . . . v . . .", ". . 1+3+5 . . . 1+3+5 ."
RIPPLE, ROCKING = "1 5 8 5 1 5 8 5", "1 . 5 . 3 . 5 ."
CLOP = ". . G4 . . . C4 C4"

LOOPS = {
    "home": Piece(
        105,
        LONG,
        (
            Part("marimba", 92, octave=1, plays="xx.x."),
            Part("recorder", 66, octave=1, plays="..xxx"),
            Part("pizzicato", 58, OFFBEAT),
            Part("bassoon", 64, OOMPAH, -1),
            Part("woodblock", 38, CLOP, plays=".x.x."),
        ),
    ),
    # Thin and slow, as somebody is always trying to remember.
    "farmyard": Piece(
        84,
        (CALL, STROLL, ANSWER, STROLL),
        (
            Part("marimba", 66, plays="x.x."),
            Part("guitar", 58, "1 - - - 5 - - - | 3 - - - - - . ."),
            Part("ocarina", 44, octave=1, plays="...x"),
        ),
    ),
    "burrow": Piece(
        112,
        LONG,
        (
            Part("clarinet", 72, plays="xx.xx"),
            Part("xylophone", 66, octave=1, plays="..x.."),
            Part("guitar", 56, OFFBEAT),
            Part("pizzicato", 72, "1 . 3 . 1 . v .", -1),
        ),
        swing=0.3,
    ),
    # The wolf or the cat is nearly there.
    "tiptoe": Piece(
        126,
        (*SONG, STROLL, ANSWER),
        (
            Part("bassoon", 80, octave=-1, plays="xx..x."),
            Part("pizzicato", 80, octave=0, plays="..xx.x"),
            Part("marimba", 52, "1 1 5 1 1 1 5 1"),
            Part("woodblock", 44, "G4 . C4 . G4 . C4 ."),
        ),
        lowered=2,
    ),
    "garden": Piece(
        90,
        SONG,
        (
            Part("flute", 64, octave=1, plays=".xx."),
            Part("kalimba", 84, octave=1, plays="x..x"),
            Part("harp", 58, RIPPLE),
        ),
    ),
    "land-0": Piece(
        112,
        LONG,
        (
            Part("recorder", 70, octave=1),
            Part("banjo", 54, "1 3 5 3 1 3 5 8"),
            Part("bassoon", 62, OOMPAH, -1),
            Part("woodblock", 38, CLOP, plays="..xx."),
        ),
    ),
    "land-1": Piece(
        100,
        LONG,
        (
            Part("oboe", 66, plays="xx.x."),
            Part("clarinet", 68, plays="..x.x"),
            Part("pizzicato", 66, ROCKING),
            Part("bassoon", 56, "1 - - . v - - .", -1),
        ),
        swing=0.25,
    ),
    "land-2": Piece(
        90,
        SONG,
        (
            Part("celesta", 84, octave=1),
            Part("harp", 56, "1 . 5 8 3 . 5 ."),
            Part("glockenspiel", 36, ". . . . . . . . | . . . . . . 5 8", 2),
            Part("flute", 40, "3 - - - 3 - - -", 1, "..xx"),
        ),
    ),
    "land-3": Piece(
        108,
        LONG,
        (
            Part("pan flute", 70, octave=1, plays="xx.xx"),
            Part("marimba", 84, octave=1, plays="..xx."),
            Part("guitar", 58, "1+3+5 . . 1+3+5 . . 1+3+5 ."),
            Part("pizzicato", 66, "1 . . 5 1 . v .", -1),
        ),
    ),
    "lullaby": Piece(
        63,
        (CALL, STROLL, ANSWER),
        (Part("music box", 76, octave=1), Part("harp", 52, "1 - 5 - 3 - 5 -")),
    ),
}

FANFARES = {
    "win": Piece(
        200,
        (Section("G4 E4 G4 C5 . A4 D5 . | E5+C5+G4 - - - - - . .", "C G | C C"),),
        (
            Part("marimba", 100, octave=1),
            Part("recorder", 80, octave=1),
            Part("pizzicato", 80, "1+3+5 . . . 1+3+5 . . . | 1+3+5+8 - - - . . . ."),
        ),
    ),
    "star": Piece(
        400,
        (Section("G4 C5 E5 G5 - - - -"),),
        (Part("glockenspiel", 80, octave=1), Part("harp", 90, octave=1)),
    ),
    "egg": Piece(
        240,
        (Section("E4 G4 A4 . C5 - - - | - - . .", "C C | C"),),
        (Part("ocarina", 84, octave=1), Part("celesta", 90, octave=1)),
    ),
}
SOFTLY = Part("harp", 60, octave=1)
"""What plays a fanfare for a family that has asked for calm."""
