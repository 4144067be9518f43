"""What a twist can change at the burrow's table."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from common.api import Cursor, Look, Script, Spoken
from hamster.rules import Verdict
from hamster.table.layout import Layout
from hamster.table.round import Round

if TYPE_CHECKING:
    from hamster.table.scene import Burrow
    from hamster.table.view import View


class Layer(Enum):
    """From the bottom up. A look draws over a layer, or replaces it by `view.replaced`."""

    BANK = auto()
    SEATS = auto()
    SCORES = auto()
    DICE = auto()
    CARDS = auto()
    HANDS = auto()
    TOKENS = auto()
    ROLLER = auto()
    SIGNS = auto()
    HINT = auto()


@dataclass
class Telling:
    """How a verdict is told: why that card was right, and what came of it."""

    why: str
    why_line: str
    outcome: str
    outcome_lines: tuple[Spoken, ...]
    """For a player who cannot see."""
    sound: str
    comment: tuple[Spoken, ...] | None = None
    """What the narrator says. With None, it is the `why_line`."""
    remark: bool = True
    delay: float = 0.3


class BurrowLook(Look):
    """A twist's look overrides only the hooks that it needs, here and in `Look`."""

    def __init__(self, table: "Burrow", twist: Any = None) -> None:
        self.table, self.twist, self.match, self.say = table, twist, table.match, table.say

    @property
    def has_news(self) -> bool:
        """Whether the next roll must wait for `introduce`."""
        return False

    def introduce(self) -> Script[None]:
        """Show what is new in the game."""
        yield from ()

    def greet(self, t: Cursor) -> None:
        """The table has come up, or come up again."""

    def prepare(self, round_: Round) -> None:
        """The dice are in the air. Set the timing of `round_.judge`, or hide the hands."""

    def settled(self, round_: Round) -> None:
        """The dice have stopped, also in a replay."""

    def opened(self, round_: Round) -> None:
        """The settled dice have reached the screen."""

    def slowed(self, round_: Round) -> None:
        """A hand has got onto the snail."""

    def react(self, round_: Round, card: str, seconds: float) -> tuple[str, float]:
        """Return what a computer friend slaps, and when. With no card, it keeps still."""
        return card, seconds

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        """Change how this verdict is told."""

    def layout(self, usual: Layout) -> Layout:
        return usual

    def arrange(self, view: "View") -> None:
        """Change what a frame will show, before anything is drawn."""

    def draw(self, view: "View", layer: Layer) -> None:
        """Draw on `view.canvas`."""

    def prefetch(self, view: "View") -> None:
        """Draw, anywhere, what must later appear without delay."""
