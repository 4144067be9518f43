"""How good each player is, for a handicap that is fixed before a game (docs/fair-play.md).

A game measures skill on a scale of its own. What is known of a player is evidence: for each
point of that scale, the log-likelihood of their play so far. Their age group is only a first guess.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, hypot, sqrt
from typing import Generic

from common.match import Action, Match, Outcome, Setup, State
from common.players import LEVELS, Player
from common.standings import Feedback, Standing

Evidence = Sequence[float]

FADING = 0.85
"""What is left of older evidence after each game, so that help fades as a child grows."""
DOUBT = 1.8
"""Players of the strongest's age group are its equals until this many standard errors part them."""
AGE_OF_LEVEL = ("little", "child", "child", "grown")


@dataclass(frozen=True)
class Handicap(Generic[Setup, State, Action, Outcome]):
    scale: Sequence[float]
    first_guess: dict[str, tuple[float, float]]
    """The mean and spread of skill for each age group, and under "" for an unknown one."""
    notch: float
    """How far on the scale one click of a parent's adjustment goes."""
    weigh: Callable[[Match[Setup, State, Action, Outcome]], list[list[float]]]
    """Each seat's evidence from one game, allowing for the help that it had."""
    feedback: Feedback | None = None
    """Without it, help goes by the evidence alone."""

    def learn(
        self, evidence: Sequence[Evidence], match: Match[Setup, State, Action, Outcome]
    ) -> list[list[float]]:
        learnt = []
        for old, new in zip(evidence, self.weigh(match), strict=True):
            total = [FADING * a + b for a, b in zip(self._whole(old), new, strict=True)]
            best = max(total)
            learnt.append([round(max(-999, weight - best), 2) for weight in total])
        return learnt

    def estimate(self, player: Player, evidence: Evidence) -> tuple[float, float]:
        """The player's skill, and its standard error."""
        usual, spread = self.first_guess[age_of(player)]
        logs = [
            weight - ((skill - usual) / spread) ** 2 / 2
            for skill, weight in zip(self.scale, self._whole(evidence), strict=True)
        ]
        best = max(logs)
        chances = [(skill, exp(log - best)) for skill, log in zip(self.scale, logs, strict=True)]
        total = sum(chance for _, chance in chances)
        mean = sum(skill * chance for skill, chance in chances) / total
        return mean, sqrt(sum((skill - mean) ** 2 * chance for skill, chance in chances) / total)

    def skills(self, players: Sequence[Player], evidence: Sequence[Evidence]) -> list[float]:
        """The skills to even out: luck alone gives nobody help, and a parent has the last word."""
        estimates = [self.estimate(*pair) for pair in zip(players, evidence, strict=True)]
        top = max(range(len(players)), key=lambda seat: estimates[seat][0])
        best, best_error = estimates[top]
        equals = {
            seat: skill
            for seat, (skill, error) in enumerate(estimates)
            if age_of(players[seat]) == age_of(players[top])
            and best - skill <= DOUBT * hypot(error, best_error)
        }
        shared = sum(equals.values()) / len(equals)
        return [
            (shared if seat in equals else skill) - self.notch * players[seat].nudge
            for seat, (skill, _) in enumerate(estimates)
        ]

    def first_standing(self, player: Player, evidence: Evidence) -> Standing:
        """From their age group, and from what was learnt before there were standings."""
        if self.feedback and player.computer:
            return Standing(self.feedback.levels[player.computer])
        return Standing(self.estimate(player, evidence)[0], 1.0 * bool(evidence))

    def _whole(self, evidence: Evidence) -> Evidence:
        return evidence if len(evidence) == len(self.scale) else [0.0] * len(self.scale)


def age_of(player: Player) -> str:
    return AGE_OF_LEVEL[LEVELS.index(player.computer)] if player.computer else player.age
