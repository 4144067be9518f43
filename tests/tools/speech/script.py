"""What the narrator says, in which voice, and what has been rendered. Standard library only."""

import json
import os
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from common.about import ASSETS


class Voice(NamedTuple):
    engine: str
    """A key of `engines.ENGINES`."""
    name: str
    accent: str
    """The espeak language that turns the text into phonemes."""
    speed: float


RECIPE = 1
"""Raise this after changing how sound is made, to have every line rendered again."""

FOLDER = ASSETS / "voice"
RECORD = FOLDER / "rendered.json"
HERE = Path(__file__).parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jakkiebak-speech"


def read(path):
    return json.loads(path.read_text("utf-8"))


VOICES = {code: Voice(**voice) for code, voice in read(HERE / "voices.json").items()}


def choose(language, voice):
    """From now on this voice speaks that language, so all its lines are due again."""
    VOICES[language] = voice
    text = json.dumps({code: voice._asdict() for code, voice in VOICES.items()}, indent=1)
    (HERE / "voices.json").write_text(text + "\n", "utf-8", newline="\n")


def lines(language):
    """Every wording, by the name of its file without `.ogg`."""
    script = read(FOLDER / f"{language}.json")
    return {f"{key}.{n}": text for key, texts in script.items() for n, text in enumerate(texts)}


def recording(language, line):
    return FOLDER / language / f"{line}.ogg"


def respell(text, respellings):
    """Replaces whole words or phrases, the longest first. `[[…]]` holds the engine's phonemes.

    >>> respell("A bee, a beer.", {"bee": "[[bi]]", "A bee": "One bee"})
    'One bee, a beer.'
    """
    if not respellings:
        return text
    phrases = "|".join(map(re.escape, sorted(respellings, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{phrases})(?!\w)", lambda found: respellings[found[0]], text)


def spoken(language):
    """Every wording as it is handed to the voice."""
    respellings = read(HERE / "respellings.json").get(language, {})
    if VOICES[language].engine == "piper":  # the respellings mend the other engines' faults
        respellings = {}
    return {
        line: respell(text.replace("\u00a0", " ").replace("’", "'"), respellings)
        for line, text in lines(language).items()
    }


def digest(*parts):
    return sha256(json.dumps(parts).encode()).hexdigest()[:12]


def digests(language):
    """What rendered.json holds for a language that is up to date."""
    said = spoken(language)
    return {
        line: digest(RECIPE, VOICES[language], text, said[line])
        for line, text in lines(language).items()
    }


def rendered():
    return read(RECORD) if RECORD.exists() else {}
