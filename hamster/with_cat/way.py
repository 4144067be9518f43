"""What differs from the printed game."""

from dataclasses import replace

from common.app.game import AnyGame, Podium, Praise
from common.language import Words
from hamster.cat import Hunt, learn
from hamster.record import TOGETHER
from hamster.with_cat.lesson import CatLesson
from hamster.with_cat.pace import hand_over
from hamster.with_cat.pictures import pictures
from hamster.with_cat.table import CatTable


def praise(hunt: Hunt, say: Words) -> list[Praise]:
    """Nobody is compared with anybody."""
    return [
        [("eye", say("praise.sharp")) if tokens else ("heart", say("praise.tried"))]
        for tokens in hunt.state.piles.scores
    ]


def way(printed: AnyGame) -> AnyGame:
    return replace(
        printed,
        rules=TOGETHER,
        table=CatTable,
        lesson=CatLesson,
        pictures=pictures,
        podium=Podium(praise),
        reseated=hand_over,
        handicap=None,
        talent=None,
        learn=learn,
    )
