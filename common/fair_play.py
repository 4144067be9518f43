"""How good each player is, for a handicap that is fixed before a game (docs/fair-play.md).

A game measures skill on a scale of its own. What is known of a player is evidence: for each
point of that scale, the log-likelihood of their play so far. Their age group is only a first guess.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp
from typing import Generic

from common.match import Action, Match, Outcome, Setup, State
from common.players import LEVELS, Player
from common.standings import Feedback, Standing

Evidence = Sequence[float]

AGE_OF_LEVEL = ("little", "child", "big", "grown")


@dataclass(frozen=True)
class Handicap(Generic[Setup, State, Action, Outcome]):
    scale: Sequence[float]
    first_guess: dict[str, tuple[float, float]]
    """The mean and spread of skill for each age group, and under "" for an unknown one."""
    notch: float
    """How far on the scale one click of a parent's adjustment goes."""
    weigh: Callable[[Match[Setup, State, Action, Outcome]], list[list[float]]]
    """Each seat's evidence from one game, allowing for the help that it had."""
    helped: Callable[[Match[Setup, State, Action, Outcome], int], bool]
    """Whether a seat had help. Only without does a win bring a cup."""
    feedback: Feedback

    def estimate(self, player: Player, evidence: Evidence) -> float:
        """Return the skill that this evidence and the player's age group suggest."""
        usual, spread = self.first_guess[age_of(player)]
        logs = [
            weight - ((skill - usual) / spread) ** 2 / 2
            for skill, weight in zip(self.scale, evidence, strict=True)
        ]
        best = max(logs)
        chances = [(skill, exp(log - best)) for skill, log in zip(self.scale, logs, strict=True)]
        total = sum(chance for _, chance in chances)
        return sum(skill * chance for skill, chance in chances) / total

    def first_standing(self, player: Player) -> Standing:
        """Return the standing of someone who has not played yet, from their age group."""
        if player.computer:
            return Standing(self.feedback.levels[player.computer])
        return Standing(self.estimate(player, [0.0] * len(self.scale)))


def age_of(player: Player) -> str:
    return AGE_OF_LEVEL[LEVELS.index(player.computer)] if player.computer else player.age
