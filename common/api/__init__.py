"""All that the author of a game needs. Both of ours import nothing else of `common`.

What draws is loaded when it is first asked for, so a game's rules can be run without pygame.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from common.fair_play import Handicap, age_of
from common.family.family import Family
from common.fields import Field
from common.json_values import digest
from common.language import Words
from common.match import MOST_ACTIONS, AnyRules, Ending, Match, Rules
from common.players import ALL_SEATS, ANY_SEATS, CHICKENS, DUCKS, Player, Spoken
from common.refusal import IllegalAction, Refusal
from common.scoring import Piles
from common.standings import Feedback, Showing, shares
from common.turns import Turns
from common.twists import Twist, Twisted, Twists, WithParts, twist_names

if TYPE_CHECKING:
    from common.api.drawing import *
else:

    def __getattr__(name: str) -> object:
        if name.startswith("__"):  # Python itself asks for these
            raise AttributeError(name)
        return getattr(import_module("common.api.drawing"), name)
