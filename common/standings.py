"""What fair play has learnt about one player in one game."""

from typing import NamedTuple

from common.fields import Field


class Standing(NamedTuple):
    skill: float
    """As measured from flips or slaps."""
    experience: float = 0
    """How much evidence the skill rests on, in ordinary games."""
    games: int = 0
    correction: float = 0
    """What winning and losing add to the skill. It makes up for what the measure gets wrong."""
    odd: int = 0
    """Games in a row that were far out of line: above zero if better, and below if worse."""
    wobble: float = 0
    """How far one game usually is from the skill: more for someone who has off days."""

    @property
    def rating(self) -> float:
        """The strength that help is set by."""
        return self.skill + self.correction


def read_standing(standing: Field) -> Standing:
    def number(field: Field) -> float:
        return field.number(-1e9, 1e9)

    return Standing(
        skill=number(standing["skill"]),
        experience=max(0, number(standing["experience"])),
        games=max(0, int(number(standing["games"]))),
        correction=standing.optional("correction", number, 0.0),
        odd=int(number(standing["odd"])),
        wobble=number(standing["wobble"]),
    )
