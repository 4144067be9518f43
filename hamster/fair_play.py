"""Slow hands: a quicker player's hand takes longer to land, in proportion to their own time.

Stretching a player's times, rather than adding to them, gives everyone the same spread too, so it
is fair among three or four as well, and for both kinds of roll. Skill is the logarithm of speed.
The model: times are log-logistic round the player's usual one. A wrong slap loses the round as a
very late one does, and counts as one.
"""

from collections.abc import Sequence
from math import exp, log

from common.api import Handicap, Player, shares
from hamster.judge import LAST_CALL, own_time
from hamster.record import ToniMatch, verdicts
from hamster.rules import Verdict, all_differ, tells_speed

SCALE = tuple(step / 20 for step in range(-44, 25))
MISSING = 1.8
"""How much longer a missing colour takes to find."""
SPREAD = 0.2
WRONG = 1.5
"""A wrong slap counts as later than this many times the roll's length."""
LISTENING = 0.08
"""In a lesson, the weight of a slap having waited for the narrator. So a slow one tells little."""
SHOWN = 4.0
"""After this many seconds a lesson has pointed at the answer, and a slap tells nothing."""
NEGLIGIBLE = 1.02
SLOWEST = 8
GAME_EDGE = 8.0
"""The log-odds of winning a game for each unit of skill ahead."""


def weigh(contest: ToniMatch, wrong_is_late: bool = True) -> list[list[float]]:
    """Return each seat's evidence. Without `wrong_is_late`, it is of speed alone."""
    setup, evidence = contest.setup, [[0.0] * len(SCALE) for _ in contest.players]
    lesson = setup.roller_only
    timed = (verdict for verdict in verdicts(contest) if tells_speed(setup, verdict))
    for verdict in () if setup.take_turns else timed:
        for seat, weights in enumerate(evidence):
            found, seconds = _observe(verdict, seat, wrong_is_late)
            if seconds is None:
                continue
            own = own_time(seconds, setup.slowness_of(seat))
            if lesson and (not found or own > SHOWN):
                continue
            plain = log(max(0.1, own) / (MISSING if all_differ(verdict.roll.dice) else 1))
            for i, skill in enumerate(SCALE):
                later = 1 / (1 + exp((plain + skill) / SPREAD))  # the chance of taking longer
                likely = (later + LISTENING * lesson) * (1 - later) if found else later
                weights[i] += log(likely + 1e-4)
    return evidence


def _observe(verdict: Verdict, seat: int, wrong_is_late: bool) -> tuple[bool, float | None]:
    """Return whether the seat found the hamster, and when it did or by when it had not."""
    times = {slap.player: slap.ms / 1000 for slap in verdict.roll.slaps}
    right = [slap.player for slap in verdict.roll.slaps if slap.card == verdict.card]
    if seat in right:
        return True, times[seat]
    closed = times[right[0]] + LAST_CALL if right else max(times.values(), default=None)
    if closed is None or seat not in times:
        return False, closed
    return False, WRONG * closed if wrong_is_late else None


def odds(contest: ToniMatch, skills: Sequence[float]) -> list[float] | None:
    speeds = [skill - log(contest.setup.slowness_of(seat)) for seat, skill in enumerate(skills)]
    return shares(speeds, GAME_EDGE) if _is_a_race(contest) else None


def _is_a_race(contest: ToniMatch) -> bool:
    return contest.setup.speed_counts and not contest.setup.take_turns


HANDICAP = Handicap(
    SCALE,
    first_guess={
        "little": (-0.69, 0.45),
        "child": (-0.55, 0.4),
        "big": (-0.37, 0.4),
        "grown": (0.28, 0.35),
        "": (0, 0.6),
    },
    levels={"chick": -0.8, "duck": -0.52, "owl": -0.24, "fox": 0.04},
    notch=0.08,
    luck=0.125,
    stake=0.1,
    weigh=weigh,
    odds=odds,
    helped=lambda contest, seat: helped(contest, seat),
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
    return not _is_a_race(contest) or any(contest.setup.slowness_of(s) > 1 for s in friends)
