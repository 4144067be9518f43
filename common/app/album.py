"""What the album shows, worked out from the records and from nothing else."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import strptime
from typing import Any, Generic, NamedTuple

from common.language import Words
from common.match import Action, AnyMatch, Handover, Match, Outcome, Setup, State
from common.players import Player

PLOT_POINTS = 16
SMOOTHED_OVER = 7
"""Games. With fewer, nothing can be told."""


class Performance(NamedTuple):
    """How one player did in one game, where the game told."""

    feat: float | None
    form: float | None
    """Higher is better."""


@dataclass(frozen=True)
class Talent(Generic[Setup, State, Action, Outcome]):
    """What a game exercises. Its texts are `NAME.feat` and `NAME.talent`."""

    feat_icon: str
    icon: str
    measure: Callable[[Match[Setup, State, Action, Outcome]], list[Performance]]
    best: Callable[[Sequence[float]], float]
    tell: Callable[[float, Words], str]
    unit: str = ""
    """The name of the text that says what form is counted in."""


class Entry(NamedTuple):
    """One game in short, so that thousands fit in memory."""

    path: Path
    game: str
    started: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    showings: list[Performance]
    lost: bool = False
    handovers: tuple[Handover, ...] = ()

    @property
    def over(self) -> bool:
        return self.lost or bool(self.winners)


def entry_for(path: Path, match: AnyMatch, talent: Talent[Any, Any, Any, Any] | None) -> Entry:
    showings = talent.measure(match) if talent and match.over and not match.handovers else []
    winners = match.ending.winners if match.ending else ()
    label = path, match.rules.name, match.started
    return Entry(
        *label, match.players, winners, showings, match.over and not winners, match.handovers
    )


class Page:
    """A member's part of the album, or everybody's. Entries come in newest first."""

    def __init__(self, member: Player | None) -> None:
        self.member = member
        self.entries: list[Entry] = []
        self.games = self.wins = 0
        self.feats: dict[str, list[float]] = {}
        self._forms: dict[str, list[float]] = {}
        self._dates: dict[str, list[str]] = {}

    def add(self, entry: Entry, members: Sequence[Player | None]) -> None:
        """`members` says which of the family had each seat at the end, and then who left one."""
        if self.member and self.member not in members:
            return
        self.entries.append(entry)
        if self.member and entry.over:
            seat = members.index(self.member)
            self.games += 1
            self.wins += seat in entry.winners
            showing = entry.showings[seat] if entry.showings else Performance(None, None)
            for figure, figures in zip(showing, (self.feats, self._forms), strict=True):
                if figure is not None:
                    figures.setdefault(entry.game, []).append(figure)

            if showing.form is not None:
                self._dates.setdefault(entry.game, []).append(entry.started)

    def told_by(self, game: str) -> list[str]:
        """When each game that tells of form was started, the oldest first."""
        return self._dates.get(game, [])[::-1]

    def trend(self, game: str) -> list[float]:
        """Form over each run of games without its best and worst, so that no one game shows."""
        forms = self._forms.get(game, [])[::-1]
        runs = (
            sorted(forms[i - SMOOTHED_OVER : i])[1:-1] for i in range(SMOOTHED_OVER, len(forms) + 1)
        )
        return _thinned([sum(run) / len(run) for run in runs])


def _thinned(forms: list[float]) -> list[float]:
    points = min(PLOT_POINTS, len(forms))
    spans = (
        forms[i * len(forms) // points : (i + 1) * len(forms) // points] for i in range(points)
    )
    return [sum(span) / len(span) for span in spans]


def date_of(started: str, say: Words) -> str:
    with suppress(ValueError):
        year, month, day = strptime(started[:10], "%Y-%m-%d")[:3]
        return say("album.date", day=day, month=say("album.months").split()[month - 1], year=year)
    return ""
