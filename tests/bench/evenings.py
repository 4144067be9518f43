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
from hamster.judge import TOO_SOON
from hamster.rules import right_card
from hamster.setup import new_contest
from jakkiebak import rules as jakkie
from jakkiebak.fair_play import light, track_for
from jakkiebak.game import GAME as JAKKIEBAK
from jakkiebak.setup import new_lap, new_race
from jakkiebak.twists.droppings.rules import placing
from tests.bench.people import play_roll

NOWHERE = Path(__file__).parent / "no such folder"
"""Nothing is saved: the app is only asked for help, and told the results."""


def play(game, people, games, seed, way=None):
    """Each game's winners, as a tuple of seats. `people[0]` is the youngest."""
    return [match.ending.winners for match in matches(game, people, games, seed, way)]


def matches(game, people, games, seed, way=None):
    rulebooks = [JAKKIEBAK.rules, HAMSTER.rules]
    app = App([JAKKIEBAK, HAMSTER], Store(NOWHERE, rulebooks), Random(seed))
    members = [roster.welcome(app.family, Player(age=person.age)) for person in people]
    printed, deal_and_play = {"jakkiebak": (JAKKIEBAK, _race), "hamster": (HAMSTER, _contest)}[game]
    rules = {each.rules.way: each.rules for each in (printed, *printed.ways)}[way or ""]
    for _ in range(games):
        for person in people:
            person.new_game()
        match = deal_and_play(app, with_own_chickens(members), people, rules)
        app.learn(match)
        yield match


def _race(app, players, people, rules):
    if rules.way == "together":
        race = new_lap(app, players, 0, app.chance)
    else:
        skills = app.skills("jakkiebak", players)
        pictures = track_for(skills, rules.way) if rules.way else 12
        deal = jakkie.deal(app.chance, len(people), 0, pictures)
        race = new_race(app, players, deal, True, app.chance, rules)
    while not race.over:
        if rules.way == "droppings" and placing(race.state):
            race.play(app.chance.choice(race.options()))
            continue
        light(race, app.chance)
        offered = list(race.setup.lit_for(len(race.actions)) or race.options())
        seat = race.state.turns.current
        tile = people[seat].flip(jakkie.sought(race.setup, race.state), offered)
        assert tile in offered
        flip, *_ = race.play(tile)
        for other, person in enumerate(people):
            person.see(flip.tile, flip.picture, other == seat)
    return race


def _contest(app, players, people, rules):
    contest = new_contest(app, players, picco.Setup(0, len(people) - 1, False), True, rules)
    while not contest.over:
        dice, seat = picco.throw(app.chance), contest.state.turns.current
        right = right_card(contest.setup, contest.state, picco.Roll(dice))
        if rules.way == "together":
            card, seconds = people[seat].react(dice, right)
            in_time = TOO_SOON <= seconds <= contest.setup.twists[0].patience[seat] / 1000
            contest.play(
                picco.Roll(dice, (picco.Slap(seat, card, round(1000 * seconds)),) * in_time)
            )
        else:
            play_roll(contest, dice, [person.react(dice, right) for person in people])
    return contest
