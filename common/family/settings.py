"""The family's preferences. What it has played and earned is in `family.py` and `person.py`."""

from dataclasses import dataclass

from common.family.facts import each, fact
from common.fields import Field
from common.language import LANGUAGES

LOUDEST = 5
SPEECH = ("chatty", "lessons", "off")
RING_PACES = (0.7, 1.0, 1.4, 2.0, 3.0, 4.5)
"""Seconds for each step."""
PACES = {"slow": 1.7, "steady": 1.0, "quick": 0.6}
"""How long the table lingers, on a wrong tile above all."""


@dataclass
class Settings:
    language: str = fact("", lambda language: language.among(("", *LANGUAGES)))
    """Empty until the family chooses one: then the system's language is followed."""
    volume: int = fact(4, lambda volume: volume.whole(1, LOUDEST))
    speech_volume: int = fact(0, lambda volume: volume.whole(0, LOUDEST))
    """Until it is set, speech is as loud as the effects' `volume`."""
    music_volume: int | None = fact(None, lambda volume: volume.whole(0, LOUDEST))
    """Until it is set, it follows `volume` too. With 0 there is no music."""
    muted: bool = fact(False, Field.flag)
    speech: str = fact("chatty", lambda speech: speech.among(SPEECH))
    pace: str = fact("steady", lambda pace: pace.among(list(PACES)))
    calm: bool = fact(False, Field.flag)
    fullscreen: bool = fact(True, Field.flag)
    fair: bool | None = fact(None, Field.flag)
    """Whether fair play is on. None until the family has been asked."""
    all_twists: bool = fact(False, Field.flag)
    """Whether set-up also offers the twists that nobody has met on the journey."""
    one_switch: bool = fact(False, Field.flag)
    """Whether a switch works everything, for everyone."""
    two_switches: bool = fact(False, Field.flag)
    ring_pace: int = fact(2, lambda pace: pace.whole(0, len(RING_PACES) - 1))
    """An index of RING_PACES."""
    ring_speaks: bool = fact(False, Field.flag)
    """Whether the narrator says where the ring is, and all that happens at the table."""
    clear_view: bool = fact(False, Field.flag)
    subtitles: bool = fact(False, Field.flag)
    own_keys: dict[str, int] = each(lambda key: key.whole(0, 999))
    """By the name of a command: the scancode of another key that gives it, or 0."""

    @property
    def loudness(self) -> float:
        return 0 if self.muted else (self.volume / LOUDEST) ** 2

    @property
    def speech_loudness(self) -> float:
        return 0 if self.muted else (self.volumes["speech_volume"] / LOUDEST) ** 2

    @property
    def volumes(self) -> dict[str, int]:
        """Each of the three as it is in force, by the name of its setting."""
        music = self.volume if self.music_volume is None else self.music_volume
        speech = self.speech_volume or self.volume
        return {"volume": self.volume, "speech_volume": speech, "music_volume": music}

    @property
    def music_loudness(self) -> float:
        return 0 if self.muted else (self.volumes["music_volume"] / LOUDEST) ** 2

    @property
    def lingering(self) -> float:
        return PACES[self.pace]
