"""The journey's stages against the wolf."""

from collections.abc import Sequence
from random import Random

from common.api import App, Course, Family, Match, Player, Stage, stage_of, youngest
from jakkiebak.record import TOGETHER, TWISTS, JakkiebakMatch
from jakkiebak.rules import TRACKS, deal
from jakkiebak.twists.together import pace

STAGES = (
    Stage(1),
    Stage(3, (), 1.2, 2),
    Stage(5, ("frog",), 0.7, 2),
    Stage(7, ("frog",), 0.7, 4),
    Stage(9, ("mole",)),
    Stage(11, ("mole", "frog"), 0.7, 2),
    Stage(13, ("boots",), 1.2, 2),
    Stage(15, ("boots", "mole"), 1.3, 2),
    Stage(17, ("snow",), 1.2),
    Stage(19, ("snow", "mole"), 1.3),
    Stage(21, ("snow", "boots"), 1.5, 2),
    Stage(23, ("snow", "boots", "mole"), 1.5, 2),
)


def _course(family: Family, players: Sequence[Player]) -> Course:
    first_miss_rate = pace.FIRST_MISS_RATE[pace.starting_pictures(players)]
    return Course(family, players, TOGETHER.name, first_miss_rate)


def deal_stage(
    app: App, players: tuple[Player, ...], stage: Stage, chance: Random
) -> JakkiebakMatch:
    pictures = min(pace.starting_pictures(players) + stage.more_pictures, TRACKS[-1])
    eggs = 2 * pictures
    # With the frog a lap takes fewer eggs, so the usual highest par would let guessers through.
    highest = int(pace.highest_par(eggs) * min(1, stage.hardness))
    terms = _course(app.family, players).terms(stage, eggs, highest)
    setup = deal(chance, 1, youngest(players), pictures).with_twists(
        *pace.wolf_twists(players, terms.limit, stage=stage.number, par=terms.par),
        *(TWISTS[name].deal(chance, app.family, players) for name in stage.twists),
    )
    return Match(TOGETHER, players, setup)


def learn(family: Family, lap: JakkiebakMatch) -> None:
    """Take in a finished lap, on the journey or off it."""
    if not (against := stage_of(lap)):
        pace.learn(family, lap)
        return
    for stage in (stage for stage in STAGES if stage.number == against.stage):
        _course(family, lap.players).learn(stage, against.taken(lap.state), pace.reached(lap))
