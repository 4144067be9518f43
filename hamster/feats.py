"""What each player did well, worked out from the record."""

from collections.abc import Iterator
from itertools import groupby

from common.api import Feat, Performance, Praise, Talent, Words, art
from hamster.judge import own_time
from hamster.record import ToniMatch, verdicts
from hamster.rules import Verdict, all_differ, sought, tells_speed


def right_times(contest: ToniMatch, seat: int) -> list[int]:
    """The times of the seat's right slaps in milliseconds, quickest first, as if never slowed."""
    return sorted(
        round(1000 * own_time(slap.ms / 1000, contest.setup.slowness_of(seat)))
        for verdict in verdicts(contest)
        for slap in verdict.roll.slaps
        if slap.player == seat and slap.card == verdict.card and tells_speed(contest.setup, verdict)
    )


def usual(times: list[int]) -> float:
    """The median."""
    return (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2


def usually(speed: float, say: Words) -> str:
    return say("praise.usual", time=say.seconds(1000 / speed))


def _quickest(contest: ToniMatch) -> int | None:
    """Return the one seat whose right slaps were usually quickest, in a race with the same help."""
    if contest.setup.roller_only or contest.setup.earlier:
        return None
    seats = (right_times(contest, seat) for seat in range(len(contest.players)))
    ranked = sorted((usual(times), seat) for seat, times in enumerate(seats) if times)
    tied = len(ranked) > 1 and ranked[0][0] == ranked[1][0]
    return ranked[0][1] if ranked and not tied else None


def praise(contest: ToniMatch, say: Words) -> list[Praise]:
    rolls, quickest = verdicts(contest), _quickest(contest)
    return [
        [*_for_tokens(rolls, seat, tokens, seat == quickest, say), *_for_slaps(rolls, seat, say)]
        for seat, tokens in enumerate(contest.state.piles.scores)
    ]


def _for_tokens(
    rolls: list[Verdict], seat: int, tokens: int, quickest: bool, say: Words
) -> Iterator[Feat]:
    """Never more than the tokens that are there to see, and never a time."""
    scored = [seat in verdict.scorers for verdict in rolls]
    run = max((len(list(run)) for won, run in groupby(scored) if won), default=0)
    if 2 < run <= tokens:
        three = (("token", x, y, 52) for x, y in ((50, 28), (26, 72), (74, 72)))
        yield Feat(art.collage(100, 100, *three), say("praise.streak", n=run), "praise.streak")
    if quickest and tokens > 2:
        yield Feat(art.icon("race"), say("praise.quick"), "praise.race")
    if tokens and scored[0]:
        yield Feat(art.load("token"), say("praise.first"), "praise.first")
    if tokens and scored[-1]:
        yield Feat(art.load("token"), say("praise.last"), "praise.last")


def _for_slaps(rolls: list[Verdict], seat: int, say: Words) -> Iterator[Feat]:
    """A right slap counts here whether or not it came first."""
    own = [
        (slap, verdict) for verdict in rolls for slap in verdict.roll.slaps if slap.player == seat
    ]
    right = [verdict for slap, verdict in own if slap.card == verdict.card]
    if not right:
        return
    hamster = art.collage(100, 100, (f"hamster/{right[-1].card}", 50, 50, 84))
    if len(right) == len(own) > 2:
        yield Feat(hamster, say("praise.sharp"), "praise.eye")
    for verdict in right:
        if all_differ(dice := verdict.roll.dice) and verdict.card == sought(dice):
            die = art.load(f"die/{verdict.card}")
            yield Feat(die, say("praise.missing"), "praise.missing")
            break
    yield Feat(hamster, say("praise.hamster"), "praise.hamster")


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
