"""How often each computer level beats the one below: python -m tests.bench.levels"""

import argparse
import json
from itertools import pairwise
from random import Random

from common.players import LEVELS
from hamster.computer import Computer
from hamster.rules import throw
from jakkiebak.computer import Computer as Chicken
from jakkiebak.rules import sought
from tests.bench.people import play_roll, shares
from tests.games import contest, dealt_race


def jakkiebak(levels, chance, pictures=12):
    race = dealt_race(chance.random(), 2, pictures)
    computers = [Chicken(level, pictures, chance) for level in levels]
    while not race.over:
        at_turn = computers[race.state.turns.current]
        flip, *_ = race.play(at_turn.choose(sought(race.setup, race.state), race.options()))
        for computer in computers:
            computer.see(flip.tile, flip.picture)
    return race


def hamster(levels, chance):
    match, computers = contest(), [Computer(level, chance) for level in levels]
    while not match.over:
        dice = throw(chance)
        play_roll(match, dice, [computer.react(dice) for computer in computers])
    return match


def beats(play, lower, higher, games, chance):
    """The higher level's share of the wins, taking each seat half of the time."""
    first = shares([play((higher, lower), chance) for _ in range(games // 2)])[0]
    second = shares([play((lower, higher), chance) for _ in range(games // 2)])[1]
    return round((first + second) / 2, 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games, chance = parser.parse_args().games, Random(1)
    for play in jakkiebak, hamster:
        for lower, higher in pairwise(LEVELS):
            wins = beats(play, lower, higher, games, chance)
            print(
                json.dumps({"game": play.__name__, "pairing": f"{higher} v {lower}", "wins": wins})
            )


if __name__ == "__main__":
    main()
