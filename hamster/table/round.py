"""One roll as the table shows it: thrown, open, and then judged."""

from dataclasses import dataclass
from math import inf

from hamster.judge import Judge
from hamster.rules import Roll, State, Verdict, sought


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

    @property
    def right(self) -> str | None:
        """The hamster that was sought, once it may be shown."""
        return sought(self.judge.dice) if self.verdict else None
