"""The track and the wolf's stones for a party, so that it wins about seven games in ten.

What is known of a party is its last games: the pictures, and the wrong tiles that a whole lap took
or would have taken. Those tell how many tiles it keeps in mind, and so what any track would take.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import exp, log
from random import Random
from statistics import NormalDist

from common.api import Family, Player, age_of, digest
from jakkiebak.record import JakkiebakMatch, flips_of
from jakkiebak.rules import TRACKS, Setup, deal
from jakkiebak.twists.together.rules import Together, taken

Game = tuple[int, float, bool]
"""Its pictures, its wrong tiles, and whether it was won."""

MISSES = {
    6: (60, 44, 28.5, 16.3, 8.2, 4.4, 3.8, 3.6, 3.6, 3.5, 3.5, 3.5, 3.5),
    8: (112, 90, 67, 47, 30.6, 18.3, 10, 6.2, 5.5, 5.3, 5.3, 5.3, 5.3),
    10: (180, 152, 121, 93, 68.5, 49, 33, 21, 12.2, 8, 7.2, 7, 7),
    12: (260, 230, 192, 155, 122, 96, 71.5, 52, 35.5, 23, 14.3, 10, 8.9),
}
"""The wrong tiles in a lap of simulated players who remember the last 0, 1, 2… tiles."""
SPANS = tuple(tenth / 10 for tenth in range(120))
FIRST_GUESS = {"little": 3, "child": 4.5, "big": 6, "grown": 8, "": 5.5}
GAMES_KEPT, PARTIES_KEPT = 8, 60
AIM, STEERING = 0.7, 0.09
"""Each game that is lost brings more stones, and each that is won fewer."""
WINS = 0.65
"""Below the aim, as players improve in the course of a lap, and from one game to the next."""
FEWEST_FLIPS, MOST_FLIPS = 20.5, 60
TOO_HARD = 17
"""A party that would need more stones on the shortest track finds some twins side by side."""
MOST_STONES = 33
"""With more, a family that only guesses would win too often."""
_SHIFT = 3
"""Wrong tiles plus this many are about log-normal."""


def lay_lap(family: Family, players: Sequence[Player], first: int, chance: Random) -> Setup:
    """A short track makes a close game, so it is the shortest that is long enough."""
    games = _games(family, players)
    spans = _spans(players, games)
    share = min(0.9, max(0.35, WINS + STEERING * sum(AIM - won for _, _, won in games)))
    long_enough = (n for n in TRACKS if 2 * n + _misses_at(spans, n, 0.5) >= FEWEST_FLIPS)
    pictures = next(long_enough, TRACKS[-1])
    misses, setup = _misses_at(spans, pictures, share), deal(chance, 1, first, pictures)
    if pictures == TRACKS[0] and misses > TOO_HARD:
        twins = min(pictures, round(2 * pictures * (1 - TOO_HARD / misses)))
        order = chance.sample(setup.coop, pictures)
        runs = [(p, p) for p in order[:twins]] + [(p,) for p in order[twins:] * 2]
        track = [picture for run in chance.sample(runs, len(runs)) for picture in run]
        setup = replace(setup, track=(track[-1], *track[:-1]))  # the hen's own egg comes last
    stones = min(round(misses * _searched(setup) + 0.5), MOST_STONES, MOST_FLIPS - 2 * pictures)
    return setup.with_twists(Together(stones))


def _searched(setup: Setup) -> float:
    """The share of the lap's pictures that is not the one just found, beside an ordinary lap's."""
    lap = (*setup.track[setup.start[0] + 1 :], *setup.track[: setup.start[0] + 1])
    return 1 - sum(a == b for a, b in pairwise(lap)) / len(lap) + 1 / len(lap)


def learn(family: Family, lap: JakkiebakMatch) -> None:
    """Remember this lap among the party's last games."""
    flips = [flip.right for _, flip in flips_of(lap)]
    state, pictures = lap.state, len(lap.setup.coop)
    later = flips[len(flips) // 3 :]  # by then most tiles have been seen
    to_come = (state.to_go or 0) * later.count(False) / (later.count(True) + 2)
    misses = round((taken(state) + to_come) / _searched(lap.setup), 1)
    key, games = _key(family, lap.players), family.together
    known = [*games.pop(key, []), pictures, misses, int(bool(state.winners))]
    games[key] = known[-3 * GAMES_KEPT :]
    for party in [party for party in games if party.startswith("jakkiebak:")][:-PARTIES_KEPT]:
        del games[party]


def _key(family: Family, players: Sequence[Player]) -> str:
    """One guest is as good as another of that age."""
    ids = {member.id for member in family.members}
    who = sorted(p.computer or (p.id if p.id in ids else p.age) for p in players)
    return f"jakkiebak:{digest(who)}"


def _usual(pictures: int, span: float) -> NormalDist:
    low, high = (log(misses + _SHIFT) for misses in MISSES[pictures][int(span) : int(span) + 2])
    mean = low + (high - low) * (span % 1)
    # Whoever remembers nearly all is also steady.
    return NormalDist(mean, min(0.33, 0.16 + 0.5 * (mean - log(MISSES[pictures][-1] + _SHIFT))))


def _games(family: Family, players: Sequence[Player]) -> list[Game]:
    known = family.together.get(_key(family, players), [])
    games = zip(known[::3], known[1::3], known[2::3], strict=False)
    return [(int(n), misses, bool(won)) for n, misses, won in games if n in MISSES and misses >= 0]


def _spans(players: Sequence[Player], games: Sequence[Game]) -> dict[float, float]:
    """How likely each span of memory is for this party."""
    guess = sum(FIRST_GUESS[age_of(player)] for player in players) / len(players)
    weights = {}
    for span in SPANS:
        weights[span] = exp(-(((span - guess) / 2) ** 2) / 2)
        for pictures, misses, _ in games:
            weights[span] *= _usual(pictures, span).pdf(log(misses + _SHIFT)) + 0.01
    return weights


def _misses_at(spans: dict[float, float], pictures: int, share: float) -> float:
    """The wrong tiles that this share of the party's laps stays under."""
    laps = [(weight, _usual(pictures, span)) for span, weight in spans.items()]
    low, high = 0.0, 300.0
    while high - low > 0.1:
        misses = (low + high) / 2
        under = sum(weight * lap.cdf(log(misses + _SHIFT)) for weight, lap in laps)
        low, high = (misses, high) if under < share * sum(spans.values()) else (low, misses)
    return high
