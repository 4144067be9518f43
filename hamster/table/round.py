"""One roll as the table shows it: thrown, open, and then judged."""

from dataclasses import dataclass
from math import inf

from hamster.judge import Judge
from hamster.rules import Roll, State, Verdict, sought
from hamster.scanning import Scanning

DICE_PASS = 1.5
"""Seconds after the verdict at which the dice go on. Until then a late slap rolls nothing."""


@dataclass
class Round:
    judge: Judge
    before: State
    thrown: float
    settled: bool = False
    """Whether the dice show their faces. The judge opens once they have reached the screen."""
    verdict: Verdict | None = None
    closed: float = inf
    recorded: Roll | None = None
    """In a replay: what happened, which nobody may judge again."""

    explained: float = inf
    """When the dice begin to send their hamsters away, if that is before the verdict."""

    scanning: Scanning | None = None
    """Once it is open, if somebody slaps with a switch."""

    @property
    def held(self) -> bool:
        """Whether the hands are hidden, since she has yet to choose."""
        return self.scanning is not None and self.scanning.holds

    @property
    def asked(self) -> str:
        """The hamster that the dice ask for. With swaps, another may stand in for him."""
        return sought(self.judge.dice)

    @property
    def answer(self) -> str:
        """The card to slap. All that the table shows or hints of it comes from here."""
        return self.judge.card

    @property
    def right(self) -> str | None:
        """The card to slap, once it may be shown."""
        return self.answer if self.verdict else None
