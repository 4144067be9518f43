"""What a game hands to the app. Each game's folder has one, called GAME, in `game.py`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from common.app.album import Talent
from common.fair_play import Handicap
from common.family.family import Family
from common.journey import Stage
from common.language import Words
from common.match import Action, AnyMatch, Match, Outcome, Rules, Setup, State
from common.players import Player
from common.ui.paint.art import Art

if TYPE_CHECKING:
    from common.app.app import App
    from common.screens.seating.party import PartyScreen
    from common.table.lesson import Lesson
    from common.table.table import AnyTable, Table


class Feat(NamedTuple):
    """Something true that one player did well, as it is drawn, written and spoken."""

    picture: Art
    words: str
    line: str


Praise = list[Feat]
"""One player's feats, the best first. The results tell one of them, or none."""


class Rival(NamedTuple):
    """Whom everyone has played against, as the game has left him or her."""

    figure: str
    """A drawing that faces right."""
    headline: str
    """The name of the text that says how it ended."""
    prizes: tuple[str, ...] = ()


class Purpose(Enum):
    """What a table is laid for. Only a match in PLAY has a file, computer players and results."""

    PLAY = auto()
    LESSON = auto()
    REPLAY = auto()
    PREVIEW = auto()
    """Drawn unseen, to have its pictures ready."""


@dataclass(frozen=True)
class Podium(Generic[Setup, State, Action, Outcome]):
    """How the results show each seat."""

    praise: Callable[[Match[Setup, State, Action, Outcome], Words], list[Praise]] = (
        lambda match, say: [[] for _ in match.players]
    )
    prizes: Callable[[Match[Setup, State, Action, Outcome], int], list[str]] = lambda match, seat: (
        ["token"] * match.state.piles.scores[seat]
    )
    """The drawings of what a seat holds."""
    prize_size: float = 42
    figure: Callable[[Match[Setup, State, Action, Outcome], int, Player, str], Art] | None = None
    """A seat's figure, facing right, given its player (perhaps crowned) and their mood."""
    rival: Callable[[Match[Setup, State, Action, Outcome]], Rival | None] = lambda match: None


@dataclass(frozen=True)
class Game(Generic[Setup, State, Action, Outcome]):
    """Only the first four are needed."""

    rules: Rules[Setup, State, Action, Outcome]
    place: str
    """The backdrop of its table."""
    setup: Callable[[App], PartyScreen[Setup, State, Action, Outcome]]
    table: type[Table[Setup, State, Action, Outcome]]
    ways: tuple[AnyGame, ...] = ()
    """The other ways that set-up offers. Each is this game with other rules."""
    lesson: Callable[[App, Sequence[Player]], Lesson] | None = None
    pictures: Callable[[], Sequence[Art]] | None = None
    """Six illustrations, for the texts `NAME.rule.1` to `NAME.rule.6`."""
    rematch: Callable[[App, AnyMatch], Match[Setup, State, Action, Outcome]] | None = None
    """Without one, "Again!" deals as the set-up would."""
    podium: Podium[Setup, State, Action, Outcome] = field(default_factory=Podium)
    talent: Talent[Setup, State, Action, Outcome] | None = None
    handicap: Handicap[Setup, State, Action, Outcome] | None = None
    learn: Callable[[Family, Match[Setup, State, Action, Outcome]], None] | None = None
    """Takes in a finished game, for a way that sets its own pace."""
    reseated: Callable[[App, Match[Setup, State, Action, Outcome], int], None] = lambda *_: None
    """A seat has changed hands. A game that helps some seats settles that help anew."""
    stages: Sequence[Stage] = ()
    """The stages of the journey that are played this way."""
    deal_stage: Callable[[App, tuple[Player, ...], Stage, Random], AnyMatch] | None = None
    gamepads: bool = False
    stickers: Callable[[Words], bytes] | None = None
    """A PDF to print from the parents' corner, where it is called `NAME.stickers`."""

    def teaching_table(self, app: App, players: Sequence[Player], twist: str = "") -> AnyTable:
        """Return the table of this game's lesson, or of one of its twists'."""
        make = self.rules.twists.lesson(twist) if twist else self.lesson
        assert make
        lesson = make(app, players)
        table = self.table(app, lesson.match, Purpose.LESSON)
        table.lesson = lesson
        return table

    @property
    def key(self) -> str:
        """`NAME`, or `NAME.WAY`. The rule texts and the picture `way/KEY` go by it."""
        return f"{self.name}.{self.rules.way}" if self.rules.way else self.name

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def seats(self) -> range:
        return self.rules.seats


AnyGame = Game[Any, Any, Any, Any]
