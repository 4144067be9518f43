"""mypy must refuse one game's parts in the other: it reports an ignore that is not needed."""

from common.app.game import Game, Podium
from hamster.feats import TALENT, praise
from hamster.table.scene import Burrow
from jakkiebak.record import RULES
from jakkiebak.setup import FarmyardSetup
from jakkiebak.table.scene import Farmyard

Game(RULES, "", FarmyardSetup, Farmyard)
Game(RULES, "", FarmyardSetup, Burrow)  # type: ignore[misc]
Game(RULES, "", FarmyardSetup, Farmyard, podium=Podium(praise))  # type: ignore[misc]
Game(RULES, "", FarmyardSetup, Farmyard, talent=TALENT)  # type: ignore[misc]
