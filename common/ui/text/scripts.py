"""What Unicode says of a text: where its letters begin and end, their script and direction."""

import unicodedata

EMOJI = "EMOJI"
_AS_EMOJI = "\ufe0f"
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
    """Whether this character only steers the shaping, and needs no glyph."""
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji with its parts."""
    import regex  # 12 ms that the first picture does not need

    return regex.findall(r"\X", text)


def script_of(cluster: str) -> str:
    """The first word of its letter's name, such as THAI. Digits and signs have none."""
    if ord(cluster[0]) in _PICTURES or _AS_EMOJI in cluster:
        return EMOJI
    letters = (c for c in cluster if unicodedata.category(c)[0] in "LM")
    return unicodedata.name(next(letters, "\0"), "").replace("-", " ").partition(" ")[0]


def right_to_left(cluster: str) -> bool:
    return unicodedata.bidirectional(cluster[0]) in ("R", "AL")
