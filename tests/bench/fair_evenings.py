"""Fair play for every kind of simulated family: python -m tests.bench.fair_evenings

New families of each kind in kinds.py play through the app's code. Shares are of the wins, in per
cent, a tie being split. The lowest of six shares lies about ten points low by luck alone.

Fair play is tuned on the plain, quick, dreamer and repeater kinds. The others are held out.
Adults' times follow laboratory figures for a similar game, and children's are extrapolated.
"""

import argparse
import json
from itertools import groupby
from random import Random
from statistics import mean

from jakkiebak.record import flips_of
from tests.bench.evenings import matches
from tests.bench.kinds import HELD_OUT, TUNED_ON
from tests.bench.people import shares

PAIRS = ((4, 35), (6, 35), (8, 35), (4, 6), (4, 8), (6, 8))
TABLES = ((4, 6, 35), (4, 6, 8, 35), (4, 6, 8, 8, 35, 35))
WAYS = (None, "droppings")
SETTLING = 12


def family(game, kind, years, games, seed, lapse=None, way=None):
    """With a `lapse`, the youngest stops trying for three games, once help has settled."""
    chance = Random(f"{kind.__name__}{years}{seed}")
    people, played = [kind(each, chance) for each in years], []
    for match in matches(game, people, games, seed, way):
        played.append(match)
        people[0].trying = lapse if lapse and SETTLING <= len(played) < SETTLING + 3 else "yes"
    return played


def share(families, first, last):
    return [
        round(100 * s, 1)
        for s in shares([m for games in families for m in games[first - 1 : last]])
    ]


def helped(match):
    return (
        any(getattr(match.setup, "help", ()))
        or max(getattr(match.setup, "slowness", ()), default=1) > 1
    )


def pairs(game, kind, seeds):
    """The younger one's share of games 1 to 3, and of games 4 to 12."""
    for years in PAIRS:
        families = [family(game, kind, years, 12, seed) for seed in seeds]
        yield years, [share(families, 1, 3)[0], share(families, 4, 12)[0]]


def tables(game, kind, seeds):
    """The least share at the table, in per cent of an equal one."""
    for years in TABLES:
        families = [family(game, kind, years, 24, seed) for seed in seeds]
        yield years, round(min(share(families, 4, 24)) * len(years))


def two_turns(race):
    turns = [seat for seat, _ in groupby(flip.player for _, flip in flips_of(race))]
    return all(turns.count(seat) >= 2 for seat in range(len(race.players)))


def openings(game, kind, seeds):
    """In how many first games of a hundred everyone has two turns: printed, and with droppings."""
    for years in ((4, 6), (4, 35), (4, 6, 8, 35, 35), *TABLES) if game == "jakkiebak" else ():
        firsts = ([family(game, kind, years, 1, s, way=way)[0] for s in seeds] for way in WAYS)
        yield years, [round(100 * mean(map(two_turns, races))) for races in firsts]


def equals(game, kind, seeds):
    for years in (6, 6), (35, 35), (8, 8, 8, 8):
        games = [match for seed in seeds for match in family(game, kind, years, 20, seed)]
        yield years, round(100 * sum(map(helped, games)) / len(games), 1)


def lapses(game, kind, seeds):
    """A guesser's share; and the wins that three thrown games cost, and bring in the next 15."""
    end = SETTLING + 18
    guessed = [family(game, kind, PAIRS[0], SETTLING + 3, seed, "guessing") for seed in seeds]
    yield "guessing", share(guessed, SETTLING + 1, SETTLING + 3)[0]
    honest, thrown = (
        [family(game, kind, PAIRS[0], end, seed, lapse) for seed in seeds]
        for lapse in (None, "losing")
    )
    for name, first, last in ("cost", SETTLING + 1, SETTLING + 3), ("gain", SETTLING + 4, end):
        more = share(thrown, first, last)[0] - share(honest, first, last)[0]
        yield name, round(more * (last - first + 1) / 100, 2)


def main():
    kinds = {kind.__name__: kind for kind in (*TUNED_ON, *HELD_OUT)}
    parts = {part.__name__: part for part in (pairs, tables, openings, equals, lapses)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["jakkiebak", "hamster"])
    parser.add_argument("--kinds", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--families", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.families)
    for game in options.games:
        for part in options.parts:
            for kind in options.kinds:
                figures = {
                    str(what): found for what, found in parts[part](game, kinds[kind], seeds)
                }
                print(game, part, kind, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
