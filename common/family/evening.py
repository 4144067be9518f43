"""One limit for the evening, in minutes at the table or in games, and the night that follows."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from common.clocks import Moment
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


@dataclass
class Evening:
    minutes: int = 0
    games: int = 0
    """At most one of the two is set."""
    seconds_used: float = 0
    games_used: int = 0
    ended: bool = False
    seen: Moment | None = None
    """When there was last any play."""
    unfinished: list[tuple[str, float]] = field(default_factory=list)
    """The id of each game that was not played to its end, and its seconds."""
    at_table: str = field(default="", compare=False)
    """The id of the game that is being played, which does not count yet. It is not stored."""

    @property
    def limited(self) -> bool:
        return bool(self.minutes or self.games)

    @property
    def _games_spent(self) -> float:
        left = (seconds for game, seconds in self.unfinished if game != self.at_table)
        return self.games_used + sum(min(1, seconds / A_GAME) for seconds in left)

    @property
    def spent(self) -> float:
        """From 0 to 1."""
        by_games = self.games and self._games_spent / self.games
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
            return self._games_spent + 1 >= self.games
        return self.limited and self.seconds_used >= 60 * max(
            self.minutes - LAST_MINUTES, 0.8 * self.minutes
        )

    def is_loosened_by(self, minutes: int, games: int) -> bool:
        return self.limited and not (0 < minutes <= self.minutes or 0 < games <= self.games)

    def set_limit(self, minutes: int = 0, games: int = 0) -> None:
        if not self.limited:
            self.start_afresh()
        self.ended &= not self.is_loosened_by(minutes, games)
        self.minutes, self.games = minutes, games

    def start_afresh(self) -> None:
        self.seconds_used, self.games_used, self.ended, self.seen = 0, 0, False, None
        self.unfinished = []

    def play(self, seconds: float, now: Moment, game: str = "") -> None:
        self.at_table = game
        if self.limited:
            self.look_at_the_time(now)
            self.seconds_used += seconds
            if game:
                games = dict(self.unfinished)
                self.unfinished = [*(games | {game: games.get(game, 0) + seconds}).items()]
            self.seen = now

    def finish_a_game(self, now: Moment, announced_as_last: bool) -> None:
        if self.limited:
            self.unfinished = [each for each in self.unfinished if each[0] != self.at_table]
            self.play(0, now)
            self.ended = announced_as_last and self.last_game
            self.games_used += 1

    def look_at_the_time(self, now: Moment) -> None:
        """Morning is at five by the laptop's clock. Setting that clock does not bring it sooner."""
        if self.seen is None:
            self.seen = now if self.spent else None
            return
        if now.follows(self.seen):
            then = now.date - now.since(self.seen)
        elif now.date >= self.seen.date:  # after a restart there is only the date to go by
            then = self.seen.date
        else:
            then, self.seen = now.date, now if _was_set_back(self.seen, now) else None
        if self.seen is None or _evening_of(then) != _evening_of(now.date):
            self.start_afresh()


def _was_set_back(seen: Moment, now: Moment) -> bool:
    """Rather than reset by a flat battery, which says nothing of how long the laptop was off."""
    return now.date > max(NEVER_SET, seen.date - 30 * DAY)


def _evening_of(moment: float) -> date:
    """The small hours belong to the day before. Windows has no local time near 1970."""
    return (datetime.fromtimestamp(max(2 * DAY, moment)) - timedelta(hours=MORNING)).date()


def read_evening(evening: Field) -> Evening:
    """An odd value costs only itself."""

    def moment(seen: Field) -> Moment:
        day, uptime, boot = seen.each(3, 3)
        return Moment(day.number(0, 10**11), uptime.number(0, 10**12), boot.text())

    def unfinished(games: Field) -> list[tuple[str, float]]:
        pairs = (pair.each(2, 2) for pair in games.each())
        return [(game.text(), seconds.number(0, 10**9)) for game, seconds in pairs]

    return Evening(
        evening.optional("minutes", lambda minutes: minutes.count(24 * 60), 0),
        evening.optional("games", lambda games: games.count(999), 0),
        evening.optional("seconds_used", lambda seconds: seconds.number(0, 10**9), 0.0),
        evening.optional("games_used", Field.count, 0),
        evening.optional("ended", Field.flag, False),
        evening.optional("seen", moment, None),
        evening.optional("unfinished", unfinished, []),
    )
