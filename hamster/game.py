"""Picco Toni, as the app sees it."""

from dataclasses import replace

from common.app.app import App
from common.app.game import Game, Podium
from hamster.fair_play import HANDICAP, slowness_for
from hamster.feats import TALENT, praise
from hamster.keys.stickers import sticker_sheet
from hamster.record import RULES, Contest, slowed_anew
from hamster.setup import BurrowSetup, rematch
from hamster.table.lesson import BurrowLesson
from hamster.table.rule_pictures import rule_pictures
from hamster.table.scene import Burrow
from hamster.with_cat.way import way as with_cat
from hamster.with_swaps.way import way as with_swaps


def hand_over(app: App, contest: Contest, seat: int) -> None:
    """The snails are settled anew, for those who now play."""
    if contest.setup.slowness:
        slowness = slowness_for(app.skills(RULES.name, contest.players), contest.players)
        contest.setup = slowed_anew(contest.setup, len(contest.actions), slowness)


_PRINTED = Game(
    rules=RULES,
    place="place/burrow",
    setup=BurrowSetup,
    table=Burrow,
    lesson=BurrowLesson,
    pictures=rule_pictures,
    rematch=rematch,
    podium=Podium(praise),
    talent=TALENT,
    handicap=HANDICAP,
    gamepads=True,
    reseated=hand_over,
    stickers=sticker_sheet,
)
GAME = replace(_PRINTED, ways=(with_swaps(_PRINTED), with_cat(_PRINTED)))
