"""What a game hands to the app. Each game's folder has one, called GAME, in `game.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from common.album import Talent
from common.fair_play import Handicap
from common.language import Words
from common.match import AnyMatch, AnyRules
from common.players import Player
from common.ui.art import Art

if TYPE_CHECKING:
    from common.screens.setup import SetupScreen
    from common.screens.table import Table
    from common.ui.app import App
    from common.ui.scene import Scene

Praise = list[tuple[str, str]]
"""Up to two true things about one player's game, each an icon and a text."""


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    place: str
    """The backdrop of its table."""
    setup: type["SetupScreen"]
    table: Callable[["App", AnyMatch, bool], "Table[Any, Any, Any, Any]"]
    lesson: Callable[["App", tuple[Player, ...]], "Scene"]
    pictures: Callable[[], Sequence[Art]]
    """Six illustrations, for the texts `NAME.rule.1` to `NAME.rule.6`."""
    rematch: Callable[["App", AnyMatch], AnyMatch]
    prizes: Callable[[AnyMatch, int], list[str]]
    """The drawings of what a seat holds."""
    prize_size: float
    praise: Callable[[AnyMatch, Words], list[Praise]]
    talent: Talent
    handicap: Handicap
    chicken: Callable[[AnyMatch, int], Art]
    """A seat's chicken as the game has left it."""

    @property
    def name(self) -> str:
        return self.rules.name
