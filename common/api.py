"""All that the author of a game needs, and all that a release adds to its promises.

What draws is loaded when it is first asked for, so a game's rules can be run without pygame.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from common.fields import Field
from common.match import Ending, Match, Rules
from common.players import Player
from common.refusal import IllegalAction, Refusal
from common.scoring import Piles
from common.turns import Turns

if TYPE_CHECKING:
    from common.app.app import App
    from common.app.game import Game, Purpose
    from common.screens.play.table import Table
    from common.screens.seating.party import Option
    from common.screens.seating.setup import SetupScreen
    from common.ui.announcements import Announcement
    from common.ui.paint.art import Art
    from common.ui.paint.canvas import Canvas, Hotspot, around, row
    from common.ui.parts.faces import face
    from common.ui.parts.player_card import player_card
    from common.ui.parts.pointing import point_at
    from common.ui.parts.widgets import button, sign

__all__ = [
    "Announcement",
    "App",
    "Art",
    "Canvas",
    "Ending",
    "Field",
    "Game",
    "Hotspot",
    "IllegalAction",
    "Match",
    "Option",
    "Piles",
    "Player",
    "Purpose",
    "Refusal",
    "Rules",
    "SetupScreen",
    "Table",
    "Turns",
    "around",
    "button",
    "face",
    "player_card",
    "point_at",
    "row",
    "sign",
]
_DRAWING = (
    *(
        "app.app",
        "app.game",
        "screens.play.table",
        "screens.seating.party",
        "screens.seating.setup",
    ),
    *("ui.announcements", "ui.paint.art", "ui.paint.canvas", "ui.parts.faces"),
    *("ui.parts.player_card", "ui.parts.pointing", "ui.parts.widgets"),
)


def __getattr__(name: str) -> object:
    for module in _DRAWING if name in __all__ else ():
        if found := vars(import_module(f"common.{module}")).get(name):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
