"""Making up for the wait for the ring.

A choice tells only that the switch player knew the card at some moment between the ring's last
leaving it and its leaving it again. So the time is drawn from that stretch, as the rivals' times
would fall in it, but is never later than the press. Their slaps are hidden until the switch player
has chosen. The record holds the drawn time, like any other.
"""

from collections.abc import Collection, Sequence
from math import exp, log
from random import Random
from statistics import NormalDist, fmean

from hamster.fair_play import MISSING, SCALE, weigh
from hamster.judge import TOO_SOON, Judge
from hamster.record import ToniMatch
from hamster.ring import Ring, lap
from hamster.rules import all_differ

SPREAD = 0.3
"""Of the logarithms of one person's times."""
DOUBT = 0.7
"""Of a skill that is brought to the table: a few rolls of this game outweigh it."""
LATER = 1.03
"""Makes up for the drawn times that the press cuts short."""
LAPS_HELD, LEAST_HELD = 3, 20.0


def usual_landing(contest: ToniMatch, skills: Sequence[float], rivals: Collection[int]) -> float:
    """Seconds in which their hands land when a colour repeats, going by this game too."""
    evidence, times = weigh(contest, wrong_is_late=False), []
    for seat in rivals:
        logs = [
            seen - ((skill - skills[seat]) / DOUBT) ** 2 / 2
            for skill, seen in zip(SCALE, evidence[seat], strict=True)
        ]
        best = max(logs)
        skill = fmean(SCALE, [exp(each - best) for each in logs])
        times.append(log(contest.setup.slowness_of(seat)) - skill)
    return exp(fmean(times))


def drawn_time(usual: float, earliest: float, latest: float, chance: Random) -> float:
    times = NormalDist(log(usual), SPREAD)
    share = chance.uniform(times.cdf(log(earliest)), times.cdf(log(latest)))
    seconds = exp(times.inv_cdf(min(max(share, 1e-12), 1 - 1e-12)))
    return min(max(seconds, earliest), latest)


class Scanning:
    """One open roll, in which these seats choose with the ring."""

    def __init__(
        self, judge: Judge, seats: Sequence[int], pace: float, usual: float, chance: Random
    ) -> None:
        self.judge, self.seats, self._chance = judge, seats, chance
        self.ring = Ring(pace, judge.opened)
        self._usual = LATER * usual * (MISSING if all_differ(judge.dice) else 1)
        self.holds = len(judge.slappers) > 1
        """Whether the hands are hidden, and the roll is kept open."""
        self.held_until = judge.opened + max(LEAST_HELD, LAPS_HELD * lap(pace))

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.seats if seat in self.judge.waiting]

    def press(self, seat: int, now: float, steps: bool = False) -> str | None:
        """Return the card that this press slaps, if it slaps one."""
        judge = self.judge
        if seat not in self.waiting or now < judge.opened + TOO_SOON:
            return None
        if card := self.ring.press(now, steps, seat):
            earliest = max(TOO_SOON, self.ring.left[card] - judge.opened)
            usual = self._usual / judge.setup.slowness_of(seat)
            seconds = drawn_time(usual, earliest, self.ring.next_step - judge.opened, self._chance)
            judge.place(seat, card, min(now, judge.opened + seconds))
        return card

    def lets_go(self, now: float) -> bool:
        """Show the hands once the switch players have chosen or had their time. True only then."""
        due = self.holds and (not self.waiting or now >= self.held_until)
        self.holds &= not due
        return due
