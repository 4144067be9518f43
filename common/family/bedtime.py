"""One limit for the evening, in minutes at the table or in games, and the night that follows."""

from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import NamedTuple

from common.clocks import Moment
from common.family.facts import fact, most
from common.fields import Field

MINUTES = (10, 15, 20, 30, 45, 60)
GAMES = (1, 2, 3, 4, 6, 8)
LAST_MINUTES = 3
"""A game that is being played this close to the limit is the last."""
A_GAME = 300
"""A game that is left after so many seconds counts as a whole one, and a shorter one in part."""
MORNING = 5
DAY = 24 * 3600
NEVER_SET = 1_700_000_000
"""A clock with a flat battery starts before this date, every time."""


class Limit(NamedTuple):
    """At most one of the two is set."""

    minutes: int = 0
    games: int = 0


@dataclass(frozen=True)
class Evening:
    morning: float = 0
    """The date at which it ends, settled when play begins."""
    by_uptime: dict[str, float] = field(default_factory=dict)
    """That same moment as an uptime, for each boot that has seen it. Nobody can set those."""
    extended: int = 0
    """How often a parent has given more time."""
    ended: bool = False
    games_used: int = 0
    seconds_used: float = 0
    unfinished: dict[str, float] = field(default_factory=dict)
    """The seconds of each game that was not played to its end, by its id."""


def _read_limit(limit: Field) -> Limit:
    return Limit(limit.get("minutes", 0).count(24 * 60), limit.get("games", 0).count(999))


def _read_evening(evening: Field) -> Evening:
    def seconds(name: str) -> dict[str, float]:
        return {key: each.number(0, 10**12) for key, each in evening[name].entries().items()}

    return Evening(
        evening["morning"].number(0, 10**11),
        seconds("by_uptime"),
        evening["extended"].whole(0, 10**9),
        evening["ended"].flag(),
        evening["games_used"].whole(0, 10**9),
        evening["seconds_used"].number(0, 10**9),
        seconds("unfinished"),
    )


_FURTHEST = ("morning", "extended", "ended", "games_used", "seconds_used")
"""Of two evenings the later counts, and of two copies of one the copy that got further."""


@dataclass
class Bedtime:
    limit: Limit = fact(Limit(), _read_limit)
    evening: Evening = fact(Evening(), _read_evening, most(lambda e: [e[k] for k in _FURTHEST]))
    at_table: str = field(default="", compare=False)
    """The id of the game that is being played, which does not count yet."""

    @property
    def limited(self) -> bool:
        return any(self.limit)

    @property
    def _games_spent(self) -> float:
        left = (s for game, s in self.evening.unfinished.items() if game != self.at_table)
        return self.evening.games_used + sum(min(1, seconds / A_GAME) for seconds in left)

    @property
    def spent(self) -> float:
        """From 0 to 1."""
        minutes, games = self.limit
        by_games = games and self._games_spent / games
        by_minutes = minutes and self.evening.seconds_used / 60 / minutes
        return min(1, max(self.limited and self.evening.ended, by_games, by_minutes))

    @property
    def over(self) -> bool:
        """A game that is under way is still finished."""
        return self.spent >= 1

    @property
    def last_game(self) -> bool:
        minutes, games = self.limit
        if games:
            return self._games_spent + 1 >= games
        begins = 60 * max(minutes - LAST_MINUTES, 0.8 * minutes)
        return self.limited and self.evening.seconds_used >= begins

    def is_loosened_by(self, minutes: int, games: int) -> bool:
        tighter = 0 < minutes <= self.limit.minutes or 0 < games <= self.limit.games
        return self.limited and not tighter

    def set_limit(self, minutes: int = 0, games: int = 0) -> None:
        if not self.limited:
            self.start_afresh()
        elif self.evening.ended and self.is_loosened_by(minutes, games):
            self.evening = replace(self.evening, ended=False, extended=self.evening.extended + 1)
        self.limit = Limit(minutes, games)

    def start_afresh(self) -> None:
        if self._begun:
            self.evening = Evening(self.evening.morning, extended=self.evening.extended + 1)

    @property
    def _begun(self) -> bool:
        return bool(self.evening.seconds_used or self.evening.games_used)

    def play(self, seconds: float, now: Moment, game: str = "") -> None:
        self.at_table = game
        if self.limited:
            self.look_at_the_time(now)
            if not self._begun:
                self._settle_morning(_next_morning(now.date), now)
            unfinished = self.evening.unfinished
            if game:
                unfinished = unfinished | {game: unfinished.get(game, 0) + seconds}
            used = self.evening.seconds_used + seconds
            self.evening = replace(self.evening, seconds_used=used, unfinished=unfinished)

    def finish_a_game(self, now: Moment, announced_as_last: bool) -> None:
        if self.limited:
            others = {k: v for k, v in self.evening.unfinished.items() if k != self.at_table}
            self.evening = replace(self.evening, unfinished=others)
            self.play(0, now)
            ended, games = announced_as_last and self.last_game, self.evening.games_used + 1
            self.evening = replace(self.evening, ended=ended, games_used=games)

    def look_at_the_time(self, now: Moment) -> None:
        """Start afresh if it is morning. Only after a restart does the laptop's clock tell that."""
        if not self._begun:
            return
        morning, due = self.evening.morning, self.evening.by_uptime.get(now.boot)
        if due is not None and due - now.uptime <= DAY:
            if now.uptime >= due:
                self.start_afresh()
        elif now.date >= morning or now.date < max(NEVER_SET, morning - 30 * DAY):
            self.start_afresh()  # a flat battery says nothing of how long the laptop was off
        else:  # a clock that was set back keeps one night, and no more
            self._settle_morning(
                morning if morning - now.date <= DAY else _next_morning(now.date), now
            )

    def _settle_morning(self, morning: float, now: Moment) -> None:
        by_uptime = self.evening.by_uptime if morning == self.evening.morning else {}
        if now.boot:
            by_uptime = by_uptime | {now.boot: now.uptime + morning - now.date}
        self.evening = replace(self.evening, morning=morning, by_uptime=by_uptime)


def _next_morning(date: float) -> float:
    """The small hours belong to the day before. Windows has no local time near 1970."""
    day = (datetime.fromtimestamp(max(2 * DAY, date)) - timedelta(hours=MORNING)).date()
    return min(date + DAY, datetime.combine(day + timedelta(1), time(MORNING)).timestamp())
