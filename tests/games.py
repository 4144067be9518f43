"""Matches and records for tests to start from."""

import json
from dataclasses import replace
from random import Random

from common.data.files import parse_json
from common.family.roster import new_id
from common.match import Match
from common.players import Player, with_own_chickens
from common.record import read_record, write_record
from hamster import rules as picco
from hamster.record import RULES as HAMSTER
from hamster.rules import COLOURS
from jakkiebak import rules as jakkie
from jakkiebak.record import DROPPINGS
from jakkiebak.record import RULES as JAKKIEBAK
from jakkiebak.twists.droppings.rules import Droppings

RULEBOOKS = [JAKKIEBAK, HAMSTER]
NAMES = ("Lou", "Mamie", "Sam", "Noor", "Papa", "Zoé")

RACE = {
    "format": 1,
    "game": "jakkiebak",
    "players": [{"name": "Red"}, {"name": "Zoé"}],
    "setup": {
        "track": [0, 1, 2, 3, 4, 5, 3, 1, 5, 0, 2, 4],
        "coop": [4, 1, 0, 5, 2, 3],
        "start": [0, 6],
        "first": 0,
    },
    "actions": [1, 4, 0],
}
CONTEST = {
    "format": 1,
    "game": "hamster",
    "players": [{"name": "Red"}, {"name": "Zoé"}],
    "setup": {"first": 0, "leader": 1, "penalty": True},
    "actions": [
        {
            "dice": ["red", "green", "blue"],
            "slaps": [
                {"player": 0, "card": "red", "ms": 640},
                {"player": 1, "card": "yellow", "ms": 812},
            ],
        }
    ],
}


def players(seats, names=NAMES):
    return with_own_chickens([Player(name) for name in names[:seats]])


def race(*start, first=0):
    """A full track on which egg n shows picture n % 12, and tile n hides picture n."""
    setup = jakkie.Setup(tuple(range(12)) * 2, tuple(range(12)), start, first)
    return Match(JAKKIEBAK, players(len(start)), setup)


def messy(*start, party=None, **setup):
    """That race, with droppings."""
    setup = replace(race(*start).setup, **setup).with_twists(Droppings())
    return Match(DROPPINGS, party or players(len(start)), setup)


def dealt_race(seed=1, seats=2, pictures=12):
    return Match(JAKKIEBAK, players(seats), jakkie.deal(Random(seed), seats, 0, pictures))


def contest(seats=2, first=0, penalty=False, **variant):
    return Match(HAMSTER, players(seats), picco.Setup(first, seats - 1, penalty, **variant))


def right_tile(match):
    return match.state.coop.index(jakkie.sought(match.setup, match.state))


def some_action(match, chance):
    if match.rules is JAKKIEBAK:
        knows = chance.random() < 0.7
        return right_tile(match) if knows else chance.randrange(len(match.setup.coop))
    dice, seats = picco.throw(chance), len(match.players)
    hands = chance.sample(range(seats), chance.randint(1, seats))
    cards = [picco.sought(dice)] * 5 + list(COLOURS)
    times = sorted(chance.randint(400, 2500) for _ in hands)
    slaps = (picco.Slap(s, chance.choice(cards), ms) for s, ms in zip(hands, times, strict=True))
    return picco.Roll(dice, tuple(slaps))


def played(match, actions=100_000, seed=1):
    chance = Random(seed)
    while not match.over and len(match.actions) < actions:
        match.play(some_action(match, chance))
    return match


def earn_eggs(garden, eggs):
    garden.earned |= {new_id() for _ in range(eggs)}
    return garden


def all_records(store):
    """One file for each game, the last played first, once the disk has been read."""
    store.files.wait()
    store.saved_games.rescan()
    store.files.wait()
    store.saved_games.tend()
    return store.saved_games.newest_first()


def read(record):
    return read_record(parse_json(json.dumps(record).encode()), RULEBOOKS)


def reopened(match):
    return read(write_record(match))


def practised(table):
    """Whether a lesson of Picco Toni has had all its goes."""
    return table.match.setup.twists[-1].finished(table.match.state)
