"""What a twist can change at the farmyard table."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from common.api import Cursor, Look, Spoken
from jakkiebak.computer import Computer
from jakkiebak.rules import Move

if TYPE_CHECKING:
    from jakkiebak.table.scene import Farmyard
    from jakkiebak.table.view import View


class Layer(Enum):
    """From the bottom up. A look draws over what the printed game has in that layer."""

    GROUND = auto()
    TRACK = auto()
    COOP = auto()
    THOUGHT = auto()
    BIRDS = auto()
    TOP = auto()


class Prompt(NamedTuple):
    """What the table is waiting for, or how the game has ended."""

    caption: str
    lines: tuple[Spoken, ...] = ()
    urgent: bool = False
    """True if the lines are said at once, and not only to someone who hesitates."""


class YardLook(Look):
    """A twist's look overrides only the hooks that it needs, here and in `Look`."""

    def __init__(self, table: "Farmyard", twist: Any = None) -> None:
        self.table, self.twist = table, twist
        self.match, self.say = table.match, table.say

    def arrange(self, view: "View") -> None:
        """Change what a frame will show, before anything is drawn."""

    def draw(self, view: "View", layer: Layer) -> None:
        """Draw on `view.canvas`. Hotspots are added with `table.offer`."""

    def prefetch(self, view: "View") -> None:
        """Draw, anywhere, what must later appear without delay."""

    def prompt(self, usual: Prompt) -> Prompt:
        return usual

    def warn(self, t: Cursor) -> None:
        """Write on the timeline what goes with the next question coming up."""

    def prefer(self, computer: Computer, options: Sequence[Move]) -> Sequence[Move]:
        """Return the options that a computer friend would go for. It then chooses a tile."""
        return options

    def aim(self, computer: Computer, picture: int) -> int:
        """Return the picture that a computer friend looks for, given the usual one."""
        return picture
