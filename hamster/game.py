"""Picco Toni, as the app sees it."""

from common.game import Game
from hamster.feats import praise
from hamster.record import RULES
from hamster.scene import Burrow
from hamster.setup import BurrowSetup, rematch

GAME = Game(
    rules=RULES,
    place="place/burrow",
    setup=BurrowSetup,
    table=Burrow,
    rematch=rematch,
    prizes=lambda contest, seat: ["token"] * contest.state.piles.scores[seat],
    praise=praise,
)
