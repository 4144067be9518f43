"""Simulated parties on the journey, by the app's own terms: python -m tests.bench.journeys

People are as in `evenings`. The boots stay off, the frog's `sought` is the nearer picture, and the
mole's move is a `see` of the tile's new place. A parrot's `dice` are empty. When the hamster
sleeps, `sought` is None, and so is the colour of a player who keeps still.
"""

import argparse
from random import Random
from statistics import mean, median

from common.app.app import App
from common.app.journey import deal_stage
from common.data.storage import Store
from common.family import roster, travels
from common.journey import stage_of
from common.players import Player
from hamster import rules as picco
from hamster.game import GAME as HAMSTER
from hamster.judge import TOO_SOON
from jakkiebak import rules as jakkie
from jakkiebak.game import GAME as JAKKIEBAK
from tests.bench.evenings import NOWHERE
from tests.bench.kinds import HELD_OUT, TUNED_ON, Plain

PARTIES = ((4,), (8,), (4, 6), (4, 35), (35, 35), (4, 6, 8, 8, 35, 35))
ASLEEP = 4.0
"""Seconds for which a roll lasts when the hamster sleeps."""


def play(people, seed):
    """For each stage, the stars of each try: 0 for a loss."""
    stages = {}
    for match in tries(people, seed):
        against = stage_of(match)
        stages.setdefault(against.stage, []).append(against.stars(match.state))
    return list(stages.values())


def tries(people, seed, again=None):
    """Each try on the way to the end. With `again`, that is called, and every stage replayed."""
    app = App([JAKKIEBAK, HAMSTER], Store(NOWHERE, [JAKKIEBAK.rules, HAMSTER.rules]), Random(seed))
    app.family.offered |= {game.name for game in app.games}
    party = [roster.welcome(app.family, Player(age=person.age)) for person in people]
    while number := travels.next_stage(app.family, party):
        yield attempt(app, number, party, people)
    if again:
        again()
        yield from (attempt(app, number, party, people) for number in range(1, 25))


def attempt(app, number, party, people):
    match = deal_stage(app, number, party, app.chance)
    travels.visit(app.family, match)
    for person in people:
        person.new_game()
    while not match.over:
        (_flip if match.rules.name == "jakkiebak" else _roll)(match, people, app.chance)
    app.learn(match)
    travels.credit(app.family, match)
    return match


def _flip(lap, people, chance):
    moves = [move for move in lap.options() if "boots" not in jakkie.keys_of(move)]
    offered, seat = sorted({jakkie.tile_of(move) for move in moves}), lap.state.turns.current
    tile = people[seat].flip(jakkie.sought(lap.setup, lap.state), offered)
    for event in lap.play(chance.choice([m for m in moves if jakkie.tile_of(m) == tile])):
        for other, person in enumerate(people if isinstance(event, jakkie.Seen) else ()):
            person.see(event.tile, event.picture, other == seat)


def _roll(contest, people, chance):
    setup, state = contest.setup, contest.state
    roll, seat = picco.thrown(setup, state, picco.throw(chance), chance), state.turns.current
    right = picco.right_card(setup, state, roll)
    card, seconds = people[seat].react(roll.dice, right or None)
    limit = stage_of(contest).paws[seat] / 1000 if right else ASLEEP
    landed = card is not None and TOO_SOON <= seconds <= limit
    slaps = (picco.Slap(seat, card, round(1000 * seconds)),) if landed else ()
    contest.play(picco.Roll(roll.dice, slaps, roll.extras))


def party_of(kind, years, seed, trying="yes"):
    chance = Random(f"{kind.__name__}{years}{seed}")
    people = [kind(each, chance) for each in years]
    for person in people:
        person.trying = trying
    return people


def first_tries(kinds, years, seeds, trying="yes"):
    """The stars of the first try at each stage, for a party of each kind and seed."""
    parties = ((party_of(kind, years, s, trying), s) for kind in kinds for s in seeds)
    return [stage[0] for people, seed in parties for stage in play(people, seed)]


def share(stars, least=1):
    return round(100 * mean(each >= least for each in stars))


def after_practice(years, seeds):
    """A second journey's stars, with two more tiles in mind, a fifth faster, half the slips."""
    stars = []
    for seed in seeds:
        people = party_of(Plain, years, seed)

        def practise(people=people):
            for person in people:
                person.span, person.seconds = person.span + 2, person.seconds * 0.8
                person.slips = tuple(slip / 2 for slip in person.slips)

        stars += [stage_of(m).stars(m.state) for m in list(tries(people, seed, practise))[-24:]]
    return stars


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=2, help="of each kind")
    seeds = range(parser.parse_args().families)
    print("party, % passed at first try, by guessing, % three stars, after practice, median flips")
    for years in PARTIES:
        passed = share(first_tries((*TUNED_ON, *HELD_OUT), years, seeds))
        more = range(4 * len(seeds))
        guessed = share(first_tries([Plain], years, more, "guessing"))
        three = share(first_tries([Plain], years, more), 3), share(after_practice(years, more), 3)
        laps = [m for m in tries(party_of(Plain, years, 0), 0) if m.rules.name == "jakkiebak"]
        print(years, passed, guessed, *three, median(len(lap.actions) for lap in laps), flush=True)


if __name__ == "__main__":
    main()
