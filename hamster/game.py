"""Picco Toni, as the app sees it."""

from common.app.game import Game
from common.ui.player_card import PRIZE
from hamster.fair_play import HANDICAP
from hamster.feats import TALENT, praise
from hamster.lesson import BurrowLesson
from hamster.record import RULES
from hamster.rule_pictures import rule_pictures
from hamster.scene import Burrow
from hamster.setup import BurrowSetup, rematch
from hamster.stickers import sticker_sheet

GAME = Game(
    rules=RULES,
    place="place/burrow",
    setup=BurrowSetup,
    table=Burrow,
    lesson=BurrowLesson,
    pictures=rule_pictures,
    rematch=rematch,
    prizes=lambda contest, seat: ["token"] * contest.state.piles.scores[seat],
    prize_size=PRIZE,
    praise=praise,
    talent=TALENT,
    handicap=HANDICAP,
    gamepads=True,
    stickers=sticker_sheet,
)
