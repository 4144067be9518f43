"""What the album shows, worked out from the records and from nothing else."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import strptime
from typing import TYPE_CHECKING, Generic, NamedTuple

from common.journey import land_of, stage_of
from common.language import Words
from common.match import Action, AnyMatch, Handover, Match, Outcome, Setup, State
from common.players import Player

if TYPE_CHECKING:
    from common.app.game import AnyGame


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
    way: str
    """The game's key."""
    place: str
    started: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    lost: bool = False
    handovers: tuple[Handover, ...] = ()
    rival: str = ""
    """The drawing of whoever all played against, once the game is over."""
    stage: int = 0
    stars: int = 0

    @property
    def over(self) -> bool:
        return self.lost or bool(self.winners)


def entry_for(path: Path, match: AnyMatch, game: "AnyGame") -> Entry:
    winners = match.ending.winners if match.ending else ()
    rival = game.podium.rival(match) if match.over else None
    against = stage_of(match)
    stage, stars = (against.stage, against.stars(match.state)) if against else (0, 0)
    place = f"place/land-{land_of(stage)}" if stage else game.place
    label = path, game.key, place, match.started, match.players
    lost = match.over and not winners
    figure = rival.figure if rival else ""
    return Entry(*label, winners, lost, match.handovers, figure, stage, stars)


class Page(NamedTuple):
    """A member's part of the album, or everybody's, with the newest game first."""

    member: Player | None
    entries: list[Entry]


def date_of(started: str, say: Words) -> str:
    with suppress(ValueError):
        year, month, day = strptime(started[:10], "%Y-%m-%d")[:3]
        return say("album.date", day=day, month=say("album.months").split()[month - 1], year=year)
    return ""
