"""What each player did well, worked out from the record."""

from itertools import groupby

from common.api import Performance, Praise, Talent, Words
from hamster.judge import own_time
from hamster.record import ToniMatch, verdicts


def right_times(contest: ToniMatch, seat: int) -> list[int]:
    """The times of the seat's right slaps in milliseconds, quickest first, as if never slowed."""
    return sorted(
        round(1000 * own_time(slap.ms / 1000, contest.setup.slowness_of(seat)))
        for verdict in verdicts(contest)
        for slap in verdict.roll.slaps
        if slap.player == seat and slap.card == verdict.card
    )


def usual(times: list[int]) -> float:
    """The median."""
    return (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2


def usually(speed: float, say: Words) -> str:
    return say("praise.usual", time=say.seconds(1000 / speed))


def _longest_run(contest: ToniMatch, seat: int) -> int:
    """Of the seat's own slaps that were right, whether or not they came first."""
    rights = (
        slap.card == verdict.card
        for verdict in verdicts(contest)
        for slap in verdict.roll.slaps
        if slap.player == seat
    )
    return max((len(list(run)) for right, run in groupby(rights) if right), default=0)


def praise(contest: ToniMatch, say: Words) -> list[Praise]:
    return [_praise(contest, seat, say) for seat in range(len(contest.players))]


def _praise(contest: ToniMatch, seat: int, say: Words) -> Praise:
    """Never a time: with help, the quickest hand is not the one that wins."""
    scores = contest.state.piles.scores
    if scores[seat] == max(scores) > 0 and not contest.setup.take_turns:
        return [("race", say("praise.quick"))]
    if (run := _longest_run(contest, seat)) > 2:
        return [("steps", say("praise.streak", n=run))]
    if run:
        return [("eye", say("praise.sharp"))]
    tried = any(slap.player == seat for roll in contest.actions for slap in roll.slaps)
    return [("heart", say("praise.tried" if tried else "praise.company"))]


def showings(contest: ToniMatch) -> list[Performance]:
    """The quickest right slap, and speed as right slaps a second. Only a race tells of speed."""
    seats = (right_times(contest, seat) for seat in range(len(contest.players)))
    return [
        Performance(times[0], None if contest.setup.take_turns else 1000 / max(1, usual(times)))
        if times
        else Performance(None, None)
        for times in seats
    ]


TALENT = Talent(
    "race", "hare", showings, min, lambda ms, say: say.seconds(ms), "hamster.unit", usually
)
