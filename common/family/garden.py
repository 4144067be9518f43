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
    places = {name: spot.each(2, 2) for name, spot in garden["things"].entries().items()}
    return Garden(
        garden["earned"].whole(0, 10**9),
        garden["opened"].whole(0, 10**9),
        {
            n: (x.number(-999, 999), y.number(-999, 999))
            for n, (x, y) in places.items()
            if n in KEEPSAKES
        },
    )
