"""A computer player's memory. It is told the flips that everyone saw, and never the deal.

Each look at a tile leaves a trace that fades with the square root of its age in flips, and the
traces add up (as in ACT-R). So repetition teaches, and time makes even the fox forget.
"""

from collections import deque
from collections.abc import Sequence
from math import dist, exp, log
from random import Random
from typing import NamedTuple

from jakkiebak.coop import coop_places
from jakkiebak.droppings import Messy, free_eggs
from jakkiebak.rules import Flip, Setup


class Wits(NamedTuple):
    threshold: float
    """The activation at which a tile is recalled half of the time."""
    muddle: float
    """The chance of going for the tile next to the one recalled."""


WITS = {
    "chick": Wits(0.35, 0.2),
    "duck": Wits(0.05, 0.16),
    "owl": Wits(-0.25, 0.12),
    "fox": Wits(-0.58, 0.08),
}
CUNNING = {"chick": 0, "duck": 0.3, "owl": 0.65, "fox": 1}
"""How often it thinks about where to put a dropping."""
FORM = 0.25
"""Like anyone it has good and bad days. Without them, a level would nearly always beat the next."""
NOISE = 0.35
TRACES = 4


class Computer:
    def __init__(self, level: str, tiles: int, chance: Random) -> None:
        self._chance, self._level = chance, level
        self._threshold = WITS[level].threshold + chance.gauss(0, FORM)
        self._muddle = WITS[level].muddle
        self._places = coop_places(tiles)
        self._flips = 0
        self._pictures: dict[int, int] = {}
        self._looks: dict[int, deque[int]] = {}

    def see(self, flip: Flip) -> None:
        self._pictures[flip.tile] = flip.picture
        self._looks.setdefault(flip.tile, deque(maxlen=TRACES)).append(self._flips)
        self._flips += 1

    def choose(self, sought: int, lit: Sequence[int] = ()) -> int:
        chance, tiles = self._chance, list(lit or range(len(self._places)))
        recalled = [tile for tile in tiles if chance.random() < self._recall(tile)]
        for tile in recalled:
            if self._pictures[tile] == sought:
                beside = [t for t in tiles if 0 < dist(self._places[t], self._places[tile]) < 1.2]
                return chance.choice(beside) if beside and chance.random() < self._muddle else tile
        return chance.choice([tile for tile in tiles if tile not in recalled] or tiles)

    def place(self, setup: Setup, state: Messy) -> int:
        """The egg for its dropping. It goes by the track and its memory, never by the coop."""
        free, chance = free_eggs(setup, state), self._chance
        if chance.random() >= CUNNING[self._level]:
            return chance.choice(free)
        known = {picture: self._recall(tile) for tile, picture in self._pictures.items()}
        # It supposes that the others remember what it does.
        found = {picture: 0.2 + 0.7 * known.get(picture, 0) for picture in setup.coop}
        return max(chance.sample(free, len(free)), key=lambda egg: _worth(setup, state, egg, found))

    def _recall(self, tile: int) -> float:
        if tile not in self._looks:
            return 0
        activation = log(sum((self._flips - look) ** -0.5 for look in self._looks[tile]))
        return 1 / (1 + exp((self._threshold - activation) / NOISE))


def _worth(setup: Setup, state: Messy, egg: int, found: dict[int, float]) -> float:
    """The feathers to expect from a dropping there, if each picture is `found` with this chance.

    The jumper's count for nothing: he is just ahead, and plucking him brings those anyway.
    """
    taken, worth = {*state.in_the_way, egg}, 0.0
    for seat, at in enumerate(state.positions):
        if seat in (state.turns.current, state.waiting[-1]) or not state.piles.held[seat]:
            continue
        soon, passing = 1.0, False
        for place in ((at + step) % len(setup.track) for step in range(1, len(setup.track))):
            passing |= place == egg
            if place not in taken and passing:
                worth += soon * (1 - found[setup.track[place]])
                break
            if place not in taken:
                soon *= 0.1 + 0.8 * found[setup.track[place]]
    return worth
