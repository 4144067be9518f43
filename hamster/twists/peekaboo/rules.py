"""The rules of Peekaboo (ours)."""

from dataclasses import dataclass

from common.api import Company
from hamster.rules import BurrowTwist, Seats, Setup, State, Verdict, kept_still


@dataclass(frozen=True)
class Peekaboo(BurrowTwist):
    name = "peekaboo"
    clashes = ("crown", "parrot")
    rank = 3
    optional = True
    speed_counts = False

    @classmethod
    def suits(cls, company: Company) -> bool:
        """It is a game of seeing the dice before they hide."""
        return not company.unseen

    def scorers(self, setup: Setup, state: State, verdict: Verdict) -> Seats:
        if not verdict.card:
            return kept_still(setup, state, verdict.roll)
        return tuple(slap.player for slap in verdict.roll.slaps if slap.card == verdict.card)


TWIST = Peekaboo
