"""A new family's games with fair play on, through the code that sets and learns help in the app.

A person has an `age`, and `new_game()`, `see(tile, picture, mine)`, `flip(sought, offered)` and
`react(dice, sought)`, which returns a colour and the seconds taken.
"""

from pathlib import Path
from random import Random

from common.app.app import App
from common.data.storage import Store
from common.family import roster
from common.players import Player, with_own_chickens
from hamster import rules as picco
from hamster.game import GAME as HAMSTER
from hamster.setup import new_contest
from jakkiebak import rules as jakkie
from jakkiebak.fair_play import light
from jakkiebak.game import GAME as JAKKIEBAK
from jakkiebak.setup import new_race
from tests.bench.people import play_roll

NOWHERE = Path(__file__).parent / "no such folder"
"""Nothing is saved: the app is only asked for help, and told the results."""


def play(game, people, games, seed):
    """Each game's winners, as a tuple of seats. `people[0]` is the youngest."""
    return [match.state.winners for match in matches(game, people, games, seed)]


def matches(game, people, games, seed):
    rulebooks = [JAKKIEBAK.rules, HAMSTER.rules]
    app = App([JAKKIEBAK, HAMSTER], Store(NOWHERE, rulebooks), Random(seed))
    members = [roster.welcome(app.settings, Player(age=person.age)) for person in people]
    for _ in range(games):
        for person in people:
            person.new_game()
        match = {"jakkiebak": _race, "hamster": _contest}[game](
            app, with_own_chickens(members), people
        )
        roster.learn(app.settings, app.game_of(match).handicap, match)
        yield match


def _race(app, players, people):
    race = new_race(app, players, jakkie.deal(app.chance, len(people), 0), True, app.chance)
    while not race.over:
        light(race, app.chance)
        offered = list(race.setup.lit_for(len(race.actions)) or range(len(race.setup.coop)))
        seat = race.state.turns.current
        flip = race.choose(people[seat].flip(jakkie.sought(race.setup, race.state), offered))
        for other, person in enumerate(people):
            person.see(flip.tile, flip.picture, other == seat)
    return race


def _contest(app, players, people):
    contest = new_contest(app, players, picco.Setup(0, len(people) - 1, False), True)
    while not contest.over:
        dice = picco.throw(app.chance)
        play_roll(contest, dice, [person.react(dice, picco.sought(dice)) for person in people])
    return contest
