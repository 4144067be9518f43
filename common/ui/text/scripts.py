"""What Unicode says of a text: where its letters begin and end, their script and direction."""

import unicodedata

EMOJI = "EMOJI"
_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_PICTURES = range(0x1F000, 0x1FB00)

_SHORTENED = (
    "ARABIC HEBREW THAANA DEVANAGARI BENGALI TELUGU SINHALA THAI MONGOLIAN HANGUL JAVANESE BALINESE"
)
_OTHERS = (
    "SYRIAC:Syrc NKO:Nkoo GURMUKHI:Guru GUJARATI:Gujr ORIYA:Orya TAMIL:Taml KANNADA:Knda LAO:Laoo "
    "MALAYALAM:Mlym KHMER:Khmr MYANMAR:Mymr TIBETAN:Tibt ADLAM:Adlm MEETEI:Mtei LATIN:Latn"
)
TAGS = {script: script[:4].title() for script in _SHORTENED.split()}
TAGS |= dict(pair.split(":") for pair in _OTHERS.split())
"""The scripts whose letters change shape or order, by the names that the shaper knows."""


def unseen(character: str) -> bool:
    """It steers the shaping, and needs no glyph of its own."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji with its parts."""
    found: list[str] = []
    for character in text:
        if found and _belongs(character, found[-1]):
            found[-1] += character
        else:
            found.append(character)
    return found


def _belongs(character: str, cluster: str) -> bool:
    if ord(character) in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in _FLAG_LETTERS
    return (
        unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        or ord(character) in _SKIN_TONES
        or (cluster.endswith(_JOINER) and unicodedata.category(character) == "So")
    )


def script_of(cluster: str) -> str:
    """The first word of its letter's name, such as THAI. Digits and signs have none."""
    if ord(cluster[0]) in _PICTURES or _AS_EMOJI in cluster:
        return EMOJI
    letters = (c for c in cluster if unicodedata.category(c)[0] in "LM")
    return unicodedata.name(next(letters, "\0"), "").replace("-", " ").partition(" ")[0]


def right_to_left(cluster: str) -> bool:
    return unicodedata.bidirectional(cluster[0]) in ("R", "AL")
