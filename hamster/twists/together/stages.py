"""The journey's stages against the cat."""

from collections.abc import Sequence
from random import Random

from common.api import App, Course, Family, Match, Player, Stage, stage_of, youngest
from hamster.keys.belonging import with_own_keys
from hamster.record import TOGETHER, TWISTS, ToniMatch
from hamster.rules import Setup
from hamster.twists.together import pace, paws
from hamster.twists.together.rules import Together

STAGES = (
    Stage(2),
    Stage(4, ("crown",), 1.2),
    Stage(6, ("sleeper",), 1.1),
    Stage(8, ("crown", "sleeper")),
    Stage(10, ("parrot",), 0.9),
    Stage(12, ("parrot", "sleeper")),
    Stage(14, ("swaps",), 1.3),
    Stage(16, ("swaps", "crown"), 1.4),
    Stage(18, ("peekaboo",), 1.4),
    Stage(20, ("peekaboo", "sleeper"), 1.2),
    Stage(22, ("crown", "parrot"), 1.1),
    Stage(24, ("crown", "parrot", "sleeper")),
)
ROUNDS, HIGHEST_PAR, FIRST_MISS_RATE = 18, 9, 0.35


def _course(family: Family, players: Sequence[Player]) -> Course:
    return Course(family, players, TOGETHER.name, FIRST_MISS_RATE)


def deal_stage(app: App, players: tuple[Player, ...], stage: Stage, chance: Random) -> ToniMatch:
    family = app.family
    terms = _course(family, players).terms(stage, ROUNDS, HIGHEST_PAR)
    patience = terms.paws or tuple(paws.paw_for(family, player) for player in players)
    setup = Setup(youngest(players), 0, False).with_twists(
        Together(patience, terms.limit, ROUNDS, stage=stage.number, par=terms.par),
        *(TWISTS[name].deal(chance, family, players) for name in stage.twists),
    )
    seated = with_own_keys(list(players), app.inputs.pads.present, family.members)
    return Match(TOGETHER, tuple(seated), setup)


def learn(family: Family, contest: ToniMatch) -> None:
    """Take in a finished game against the cat, on the journey or off it."""
    together, state = contest.setup.twist(Together), contest.state
    assert together
    if not stage_of(contest):
        pace.learn(family, contest, together.patience)
        return
    paws.learn(family, contest, together.patience)
    for stage in (stage for stage in STAGES if stage.number == together.stage):
        _course(family, contest.players).learn(stage, together.taken(state), state.played)
