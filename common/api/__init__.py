"""All that the author of a game needs. Both of ours import nothing else of `common`.

What draws is loaded when it is first asked for, so a game's rules can be run without pygame.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from common.about import ASSETS
from common.fair_play import Handicap, age_of, shares
from common.family.family import Family
from common.family.seating import youngest
from common.family.settings import RING_PACES
from common.family.travels import Course
from common.fields import Field
from common.journey import LEEWAY, Against, Stage, next_miss_rate, par_for, stage_of
from common.json_values import digest
from common.language import Words
from common.match import MOST_ACTIONS, MOST_HANDOVERS, AnyMatch, AnyRules, Ending, Match, Rules
from common.players import ALL_SEATS, ANY_SEATS, CHICKENS, DUCKS, POINTER, Player, Spoken
from common.refusal import IllegalAction, Refusal
from common.scoring import Piles
from common.turns import Turns
from common.twists import Company, Twist, Twisted, Twists, WithParts, twist_names

if TYPE_CHECKING:
    from common.api.drawing import *
else:

    def __getattr__(name: str) -> object:
        if name.startswith("__"):  # Python itself asks for these
            raise AttributeError(name)
        return getattr(import_module("common.api.drawing"), name)
