"""Jakkiebak, as the app sees it."""

from common.app.game import Game
from common.ui.paint import art
from jakkiebak.fair_play import HANDICAP
from jakkiebak.feats import TALENT, praise
from jakkiebak.record import RULES, Race
from jakkiebak.setup import FarmyardSetup, rematch
from jakkiebak.table.lesson import FarmyardLesson
from jakkiebak.table.rule_pictures import rule_pictures
from jakkiebak.table.scene import Farmyard
from jakkiebak.table.view import CARD_FEATHER


def tail(race: Race, seat: int) -> tuple[str, ...]:
    return tuple(race.players[feather].chicken for feather in race.state.piles.held[seat])


def chicken(race: Race, seat: int) -> art.Art:
    mood = "asleep" if race.state.asleep else "happy"
    return art.chicken(race.players[seat].chicken, tail(race, seat), mood)


GAME = Game(
    rules=RULES,
    place="place/farmyard",
    setup=FarmyardSetup,
    table=Farmyard,
    lesson=FarmyardLesson,
    pictures=rule_pictures,
    rematch=rematch,
    prizes=lambda race, seat: [f"feather/{colour}" for colour in tail(race, seat)],
    prize_size=CARD_FEATHER,
    praise=praise,
    talent=TALENT,
    handicap=HANDICAP,
    chicken=chicken,
)
