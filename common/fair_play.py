"""How good each player is, for a handicap that is fixed before a game (docs/fair-play.md).

A game measures skill on a scale of its own. Its evidence is, for each point of that scale, the
log-likelihood of a player's flips or slaps. The age group is only a first guess. Who wins then
corrects the measure, as in a golf handicap, so help comes right even where the model is wrong.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, pow, sqrt
from statistics import fmean
from typing import Generic

from common.match import Action, Match, Outcome, Setup, State
from common.players import LEVELS, Player
from common.standings import Standing

Evidence = Sequence[float]

AGE_OF_LEVEL = ("little", "child", "big", "grown")
REMEMBERED = 8
"""Older evidence counts for this many games at most, so that help keeps up as a child grows."""
SETTLED = 4
"""The games that it takes to know a player."""
FADING = 0.7
"""What is kept of the correction in those games, whose surprises the measure soon explains."""
STEADY = 10
"""After this many games the correction takes smaller steps, down to half."""
DISBELIEVED = 3
"""So many games in a row that are far out of line are passed over. The next one is believed."""
OUT_OF_LINE, DOUBT = 3.0, 3.0
"""In spreads of luck: how far one game must be from a skill, and two skills from each other."""
PROVEN = 5
"""A young child is rated below a grown-up until the child has played this many games."""


@dataclass(frozen=True)
class Handicap(Generic[Setup, State, Action, Outcome]):
    scale: Sequence[float]
    first_guess: dict[str, tuple[float, float]]
    """The mean and spread of skill for each age group, and under "" for an unknown one."""
    levels: Mapping[str, float]
    """The skill of each computer friend. Those never move."""
    notch: float
    """How far on the scale one click of a parent's adjustment goes."""
    luck: float
    """The spread of the skill that one ordinary game shows."""
    stake: float
    """How far a win that had no chance would move the correction."""
    weigh: Callable[[Match[Setup, State, Action, Outcome]], list[list[float]]]
    """Each seat's evidence from one game or lesson, allowing for the help that it had."""
    odds: Callable[[Match[Setup, State, Action, Outcome], Sequence[float]], list[float] | None]
    """Each seat's chance of winning, given everyone's rating. None if skill had no part in it."""
    helped: Callable[[Match[Setup, State, Action, Outcome], int], bool]
    """Whether a seat had help. Only without does a win bring a cup."""

    def estimate(self, player: Player, evidence: Evidence) -> float:
        """Return the skill that this evidence and the player's age group suggest."""
        return self._believed(*self.first_guess[age_of(player)], evidence)[0]

    def first_standing(self, player: Player) -> Standing:
        """Return the standing of someone who has not played yet."""
        if player.computer:
            return Standing(self.levels[player.computer])
        return Standing(self.first_guess[player.age][0])

    def friend_for(self, standing: Standing) -> str:
        return min(self.levels, key=lambda level: abs(self.levels[level] - standing.rating))

    def measured(self, player: Player, old: Standing, evidence: Evidence) -> Standing:
        """Return a standing with this evidence taken in."""
        first = self.first_guess[age_of(player)][1] ** -2
        precision = first + min(old.experience, REMEMBERED) / self.luck**2
        skill, variance = self._believed(old.skill, precision**-0.5, evidence)
        # A belief that lies between two points of the scale seems surer than it is.
        told = min(2, max(0, (1 / max(variance, 1e-9) - precision) * self.luck**2))
        experience = min(REMEMBERED, old.experience + told)
        return old._replace(skill=round(skill, 3), experience=round(experience, 2))

    def after_game(
        self, match: Match[Setup, State, Action, Outcome], standings: Sequence[Standing]
    ) -> list[Standing]:
        """Return everyone's standing after this finished game."""
        odds, ending = self.odds(match, [standing.rating for standing in standings]), match.ending
        if not ending or not odds:
            return list(standings)
        seats = zip(match.players, standings, self.weigh(match), strict=True)
        after = [old if p.computer else self._played(p, old, seen) for p, old, seen in seats]
        if any(standing.odd for standing in after):  # perhaps a parent let the child win
            return after
        return [
            self._corrected(standing, (seat in ending.winners) / len(ending.winners) - odds[seat])
            for seat, standing in enumerate(after)
        ]

    def to_even_out(self, players: Sequence[Player], standings: Sequence[Standing]) -> list[float]:
        """Return the ratings to set help by.

        Luck alone gives nobody help, and a little one is not left without it too soon.
        """
        ratings = [standing.rating for standing in standings]
        people = [seat for seat, player in enumerate(players) if not player.computer]
        if people:
            age = players[max(people, key=ratings.__getitem__)].age
            peers = [seat for seat in people if players[seat].age == age]
            if self._alike([standings[seat] for seat in peers]):
                shared = fmean(ratings[seat] for seat in peers)
                ratings = [shared if seat in peers else own for seat, own in enumerate(ratings)]
        grown = [ratings[seat] for seat in people if players[seat].age == "grown"]
        for seat in people:
            if grown and players[seat].age == "little" and standings[seat].games < PROVEN:
                ratings[seat] = min(ratings[seat], max(grown) - self.notch)
        return ratings

    def _believed(self, mean: float, spread: float, evidence: Evidence) -> tuple[float, float]:
        """Return the mean and variance of a normal belief, once it has met this evidence."""
        logs = [
            weight - ((skill - mean) / spread) ** 2 / 2
            for skill, weight in zip(self.scale, evidence, strict=True)
        ]
        chances = shares(logs, 1)
        mean = fmean(self.scale, chances)
        return mean, fmean([(skill - mean) ** 2 for skill in self.scale], chances)

    def _played(self, player: Player, old: Standing, evidence: Evidence) -> Standing:
        """Return a standing with this game measured, unless it is far out of line."""
        gap = self._believed(old.skill, 4 * self.luck, evidence)[0] - old.skill
        side, games = 1 if gap > 0 else -1, old.games + 1
        if abs(gap) > OUT_OF_LINE * self._luck_of(old):
            odd = old.odd + side if old.odd * side > 0 else side
            if old.games >= SETTLED and abs(odd) <= DISBELIEVED:
                return old._replace(games=games, odd=odd)
            old = old._replace(experience=0)  # what was known of this player no longer holds
        # The first game's gap is from a guess, and so is no wobble.
        wobble = (
            old.wobble + (abs(gap) - old.wobble) / min(old.games, REMEMBERED) if old.games else 0
        )
        standing = self.measured(player, old, evidence)
        return standing._replace(games=games, odd=0, wobble=round(wobble, 3))

    def _corrected(self, standing: Standing, surprise: float) -> Standing:
        kept = standing.correction * (FADING if standing.games <= SETTLED else 1)
        step = self.stake * surprise * min(1, max(0.5, STEADY / max(1, standing.games)))
        return standing._replace(correction=round(kept + step, 3))

    def _luck_of(self, standing: Standing) -> float:
        return max(self.luck, standing.wobble)

    def _alike(self, peers: Sequence[Standing]) -> bool:
        """Whether luck can explain the gap between the best and the worst of these."""
        skills = [peer.skill for peer in peers]
        doubts = (self._luck_of(p) / sqrt(min(max(1, p.games), 2 * REMEMBERED)) for p in peers)
        return max(skills) - min(skills) <= DOUBT * fmean(doubts) * pow(len(peers) / 2, 0.6)


def age_of(player: Player) -> str:
    return AGE_OF_LEVEL[LEVELS.index(player.computer)] if player.computer else player.age


def shares(strengths: Sequence[float], edge: float) -> list[float]:
    """Each one's chance of coming first, where `edge` is the log-odds for a unit of strength."""
    best = max(strengths)
    weights = [exp(edge * (strength - best)) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]
