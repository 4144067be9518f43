"""One limit for the evening, in minutes at the table or in games, and the night that follows."""

import time
from dataclasses import dataclass

from common.clocks import Moment
from common.fields import Field

MINUTES = (10, 15, 20, 30, 45, 60)
GAMES = (1, 2, 3, 4, 6, 8)
LAST_MINUTES = 3
"""A game that is being played this close to the limit is the last."""
MORNING = 5
DAY = 24 * 3600


@dataclass
class Evening:
    minutes: int = 0
    games: int = 0
    """At most one of the two is set."""
    seconds_used: float = 0
    games_used: int = 0
    ended: bool = False
    until_morning: float = 0
    """Seconds from `seen`. It is counted down, so that setting the clock changes nothing."""
    seen: Moment | None = None

    @property
    def limited(self) -> bool:
        return bool(self.minutes or self.games)

    @property
    def spent(self) -> float:
        """From 0 to 1."""
        by_games = self.games and self.games_used / self.games
        return min(
            1, max(self.ended, by_games, self.minutes and self.seconds_used / 60 / self.minutes)
        )

    @property
    def over(self) -> bool:
        """A game that is under way is still finished."""
        return self.spent >= 1

    @property
    def last_game(self) -> bool:
        if self.games:
            return self.games_used + 1 >= self.games
        return self.limited and self.seconds_used >= 60 * max(
            self.minutes - LAST_MINUTES, 0.8 * self.minutes
        )

    def set_limit(self, minutes: int = 0, games: int = 0) -> None:
        if not self.limited:
            self.start_afresh()
        self.minutes, self.games, self.ended = minutes, games, False

    def start_afresh(self) -> None:
        self.seconds_used, self.games_used, self.ended, self.seen = 0, 0, False, None

    def play(self, seconds: float, now: Moment) -> None:
        if self.limited:
            self.look_at_the_time(now)
            self.seconds_used += seconds
            if self.seen is None:
                hour, minute = time.localtime(now.date)[3:5]
                self.until_morning = ((MORNING - hour) * 3600 - minute * 60) % DAY or DAY
                self.seen = now

    def finish_a_game(self, now: Moment, announced_as_last: bool) -> None:
        if self.limited:
            self.play(0, now)
            self.ended = announced_as_last and self.last_game
            self.games_used += 1

    def look_at_the_time(self, now: Moment) -> None:
        if self.seen:
            self.until_morning -= now.since(self.seen)
            self.seen = now
            if self.until_morning <= 0:
                self.start_afresh()


def read_evening(evening: Field) -> Evening:
    def moment(seen: Field) -> Moment:
        date, uptime, boot = seen.each(3, 3)
        return Moment(date.number(0, 10**12), uptime.number(0, 10**12), boot.text())

    return Evening(
        evening["minutes"].whole(0, 24 * 60),
        evening["games"].whole(0, 999),
        evening["seconds_used"].number(0, 10**9),
        evening["games_used"].whole(0, 10**9),
        evening["ended"].flag(),
        evening["until_morning"].number(-(10**12), DAY),
        evening.optional("seen", moment, None),
    )
