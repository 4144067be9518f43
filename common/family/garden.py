"""What a child keeps: an egg for every finished game, and what came out of them."""

from dataclasses import dataclass
from itertools import zip_longest
from random import Random

from common.family.facts import each, earned, fact, most
from common.family.keepsakes import ANIMAL, FROM_EGGS, KINDS, SOUVENIRS
from common.fields import Field
from common.players import HATS, Player

ANIMALS = {name: kind.sound for name, kind in FROM_EGGS.items() if ANIMAL in kind.traits}
THINGS = {name: kind.sound for name, kind in FROM_EGGS.items() if name not in ANIMALS}
KEEPSAKES = ANIMALS | THINGS | dict.fromkeys(HATS, "")
"""All that an egg can hold, each with the sound that it makes when poked."""
BLOOM = "bloom"
"""What an egg holds once the child has every keepsake."""


def _read_place(place: Field) -> tuple[float, float]:
    x, y = place.each(2, 2)
    return x.number(-999, 999), y.number(-999, 999)


@dataclass
class Garden:
    earned: set[str] = earned()
    """A name for each egg, from the game that brought it."""
    things: dict[str, tuple[float, float]] = each(_read_place, removable=False)
    """The keepsakes, and where each stands."""
    flowers: int = fact(0, Field.count, most(int))
    worn: dict[str, str] = each(lambda hat: hat.among(HATS))
    """The hat of each animal that has one on."""

    @property
    def eggs(self) -> int:
        """The eggs that wait. If two laptops hatched the same thing, one egg is whole again."""
        hatched = len(self.things.keys() - SOUVENIRS.keys())
        return max(0, len(self.earned) - hatched - self.flowers)

    def hatch(self, owner: Player) -> str:
        """Open an egg. Animals, hats and things come in turn, in the owner's own order."""
        chance = Random(owner.id)
        kinds = (chance.sample([*kind], len(kind)) for kind in (ANIMALS, HATS, THINGS))
        order: list[str] = [name for three in zip_longest(*kinds) for name in three if name]
        name = next((new for new in order if new not in self.things), BLOOM)
        if name == BLOOM:
            self.flowers += 1
        else:
            self.things[name] = KINDS[name].home if name in KINDS else (0, 0)
        return name

    def move(self, name: str, x: float, y: float, room: tuple[int, int]) -> None:
        self.things[name] = (
            round(max(-room[0], min(room[0], x))),
            round(max(-room[1], min(room[1], y))),
        )


def gets_eggs(player: Player) -> bool:
    return not player.computer and player.age != "grown"
