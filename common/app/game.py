"""What a game hands to the app. Each game's folder has one, called GAME, in `game.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, Generic

from pygame import FRect

from common.app.album import Talent
from common.fair_play import Handicap
from common.family.family import Family
from common.language import Words
from common.match import Action, Match, Outcome, Rules, Setup, State
from common.players import Player
from common.ui.paint.art import Art
from common.ui.scene import Scene

AnyApp = Any
"""The running `App`. That holds the games, so it cannot be named here."""
Praise = list[tuple[str, str]]
"""True things about one player's game, each an icon and a text. The results show the first."""


class Purpose(Enum):
    """What a table is laid for. Only a match in PLAY has a file, computer players and results."""

    PLAY = auto()
    LESSON = auto()
    REPLAY = auto()
    PREVIEW = auto()
    """Drawn unseen, to have its pictures ready."""


class SetupScene(Scene, Generic[Setup, State, Action, Outcome]):
    """What the app asks of a game's set-up. Games subclass `SetupScreen`."""

    roles: tuple[tuple[str, str], ...] = ()
    """The questions that one click on a player answers, with their pictures."""

    def choose_way(self, way: "AnyGame") -> None:
        raise NotImplementedError

    def deal(self, chance: Random) -> Match[Setup, State, Action, Outcome]:
        raise NotImplementedError


class TableScene(Scene, Generic[Setup, State, Action, Outcome]):
    """What the app asks of a game's table. Games subclass `Table`."""

    match: Match[Setup, State, Action, Outcome]

    @property
    def ready(self) -> bool:
        """Whether the last action has been shown well enough for the next to come."""
        raise NotImplementedError

    def perform(self, action: Action) -> None:
        """Play the action, and show it."""
        raise NotImplementedError

    def swap_place(self, stage: FRect) -> FRect:
        """Where to show that a seat changes hands, clear of all that is played with."""
        return FRect(12, 12, 216, 88)


@dataclass(frozen=True)
class Game(Generic[Setup, State, Action, Outcome]):
    """Only the first four are needed."""

    rules: Rules[Setup, State, Action, Outcome]
    place: str
    """The backdrop of its table."""
    setup: Callable[[AnyApp], SetupScene[Setup, State, Action, Outcome]]
    table: Callable[
        [AnyApp, Match[Setup, State, Action, Outcome], Purpose],
        TableScene[Setup, State, Action, Outcome],
    ]
    lesson: Callable[[AnyApp, tuple[Player, ...]], Scene] | None = None
    pictures: Callable[[], Sequence[Art]] | None = None
    """Six illustrations, for the texts `NAME.rule.1` to `NAME.rule.6`."""
    rematch: (
        Callable[
            [AnyApp, Match[Setup, State, Action, Outcome]], Match[Setup, State, Action, Outcome]
        ]
        | None
    ) = None
    """Without one, "Again!" deals as the set-up would."""
    prizes: Callable[[Match[Setup, State, Action, Outcome], int], list[str]] = lambda match, seat: (
        ["token"] * match.state.piles.scores[seat]
    )
    """The drawings of what a seat holds."""
    prize_size: float = 42
    praise: Callable[[Match[Setup, State, Action, Outcome], Words], list[Praise]] = (
        lambda match, say: [[("heart", say("praise.tried"))] for _ in match.players]
    )
    talent: Talent[Setup, State, Action, Outcome] | None = None
    handicap: Handicap[Setup, State, Action, Outcome] | None = None
    gamepads: bool = False
    stickers: Callable[[Words], bytes] | None = None
    """A PDF to print from the parents' corner, where it is called `NAME.stickers`."""
    ways: "tuple[AnyGame, ...]" = ()
    """The other ways to play. Each is this game with other rules, and whatever else differs."""
    figure: Callable[[Match[Setup, State, Action, Outcome], int, Player, str], Art] | None = None
    """A seat at the results, facing right, given its player (perhaps crowned) and their mood."""
    usually: Callable[[float, Words], str] | None = None
    """The talent's latest form in other words, for the parents' chart."""
    hand_over: Callable[[AnyApp, Match[Setup, State, Action, Outcome], int, Player], None] = (
        lambda app, match, seat, player: match.hand_over(seat, player)
    )
    """Give a seat to another player. A game that helps some seats settles that help anew."""
    learn: Callable[[Family, Match[Setup, State, Action, Outcome]], None] | None = None
    """Takes in a finished game, for a way that sets its own pace."""
    helped: Callable[[Match[Setup, State, Action, Outcome], int], bool] = lambda match, seat: False
    """Whether a seat had help. Only without does a win bring a cup."""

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
