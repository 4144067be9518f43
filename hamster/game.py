"""Picco Toni, as the app sees it."""

from common.app.game import Game
from common.ui.parts.player_card import PRIZE
from hamster.fair_play import HANDICAP
from hamster.feats import TALENT, praise, usually
from hamster.keys.stickers import sticker_sheet
from hamster.record import RULES
from hamster.setup import BurrowSetup, rematch
from hamster.table.lesson import BurrowLesson
from hamster.table.rule_pictures import rule_pictures
from hamster.table.scene import Burrow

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
    usually=usually,
    handicap=HANDICAP,
    gamepads=True,
    stickers=sticker_sheet,
)
