"""One member's figures and trends. The index counts the games; the rest takes replaying them."""

from collections.abc import Iterator
from typing import NamedTuple

from common.app.app import App
from common.app.game import AnyGame
from common.data.game_index import GameFile, Result, Someone, summary_of
from common.family.roster import member_for
from common.match import AnyMatch
from common.players import Player

PLOT_POINTS = 16
SMOOTHED_OVER = 7
"""Games. With fewer, nothing can be told."""
SAMPLE = 48
"""A chart is drawn from this many games, until all have been replayed."""
GOLDEN = 0.618034


class Chart(NamedTuple):
    """When each game that tells of form was started, and that form. The oldest comes first."""

    dates: list[str]
    forms: list[float]
    whole: bool
    """Whether every game was read. A sample is too rough to say that a player is up or down."""

    @property
    def trend(self) -> list[float]:
        """Form over each run of games without its best and worst, so that no one game shows."""
        ends = range(SMOOTHED_OVER, len(self.forms) + 1)
        runs = (sorted(self.forms[end - SMOOTHED_OVER : end])[1:-1] for end in ends)
        return _thinned([sum(run) / len(run) for run in runs])


class Totals(NamedTuple):
    wins: int
    feats: dict[str, list[float]]


class Progress:
    def __init__(self, app: App, member: Player) -> None:
        self._app, self.member = app, member
        files = _finished(app)
        people = {person for file in files for person in file.people}
        self._known_as = {
            (own, name)
            for own, name in people
            if member_for(app.family, Player(name, id=own)) == member
        }
        self._files = [file for file in files if not self._known_as.isdisjoint(file.people)]
        self.games = len(self._files)
        self.charts: dict[str, Chart] = {}
        self.totals: Totals | None = None

    def read(self) -> Iterator[int]:
        """Sample each chart, then read all the rest. Yields the actions of each game replayed."""
        for game in self._app.games:
            yield from self._read_chart(game, SAMPLE)
        wins = 0
        feats: dict[str, list[float]] = {}
        for file in self._files:
            yield from self._replay(file)
            result = self._result(file)
            wins += result.won
            if result.feat is not None:
                feats.setdefault(file.game, []).append(result.feat)
        self.totals = Totals(wins, feats)
        for game in self._app.games:
            yield from self._read_chart(game, self.games)

    def _read_chart(self, game: AnyGame, most: int) -> Iterator[int]:
        ways = {way.rules.way for way in (game, *game.ways) if way.talent}
        files = [file for file in self._files if file.game == game.name and file.way in ways]
        forms: dict[int, float] = {}
        unread = _spread(len(files))[::-1]
        while unread and len(forms) < most:
            place = unread.pop()
            yield from self._replay(files[place])
            if (form := self._result(files[place]).form) is not None:
                forms[place] = form
        places = sorted(forms)
        dates = [files[place].started for place in places]
        self.charts[game.name] = Chart(dates, [forms[place] for place in places], not unread)

    def _replay(self, file: GameFile) -> Iterator[int]:
        if file.results is None:
            if match := self._app.store.load(file.path):
                file.results = _results(self._app.game_of(match), match)
            yield file.actions

    def _result(self, file: GameFile) -> Result:
        own = (result for who, result in (file.results or {}).items() if who in self._known_as)
        return next(own, Result())


def _finished(app: App) -> list[GameFile]:
    """The finished games, the oldest first. One may be in memory only, if the disk is full."""
    saved, files = app.store.saved_games, []
    for path in reversed(saved.newest_first()):
        if path.parent != saved.finished:
            continue
        if file := saved.summary(path):
            files.append(file)
        elif match := saved.load(path):
            files.append(summary_of(path, match))
    return files


def _results(game: AnyGame, match: AnyMatch) -> dict[Someone, Result]:
    if not (ending := match.ending):
        return {}
    showings = game.talent.measure(match) if game.talent and not match.handovers else []
    return {
        (player.id, player.name): Result(
            seat in ending.winners, *(showings[seat] if showings else (None, None))
        )
        for seat, player in enumerate(match.players)
        if not player.computer
    }


def _spread(count: int) -> list[int]:
    """The places in a list: both its ends first, and then so that any first few lie evenly."""
    middle = range(SMOOTHED_OVER, count - SMOOTHED_OVER)
    return sorted(range(count), key=lambda place: (place in middle, place * GOLDEN % 1))


def _thinned(forms: list[float]) -> list[float]:
    points = min(PLOT_POINTS, len(forms))
    spans = (
        forms[i * len(forms) // points : (i + 1) * len(forms) // points] for i in range(points)
    )
    return [sum(span) / len(span) for span in spans]
