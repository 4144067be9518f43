"""How long the cat leaves each roller, so that a family wins about seven games in ten.

What is known of a player is their tokens, the rolls in which they should have been in time, and
then the log-likelihood of each usual time in SCALE. The first two make up for slips and daydreams.
"""

from collections.abc import Sequence
from math import exp, log

from common.api import Family, Player, age_of
from hamster.fair_play import HANDICAP, MISSING
from hamster.record import ToniMatch, verdicts
from hamster.rules import all_differ, tells_speed

A_ROUND = 0.615
"""With this chance in each round, seven tokens come in seven games of ten."""
SCALE = tuple(step / 10 for step in range(-14, 25))
"""Logarithms of seconds."""
SPREAD = 0.18
FADING = 0.85
"""What is left of older evidence after each game, so that the pace keeps up as a child grows."""
HARD = 24 / 64
USUALLY_RIGHT, AS_IF_SEEN = 0.85, 8
MOST_IN_TIME = 0.97
PATIENCE = (600, 15_000)


def patience_for(family: Family, players: Sequence[Player]) -> tuple[int, ...]:
    """Everyone is in time equally often: the more so, the more goes wrong at this table."""
    known = [_known(family, player) for player in players]
    tokens, chances = sum(mine[0] for mine in known), sum(mine[1] for mine in known)
    right = (max(0, tokens) + USUALLY_RIGHT * AS_IF_SEEN) / (max(0, chances) + AS_IF_SEEN)
    in_time = min(MOST_IN_TIME, A_ROUND / right)
    seats = zip(players, known, strict=True)
    return tuple(_quantile(_weights(player, mine), in_time) for player, mine in seats)


def learn(family: Family, contest: ToniMatch, limits: Sequence[int]) -> None:
    """Take in a finished game, in which the cat left each seat so many milliseconds."""
    rounds, seats = verdicts(contest), len(contest.players)
    for seat, (player, patience) in enumerate(zip(contest.players, limits, strict=True)):
        known = [FADING * each for each in _known(family, player)]
        own = rounds[(seat - contest.setup.first) % seats :: seats]
        own = [verdict for verdict in own if tells_speed(contest.setup, verdict)]
        for roll in (verdict.roll for verdict in own):
            ms = max(1, roll.slaps[0].ms if roll.slaps else patience)
            for i, usual in enumerate(SCALE, 2):
                done = _done_by(ms, usual + log(MISSING) * all_differ(roll.dice))
                known[i] += log((done * (1 - done) if roll.slaps else 1 - done) + 0.002)
        known[0] += sum(verdict.winner is not None for verdict in own)
        known[1] += len(own) * _in_time(_weights(player, known), patience)
        family.of(player).paces["hamster"] = [round(each, 2) for each in known]


def _known(family: Family, player: Player) -> list[float]:
    known = family.of(player).paces.get("hamster", [])
    return known if len(known) == 2 + len(SCALE) else [0.0] * (2 + len(SCALE))


def _done_by(ms: float, usual: float) -> float:
    return 1 / (1 + exp((usual - log(ms / 1000)) / SPREAD))


def _weights(player: Player, known: Sequence[float]) -> list[float]:
    """How likely each usual time is. The age group is the first guess."""
    skill, _ = HANDICAP.first_guess[age_of(player)]
    logs = [w - ((usual + skill) / 0.4) ** 2 / 2 for usual, w in zip(SCALE, known[2:], strict=True)]
    best = max(logs)
    return [exp(each - best) for each in logs]


def _in_time(weights: Sequence[float], ms: float) -> float:
    return sum(
        weight * ((1 - HARD) * _done_by(ms, usual) + HARD * _done_by(ms, usual + log(MISSING)))
        for usual, weight in zip(SCALE, weights, strict=True)
    ) / sum(weights)


def _quantile(weights: Sequence[float], share: float) -> int:
    low, high = PATIENCE
    while high - low > 10:
        ms = (low + high) // 2
        low, high = (ms, high) if _in_time(weights, ms) < share else (low, ms)
    return round(high, -1)
