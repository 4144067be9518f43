"""Short cuts along the journey."""

from dataclasses import replace
from random import Random

from common.app.journey import deal_stage
from common.family import travels
from common.match import Match
from common.screens.play.results import Results
from hamster.record import TOGETHER
from hamster.rules import Roll, Slap
from tests.games import right_tile


def reach(laptop, stage):
    """The party of last time has won every stage before this one."""
    for person in travels.people(laptop.app.family, laptop.app.last_party):
        person.stars |= {str(number): 1 + number % 3 for number in range(1, stage)}
    laptop.app.scenes.refresh()
    return laptop


def finish_stage(laptop, number, win=True):
    """Play a stage without its twists and without a table, and go to its results."""
    app = laptop.app
    match = deal_stage(app, number, app.last_party, Random(number))
    plain = tuple(twist for twist in match.setup.twists if not twist.optional or twist.rank < 0)
    match = Match(match.rules, match.players, replace(match.setup, twists=plain))
    while not match.over:
        assert len(match.actions) < 999
        if match.rules is TOGETHER:
            slap = Slap(match.state.turns.current, "red" if win else "blue", 500)
            match.play(Roll(("red",) * 3, (slap,)))
        else:
            miss = not win and len(match.actions) % 2 == 0  # the wolf takes one stone an egg
            match.play((right_tile(match) + miss) % len(match.setup.coop))
    app.store.begin(match)
    app.finish(match)
    app.scenes.switch(Results(app, match))
    laptop.wait(0.5)
    return laptop
