"""Slow hands: a quicker player's hand takes longer to land, in proportion to their own time.

Stretching a player's times, rather than adding to them, gives everyone the same spread too, so it
is fair among three or four as well, and for both kinds of roll. Skill is the logarithm of speed.
The model: times are log-logistic round the player's usual one, and some slaps go wrong.
"""

from collections.abc import Sequence
from math import exp, log

from common.api import Feedback, Handicap, Player, Showing, shares
from hamster.judge import LAST_CALL, own_time
from hamster.record import ToniMatch, verdicts
from hamster.rules import TOKENS, Roll, all_differ

SCALE = tuple(step / 12 for step in range(-24, 13))
MISSING = 1.8
"""How much longer a missing colour takes to find."""
SPREAD = 0.2
SLIPS = 0.12
NEGLIGIBLE = 1.04
SLOWEST = 8
ROUND_EDGE, GAME_EDGE = 3.0, 8.0
"""The log-odds of winning a round, and a game, for each unit of skill ahead."""


def weigh(contest: ToniMatch) -> list[list[float]]:
    evidence = [[0.0] * len(SCALE) for _ in contest.players]
    rolls = ((verdict.roll, verdict.card) for verdict in verdicts(contest))
    for roll, card in [] if contest.setup.take_turns else rolls:
        for seat, weights in enumerate(evidence):
            if observed := _observe(roll, card, seat):
                found, seconds = observed
                own = own_time(seconds, contest.setup.slowness_of(seat))
                plain = log(max(0.1, own) / (MISSING if all_differ(roll.dice) else 1))
                for i, skill in enumerate(SCALE):
                    later = 1 / (1 + exp((plain + skill) / SPREAD))  # the chance of taking longer
                    likely = later * (1 - later) if found else SLIPS + (1 - SLIPS) * later
                    weights[i] += log(likely + 1e-4)
    return evidence


def _observe(roll: Roll, card: str, seat: int) -> tuple[bool, float] | None:
    """Whether the seat found the hamster, and when it did or when the roll closed without it."""
    right = {slap.player: slap.ms / 1000 for slap in roll.slaps if slap.card == card}
    if seat in right:
        return True, right[seat]
    return (False, min(right.values()) + LAST_CALL) if right else None


def compare(contest: ToniMatch, skills: Sequence[float]) -> list[Showing] | None:
    """The rounds that each won, beside those that their slowed speeds foretold."""
    if contest.setup.take_turns:
        return None
    speeds = [skill - log(contest.setup.slowness_of(seat)) for seat, skill in enumerate(skills)]
    winners = [verdict.winner for verdict in verdicts(contest)]
    seats = len(skills)
    return [
        Showing((winners.count(seat) / TOKENS - share) * seats / ROUND_EDGE, odds)
        for seat, (share, odds) in enumerate(
            zip(shares(speeds, ROUND_EDGE), shares(speeds, GAME_EDGE), strict=True)
        )
    ]


HANDICAP = Handicap(
    SCALE,
    first_guess={
        "little": (-0.75, 0.35),
        "child": (-0.5, 0.35),
        "big": (-0.25, 0.35),
        "grown": (0.25, 0.3),
        "": (0, 0.6),
    },
    notch=0.08,
    weigh=weigh,
    helped=lambda contest, seat: helped(contest, seat),
    feedback=Feedback(
        compare,
        luck=0.095,
        step=0.14,
        levels={"chick": -0.8, "duck": -0.52, "owl": -0.24, "fox": 0.04},
        bounds=(-2.2, 1.2),
    ),
)


def slowness_for(skills: Sequence[float], players: Sequence[Player] = ()) -> tuple[float, ...]:
    """For each seat, by how much its times are stretched to be level with the slowest person.

    A computer friend waits for a little one only: for anyone else, beating it must mean something.
    """
    people = [skill for skill, p in zip(skills, players, strict=False) if not p.computer]
    slowest = min(people, default=max(skills) if players else min(skills))
    factors = [min(SLOWEST, exp(skill - slowest)) for skill in skills]
    if players and not any(p.age == "little" and not p.computer for p in players):
        factors = [1 if p.computer else f for f, p in zip(factors, players, strict=True)]
    return tuple(round(factor, 2) if factor > NEGLIGIBLE else 1 for factor in factors)


def helped(contest: ToniMatch, seat: int) -> bool:
    """Whether a computer friend's hand was slowed, or there was no race at all."""
    friends = (other for other, player in enumerate(contest.players) if player.computer)
    return contest.setup.take_turns or any(contest.setup.slowness_of(s) > 1 for s in friends)
