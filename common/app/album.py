"""What the album shows, worked out from the records and from nothing else."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import strptime
from typing import Generic, NamedTuple

from common.language import Words
from common.match import Action, AnyMatch, Handover, Match, Outcome, Setup, State
from common.players import Player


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
    usually: Callable[[float, Words], str] | None = None
    """The latest form in other words, for the parents' chart."""


class Entry(NamedTuple):
    """One game in short, so that thousands fit in memory."""

    path: Path
    game: str
    started: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    lost: bool = False
    handovers: tuple[Handover, ...] = ()

    @property
    def over(self) -> bool:
        return self.lost or bool(self.winners)


def entry_for(path: Path, match: AnyMatch) -> Entry:
    winners = match.ending.winners if match.ending else ()
    label = path, match.rules.name, match.started
    return Entry(*label, match.players, winners, match.over and not winners, match.handovers)


class Page(NamedTuple):
    """A member's part of the album, or everybody's, with the newest game first."""

    member: Player | None
    entries: list[Entry]


def date_of(started: str, say: Words) -> str:
    with suppress(ValueError):
        year, month, day = strptime(started[:10], "%Y-%m-%d")[:3]
        return say("album.date", day=day, month=say("album.months").split()[month - 1], year=year)
    return ""
