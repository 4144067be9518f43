"""Fair play among simulated people: python -m tests.bench.fair_play --seed N [--further]

`unaided` and `aided` are the weaker player's share of the wins. `aided` counts the fourth to the
eighth game of each of many new families.
"""

import argparse
import json
from random import Random

from tests.bench.people import ADULT, EIGHT, FOUR, GAMES, GUESSER, SHARP, SIX, evenings, shares

PAIRINGS = [(FOUR, ADULT), (SIX, ADULT), (EIGHT, ADULT), (FOUR, EIGHT)]
MIXED = [
    (FOUR, SIX, ADULT),
    (FOUR, ADULT, ADULT),
    (FOUR, SIX, EIGHT, ADULT),
    (SIX, EIGHT, ADULT, SHARP),
]
LEARNING, COUNTED = 3, 5


def settled(game, people, families, chance):
    runs = (list(evenings(game, [people] * (LEARNING + COUNTED), chance)) for _ in range(families))
    return [played for run in runs for played in run[LEARNING:]]


def line(game, people, **figures):
    return {"game": game, "pairing": " v ".join(person.name for person in people), **figures}


def compare(game, people, families, chance):
    unaided = shares([GAMES[game][0](people, None, chance) for _ in range(2 * families)])
    aided = shares([match for match, _ in settled(game, people, families, chance)])
    if len(people) == 2:
        return line(game, people, unaided=unaided[0], aided=aided[0])
    return line(game, people, unaided=unaided, aided=aided)


def equals(game, person, families, chance):
    setups = [match.setup for match, _ in settled(game, (person, person), families, chance)]
    helped = [any(s.help) if game == "jakkiebak" else max(s.slowness) > 1 for s in setups]
    return line(game, (person, person), games_with_help=round(sum(helped) / len(helped), 3))


def guesser(game, people, families, chance):
    """The child stops trying, and keeps the help that they had earned."""
    lazy = (GUESSER, people[1])
    matches = [
        GAMES[game][0](lazy, skills, chance)
        for _, skills in settled(game, people, families, chance)
    ]
    return line(game, lazy, with_help_of=people[0].name, aided=shares(matches)[0])


def further(families, chance):
    for child in FOUR, SIX, EIGHT:
        yield compare("jakkiebak", (child, SHARP), families, chance)
    for game in GAMES:
        yield from (compare(game, people, families, chance) for people in MIXED)
        yield from (equals(game, person, families // 2, chance) for person in (FOUR, EIGHT, ADULT))
        for people in [*PAIRINGS, (FOUR, SHARP)]:
            yield guesser(game, people, families // 2, chance)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--families", type=int, default=130)
    parser.add_argument("--further", action="store_true", help="print the further table instead")
    options = parser.parse_args()
    chance, families = Random(options.seed), options.families
    lines = (compare(game, people, families, chance) for game in GAMES for people in PAIRINGS)
    for figures in further(families, chance) if options.further else lines:
        print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
