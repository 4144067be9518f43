"""Picco Toni, as the app sees it."""

from dataclasses import replace

from common.app.app import App
from common.app.game import Game
from common.players import Player
from common.ui.parts.player_card import PRIZE
from hamster.fair_play import HANDICAP, slowness_for
from hamster.feats import TALENT, praise, usually
from hamster.keys.controls import seat_controls
from hamster.keys.stickers import sticker_sheet
from hamster.record import RULES, Contest, slowed_anew
from hamster.setup import BurrowSetup, rematch
from hamster.table.lesson import BurrowLesson
from hamster.table.rule_pictures import rule_pictures
from hamster.table.scene import Burrow


def hand_over(app: App, contest: Contest, seat: int, player: Player) -> None:
    """Those who stay keep their keys, and the snails are settled for those who now play."""
    controls = seat_controls(contest.players, app.inputs.pads.present)
    contest.players = tuple(
        p if p.computer else replace(p, keys=own.keys, device=own.device or p.device)
        for p, own in zip(contest.players, controls, strict=True)
    )
    staying = [p for each, p in enumerate(contest.players) if each != seat and not p.computer]
    if any(p.device == player.device for p in staying):
        player = replace(player, device="")
    if any(key in p.keys for p in staying if not p.device for key in player.keys):
        player = replace(player, keys=())
    contest.hand_over(seat, player)
    if contest.setup.slowness:
        slowness = slowness_for(app.skills(RULES.name, contest.players), contest.players)
        contest.setup = slowed_anew(contest.setup, len(contest.actions), slowness)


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
    hand_over=hand_over,
    stickers=sticker_sheet,
)
