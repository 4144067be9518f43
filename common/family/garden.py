"""What a child keeps: an egg for every game that she finished, and what came out of them."""

from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from common.family.keepsakes import ANIMAL, KINDS
from common.fields import Field
from common.players import HATS, Player

ANIMALS = {name: kind.sound for name, kind in KINDS.items() if ANIMAL in kind.traits}
THINGS = {name: kind.sound for name, kind in KINDS.items() if name not in ANIMALS}
KEEPSAKES = ANIMALS | THINGS | dict.fromkeys(HATS, "")
"""Each with the sound that it makes when poked."""


@dataclass
class Garden:
    earned: int = 0
    opened: int = 0
    things: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Her keepsakes in the order of their hatching, and where on the lawn each stands."""
    hat: str = ""
    """The one that a visitor wears. A member of the family has hers on herself."""
    worn: dict[str, str] = field(default_factory=dict)
    """The hat of each animal that has one on."""

    @property
    def eggs(self) -> int:
        return max(0, self.earned - self.opened)

    @property
    def flowers(self) -> int:
        """One for each egg that held nothing new. Being counted, they survive any merge."""
        return max(0, self.opened - len(self.things))

    def hatch(self, owner: Player) -> str:
        """An animal, a hat and a thing in turn, none rarer than another. Then old friends again."""
        chance = Random(owner.id)
        kinds = (chance.sample([*kind], len(kind)) for kind in (ANIMALS, HATS, THINGS))
        order: list[str] = [name for three in zip_longest(*kinds) for name in three if name]
        name = next(
            (new for new in order if new not in self.things), order[self.opened % len(order)]
        )
        self.opened += 1
        if name not in self.things:
            self.things[name] = _home(name)
        return name

    def take_over(self, other: "Garden") -> None:
        self.earned, self.opened = self.earned + other.earned, self.opened + other.opened
        self.things = other.things | self.things
        self.worn = other.worn | self.worn

    def move(self, name: str, x: float, y: float, room: tuple[int, int]) -> None:
        self.things[name] = (
            round(max(-room[0], min(room[0], x))),
            round(max(-room[1], min(room[1], y))),
        )


def _home(name: str) -> tuple[float, float]:
    return KINDS[name].home if name in KINDS else (0, 0)


def gets_eggs(player: Player) -> bool:
    return not player.computer and player.age != "grown"


def read_garden(garden: Field) -> Garden:
    """An odd value costs only itself: a thing with no place gets a new one."""

    def spot(pair: Field) -> tuple[float, float]:
        x, y = pair.each(2, 2)
        return x.number(-999, 999), y.number(-999, 999)

    def things(places: Field) -> dict[str, tuple[float, float]]:
        names = (name for name in places.entries() if name in KEEPSAKES)
        return {name: places.optional(name, spot, _home(name)) for name in names}

    def worn(hats: Field) -> dict[str, str]:
        names = (name for name in hats.entries() if name in ANIMALS)
        return {name: hat for name in names if (hat := hats.optional(name, a_hat, ""))}

    def a_hat(hat: Field) -> str:
        return hat.among(HATS)

    bare: dict[str, str] = {}
    kept: dict[str, tuple[float, float]] = {}
    kept = garden.optional("things", things, kept)
    opened = garden.optional("opened", Field.count, len(kept))
    hat, hats = garden.optional("hat", a_hat, ""), garden.optional("worn", worn, bare)
    return Garden(garden.optional("earned", Field.count, opened), opened, kept, hat, hats)
