"""The journey's stages, which each game declares, and dealing one."""

from collections.abc import Sequence
from random import Random

from common.app.app import App
from common.app.game import AnyGame
from common.app.twists import suited
from common.family import roster
from common.journey import Stage
from common.match import AnyMatch
from common.players import Player, with_own_chickens


def find_stage(app: App, number: int, players: Sequence[Player]) -> tuple[AnyGame, Stage]:
    """Return a stage as this party plays it, and the way to play that it belongs to."""
    ways = (way for game in app.games for way in game.ways)
    game, stage = next((way, s) for way in ways for s in way.stages if s.number == number)
    return game, stage._replace(twists=tuple(suited(app, game, players, stage.twists, stage=True)))


def deal_stage(app: App, number: int, players: Sequence[Player], chance: Random) -> AnyMatch:
    """Deal a stage. Nothing is stored, so it may be dealt only to be drawn ahead."""
    game, stage = find_stage(app, number, players)
    assert game.deal_stage
    return game.deal_stage(
        app, with_own_chickens(roster.as_now(app.family, players)), stage, chance
    )
