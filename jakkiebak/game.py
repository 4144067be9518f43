"""Jakkiebak, as the app sees it."""

from common.app.game import Game
from common.players import Player
from common.ui.paint.art import Art
from common.ui.parts.birds import rider
from jakkiebak.fair_play import HANDICAP
from jakkiebak.feats import TALENT, praise
from jakkiebak.record import RULES, Race
from jakkiebak.setup import FarmyardSetup, rematch
from jakkiebak.table.lesson import FarmyardLesson
from jakkiebak.table.rule_pictures import rule_pictures
from jakkiebak.table.scene import Farmyard


def tail(race: Race, seat: int) -> tuple[str, ...]:
    return tuple(race.players[feather].chicken for feather in race.state.piles.held[seat])


def chicken(race: Race, seat: int, player: Player | None = None, mood: str = "glad") -> Art:
    """With its rider, and the tail that the game has left it."""
    asleep = race.state.asleep or mood == "sleepy"
    feeling = "asleep" if asleep else "happy" if mood else "calm"
    return rider(player or race.players[seat], tail(race, seat), feeling)


GAME = Game(
    rules=RULES,
    place="place/farmyard",
    setup=FarmyardSetup,
    table=Farmyard,
    lesson=FarmyardLesson,
    pictures=rule_pictures,
    rematch=rematch,
    prizes=lambda race, seat: [f"feather/{colour}" for colour in tail(race, seat)],
    prize_size=60,
    praise=praise,
    talent=TALENT,
    handicap=HANDICAP,
    figure=chicken,
)
