"""What a game hands to the app. Each game's folder has one, called GAME, in `game.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from common.album import Talent
from common.language import Words
from common.match import AnyMatch, AnyRules
from common.players import Player
from common.ui.art import Art

if TYPE_CHECKING:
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
    setup: Callable[["App"], "Scene"]
    table: Callable[["App", AnyMatch, bool], "Table[Any, Any, Any, Any]"]
    lesson: Callable[["App", tuple[Player, ...]], "Scene"]
    pictures: Callable[[], Sequence[Art]]
    """Six illustrations, for the texts `NAME.rule.1` to `NAME.rule.6`."""
    rematch: Callable[["App", AnyMatch], AnyMatch]
    prizes: Callable[[AnyMatch, int], list[str]]
    """The drawings of what a seat holds."""
    praise: Callable[[AnyMatch, Words], list[Praise]]
    talent: Talent
    tail: Callable[[AnyMatch, int], tuple[str, ...] | None] = lambda match, seat: None
    """The feathers that a seat's chicken wears, if the game changes them."""

    @property
    def name(self) -> str:
        return self.rules.name
