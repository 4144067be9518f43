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
FORM = 0.25
"""Like anyone it has good and bad days. Without them, a level would nearly always beat the next."""
NOISE = 0.35
TRACES = 4


class Computer:
    def __init__(self, level: str, tiles: int, chance: Random) -> None:
        self.chance, self._level = chance, level
        self.draw_form(chance)
        self._muddle = WITS[level].muddle
        self._places = coop_places(tiles)
        self._flips = 0
        self._pictures: dict[int, int] = {}
        self._looks: dict[int, deque[int]] = {}

    def draw_form(self, day: Random) -> None:
        self._threshold = WITS[self._level].threshold + day.gauss(0, FORM)

    def see(self, tile: int, picture: int) -> None:
        for old in [t for t, seen in self._pictures.items() if seen == picture and t != tile]:
            other = {old: tile, tile: old}  # the two have changed places in plain sight
            self._pictures = {other.get(t, t): seen for t, seen in self._pictures.items()}
            self._looks = {other.get(t, t): looks for t, looks in self._looks.items()}
        self._pictures[tile] = picture
        self._looks.setdefault(tile, deque(maxlen=TRACES)).append(self._flips)
        self._flips += 1

    def choose(self, sought: int, tiles: Sequence[int]) -> int:
        chance = self.chance
        recalled = [tile for tile in tiles if chance.random() < self._recall(tile)]
        for tile in recalled:
            if self._pictures[tile] == sought:
                beside = [t for t in tiles if 0 < dist(self._places[t], self._places[tile]) < 1.2]
                return chance.choice(beside) if beside and chance.random() < self._muddle else tile
        return chance.choice([tile for tile in tiles if tile not in recalled] or tiles)

    def knows(self, picture: int) -> float:
        """Return the chance that it recalls where this picture lies."""
        return sum(self._recall(tile) for tile, seen in self._pictures.items() if seen == picture)

    def thinks_ahead(self) -> bool:
        """Draw whether it takes care over a twist's choice, this time."""
        return self.chance.random() < CUNNING[self._level]

    def _recall(self, tile: int) -> float:
        if tile not in self._looks:
            return 0
        activation = log(sum((self._flips - look) ** -0.5 for look in self._looks[tile]))
        return 1 / (1 + exp((self._threshold - activation) / NOISE))
