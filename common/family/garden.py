"""What a child keeps: an egg for every game that she finished, and what came out of them."""

from dataclasses import dataclass, field
from random import Random

from common.fields import Field
from common.players import HATS, Player

ANIMALS = {
    "pony": "neigh",
    "goat": "bleat",
    "squirrel": "chatter",
    "turtle": "pop",
    "ladybird": "flutter",
    "bee": "buzz",
    "dinosaur": "roar",
    "unicorn": "chime",
    "dragon": "puff",
    "whale": "song",
    "octopus": "bubbles",
    "crocodile": "snap",
}
THINGS = {
    "ball": "boing",
    "kite": "rustle",
    "tractor": "chug",
    "boat": "horn",
    "drum": "drum",
    "balloon": "rub",
    "tent": "rustle",
    "slide": "whirr",
    "snowman": "chime",
    "rocket": "whoosh",
    "cake": "munch",
    "train": "toot",
}
KEEPSAKES = ANIMALS | THINGS | dict.fromkeys(HATS, "")
"""Each with the sound that it makes when poked."""
LAWN = (530, 130)
"""How far from its middle a thing may stand."""


@dataclass
class Garden:
    earned: int = 0
    opened: int = 0
    things: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Her keepsakes in the order of their hatching, and where on the lawn each stands."""
    hat: str = ""
    """The one that a visitor wears. A member of the family has hers on herself."""

    @property
    def eggs(self) -> int:
        return max(0, self.earned - self.opened)

    def hatch(self, owner: Player) -> str:
        """An animal, a hat and a thing in turn, none rarer than another. Then old friends again."""
        chance = Random(owner.id)
        kinds = (chance.sample([*kind], len(kind)) for kind in (ANIMALS, HATS, THINGS))
        order: list[str] = [name for three in zip(*kinds, strict=True) for name in three]
        name = next(
            (new for new in order if new not in self.things), order[self.opened % len(order)]
        )
        self.opened += 1
        if name not in self.things:
            self.things[name] = _place(sum(other not in HATS for other in self.things))
        return name

    def take_over(self, other: "Garden") -> None:
        self.earned, self.opened = self.earned + other.earned, self.opened + other.opened
        self.things = other.things | self.things

    def move(self, name: str, x: float, y: float) -> None:
        self.things[name] = (
            round(max(-LAWN[0], min(LAWN[0], x))),
            round(max(-LAWN[1], min(LAWN[1], y))),
        )


def _place(number: int) -> tuple[float, float]:
    """From the middle outwards, in three rows."""
    column, line = divmod(number, 3)
    return (column // 2 * 136 + 68) * (-1) ** column, (0, -124, 124)[line]


def gets_eggs(player: Player) -> bool:
    return not player.computer and player.age != "grown"


def read_garden(garden: Field) -> Garden:
    """An odd value costs only itself: a thing with no place gets a new one."""

    def spot(pair: Field) -> tuple[float, float]:
        x, y = pair.each(2, 2)
        return x.number(-999, 999), y.number(-999, 999)

    def things(places: Field) -> dict[str, tuple[float, float]]:
        names = (name for name in places.entries() if name in KEEPSAKES)
        return {name: places.optional(name, spot, _place(n)) for n, name in enumerate(names)}

    kept: dict[str, tuple[float, float]] = {}
    kept = garden.optional("things", things, kept)
    opened = garden.optional("opened", Field.count, len(kept))
    hat = garden.optional("hat", lambda hat: hat.among(HATS), "")
    return Garden(garden.optional("earned", Field.count, opened), opened, kept, hat)
