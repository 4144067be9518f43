"""Picco Toni, as the app sees it."""

from dataclasses import replace

from common.api import App, Game, Podium, Rival
from hamster.fair_play import HANDICAP, slowness_for
from hamster.feats import TALENT, praise
from hamster.keys.stickers import sticker_sheet
from hamster.record import RULES, SWAPS, TOGETHER, ToniMatch
from hamster.setup import BurrowSetup, rematch
from hamster.table.lesson import lesson
from hamster.table.rule_pictures import rule_pictures
from hamster.table.scene import Burrow
from hamster.twists.swaps.lesson import way_lesson as swaps_lesson
from hamster.twists.swaps.pictures import rule_pictures as swaps_pictures
from hamster.twists.together.lesson import lesson as together_lesson
from hamster.twists.together.pictures import pictures as together_pictures
from hamster.twists.together.rules import taken
from hamster.twists.together.stages import STAGES, deal_stage, learn


def settle_help(app: App, contest: ToniMatch, seat: int) -> None:
    """Settle the snails and the twists anew, for those who now play."""
    setup, players = contest.setup, contest.players
    contest.amend(twists=tuple(twist.reseated(app.family, players, seat) for twist in setup.twists))
    slowness = setup.slowness and slowness_for(app.skills(RULES.name, players), players)
    if slowness != setup.slowness:
        earlier = *setup.earlier, (len(contest.actions), setup.slowness)
        contest.amend(slowness=slowness, earlier=earlier)


def cat(contest: ToniMatch) -> Rival:
    tokens = ("token",) * taken(contest.state)
    if contest.state.winners:
        return Rival("results/cat-beaten", "results.cat_beaten", tokens)
    return Rival("results/cat-wins", "results.cat_wins", tokens)


_PRINTED = Game(
    rules=RULES,
    place="place/burrow",
    setup=BurrowSetup,
    table=Burrow,
    lesson=lesson,
    pictures=rule_pictures,
    rematch=rematch,
    podium=Podium(praise),
    talent=TALENT,
    handicap=HANDICAP,
    gamepads=True,
    reseated=settle_help,
    stickers=sticker_sheet,
)
_SWAPS = replace(_PRINTED, rules=SWAPS, lesson=swaps_lesson, pictures=swaps_pictures)
_TOGETHER = replace(
    _PRINTED,
    rules=TOGETHER,
    lesson=together_lesson,
    pictures=together_pictures,
    podium=Podium(praise, rival=cat),
    talent=None,
    handicap=None,
    learn=learn,
    stages=STAGES,
    deal_stage=deal_stage,
)
GAME = replace(_PRINTED, ways=(_SWAPS, _TOGETHER))
