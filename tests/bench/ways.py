"""The other ways to play, for every kind of simulated family: python -m tests.bench.ways

Figures are over games 4 to 12 of new families. A game together is close if it is won with three
stones or fewer to spare, is lost three steps or fewer from home, or ends with five to eight tokens.
docs/fair-play.md has 4 families of each kind for the wolf and 40 for the cat, in eight parties of
one to six.
"""

import argparse
import json
from random import Random
from statistics import mean, median

from common.match import Match
from common.players import LEVELS, Player
from jakkiebak import rules as jakkie
from jakkiebak.computer import Computer
from jakkiebak.record import DROPPINGS
from jakkiebak.twists.droppings import rules as droppings
from jakkiebak.twists.droppings.computer import best_egg
from jakkiebak.twists.together.rules import Together, taken
from tests.bench.evenings import matches
from tests.bench.fair_evenings import PAIRS
from tests.bench.kinds import HELD_OUT, TUNED_ON, Plain
from tests.bench.people import shares

PARTIES = ((4,), (6,), (4, 4), (4, 35), (6, 8), (35, 35), (4, 6, 35), (4, 6, 8, 8, 35, 35))


def settled(game, way, kind, years, seeds, trying="yes", games=12):
    for seed in seeds:
        chance = Random(f"{kind.__name__}{years}{seed}")
        people = [kind(each, chance) for each in years]
        for person in people:
            person.trying = trying
        yield from list(matches(game, people, games, seed, way))[3:]


def is_close(match):
    state = match.state
    if match.rules.name == "hamster":
        return 5 <= sum(state.piles.scores) <= 8
    return (match.setup.twist(Together).wolf - taken(state) if state.winners else state.to_go) <= 3


def together(game, kind, years, seeds, trying="yes", games=12):
    games = list(settled(game, "together", kind, years, seeds, trying, games))
    return {
        "won": round(100 * mean(bool(match.ending.winners) for match in games)),
        "close": round(100 * mean(map(is_close, games))),
        "actions": median(len(match.actions) for match in games),
    }


def younger(game, way, kind, years, seeds):
    return round(100 * shares(list(settled(game, way, kind, years, seeds)))[0], 1)


def placing(level, games, seats=3, pictures=12):
    """Per cent won of the games in which it put a dropping down, where the others place at random.

    All flip with the owl's memory. Only frightened birds put one down.
    """
    won = []
    for seed in range(games):
        chance, placed = Random(seed), False
        setup = jakkie.deal(chance, seats, seed % seats, pictures).with_twists(
            droppings.Droppings()
        )
        race = Match(DROPPINGS, (Player(),) * seats, setup)
        placer = Computer(level, pictures, Random(-seed))
        memories = [Computer("owl", pictures, chance) for _ in range(seats)]
        while not race.over:
            seat, state = race.state.turns.current, race.state
            if not droppings.placing(state):
                tile = memories[seat].choose(jakkie.sought(setup, state), race.options())
                flip, *_ = race.play(tile)
                for computer in placer, *memories:
                    computer.see(flip.tile, flip.picture)
            elif seat:
                race.play(chance.choice(race.options()))
            else:
                placed = race.play({"egg": best_egg(placer, setup, state)})
        won += [race.state.winners == (0,)] * bool(placed)
    return round(100 * mean(won), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("wolf", "cat", "droppings", "swaps", "placing"))
    parser.add_argument("--families", type=int, default=40)
    options = parser.parse_args()
    part, seeds = options.part, range(options.families)
    game = "hamster" if part in ("cat", "swaps") else "jakkiebak"
    if part == "placing":
        print(json.dumps({level: placing(level, 100 * len(seeds)) for level in LEVELS}))
        return
    for kind in *TUNED_ON, *HELD_OUT:
        if part in ("wolf", "cat"):
            figures = {str(years): together(game, kind, years, seeds) for years in PARTIES}
        else:
            figures = {str(years): younger(game, part, kind, years, seeds) for years in PAIRS}
        print(json.dumps({"kind": kind.__name__} | figures), flush=True)
    if part in ("wolf", "cat"):
        guessing = {str(y): together(game, Plain, y, seeds, "guessing")["won"] for y in PARTIES}
        print(json.dumps({"kind": "only guessing"} | guessing))


if __name__ == "__main__":
    main()
