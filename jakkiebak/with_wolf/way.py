"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame, Praise
from common.language import Words
from jakkiebak.record import TOGETHER, Race
from jakkiebak.with_wolf.announcements import KEY
from jakkiebak.with_wolf.lesson import WolfLesson
from jakkiebak.with_wolf.rule_pictures import rule_pictures
from jakkiebak.with_wolf.scene import WolfYard
from jakkiebak.wolf import learn


def praise(lap: Race, say: Words) -> list[Praise]:
    """The same for everyone: figures of their own would show who found least."""
    steps = sum(lap.state.piles.scores)
    if lap.state.winners:
        words = say(f"{KEY}.saved")
    else:
        words = say(f"{KEY}.steps", n=steps) if steps > 1 else say("praise.tried")
    return [[("heart", words)] for _ in lap.players]


def way(printed: AnyGame) -> AnyGame:
    return replace(
        printed,
        rules=TOGETHER,
        table=WolfYard,
        lesson=WolfLesson,
        pictures=rule_pictures,
        prizes=lambda lap, seat: ["wolf/pie"] if lap.state.winners else [],
        prize_size=72,
        praise=praise,
        figure=None,
        handicap=None,
        talent=None,
        learn=learn,
    )
