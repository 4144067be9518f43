"""Jakkiebak, as the app sees it."""

from dataclasses import replace

from common.app.app import App
from common.app.game import Game
from common.players import Player
from common.ui.paint.art import Art
from common.ui.parts.birds import rider
from jakkiebak.fair_play import HANDICAP, help_for
from jakkiebak.feats import TALENT, praise
from jakkiebak.record import RULES, Race
from jakkiebak.setup import FarmyardSetup, rematch
from jakkiebak.table.lesson import FarmyardLesson
from jakkiebak.table.rule_pictures import rule_pictures
from jakkiebak.table.scene import Farmyard
from jakkiebak.with_droppings.way import way as with_droppings
from jakkiebak.with_wolf.way import way as with_wolf


def tail(race: Race, seat: int) -> tuple[str, ...]:
    return tuple(race.players[feather].chicken for feather in race.state.piles.held[seat])


def chicken(race: Race, seat: int, player: Player | None = None, mood: str = "glad") -> Art:
    """With its rider, and the tail that the game has left it."""
    asleep = race.state.asleep or mood == "sleepy"
    feeling = "asleep" if asleep else "happy" if mood else "calm"
    return rider(player or race.players[seat], tail(race, seat), feeling)


def hand_over(app: App, race: Race, seat: int, player: Player) -> None:
    """Help goes with the people. The tiles that were lit for past flips stay in the record."""
    race.hand_over(seat, player)
    setup, turn = race.setup, race.state.turns.current
    if setup.help:
        help_ = help_for(app.skills(RULES.name, race.players), len(setup.coop), race.players)
        stale = turn == seat or help_[turn] != setup.help[turn]
        lit = setup.lit[: len(race.actions)] if stale else setup.lit
        race.setup = replace(setup, help=help_, lit=lit)


_PRINTED = Game(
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
    hand_over=hand_over,
    helped=lambda race, seat: bool(race.setup.help and race.setup.help[seat]),
)
GAME = replace(_PRINTED, ways=(with_droppings(_PRINTED), with_wolf(_PRINTED)))
