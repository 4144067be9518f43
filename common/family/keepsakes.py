"""Every animal and thing that an egg can hold. Each is a line here, and a drawing in `keepsake`."""

from enum import Flag, auto
from typing import NamedTuple


class Trait(Flag):
    ANIMAL = auto()
    FLOATS = auto()
    FLIES = auto()
    RIDDEN = auto()
    SLID = auto()
    EATEN = auto()
    CHASED = auto()
    SHELTERS = auto()


ANIMAL, FLOATS, FLIES, RIDDEN, SLID, EATEN, CHASED, SHELTERS = Trait
PLAIN = Trait(0)


class Kind(NamedTuple):
    sound: str
    size: int
    """The keepsake's width at the front of the garden."""
    home: tuple[int, int]
    """Where the keepsake first stands."""
    traits: Trait = PLAIN
    top: tuple[float, float] = (0, -0.4)
    """Where a hat or a rider goes, in widths from the middle of its drawing."""


KINDS = {
    "pony": Kind("neigh", 140, (-320, 15), ANIMAL, (0.22, -0.37)),
    "goat": Kind("bleat", 112, (-370, 145), ANIMAL, (0.24, -0.33)),
    "squirrel": Kind("chatter", 80, (-160, 165), ANIMAL, (0.2, -0.27)),
    "turtle": Kind("pop", 84, (40, 170), ANIMAL | FLOATS, (0.33, -0.13)),
    "ladybird": Kind("flutter", 64, (110, -300), ANIMAL | FLIES, (0.3, -0.02)),
    "bee": Kind("buzz", 68, (-130, -320), ANIMAL | FLIES, (0.2, -0.15)),
    "dinosaur": Kind("roar", 200, (190, -110), ANIMAL, (0.28, -0.42)),
    "unicorn": Kind("chime", 140, (-140, 35), ANIMAL, (0.22, -0.32)),
    "dragon": Kind("puff", 140, (30, 10), ANIMAL | FLIES, (0, -0.34)),
    "whale": Kind("song", 170, (430, 70), ANIMAL | FLOATS, (0.14, -0.1)),
    "octopus": Kind("bubbles", 96, (175, 105), ANIMAL | FLOATS, (0, -0.4)),
    "crocodile": Kind("snap", 124, (315, 140), ANIMAL | FLOATS, (0.06, -0.12)),
    "ball": Kind("boing", 64, (-455, 110), CHASED | FLOATS),
    "kite": Kind("rustle", 116, (-330, -285), FLIES),
    "tractor": Kind("chug", 170, (-10, -140), RIDDEN, (0.1, -0.02)),
    "boat": Kind("horn", 130, (270, 30), FLOATS),
    "drum": Kind("drum", 80, (-65, 150), PLAIN),
    "balloon": Kind("rub", 100, (310, -295), FLIES),
    "tent": Kind("rustle", 200, (-400, -135), SHELTERS),
    "slide": Kind("whirr", 200, (-205, -120), SLID, (-0.22, -0.2)),
    "snowman": Kind("chime", 130, (355, -150), PLAIN),
    "rocket": Kind("whoosh", 170, (490, -105), PLAIN),
    "cake": Kind("munch", 80, (-255, 150), EATEN),
    "train": Kind("toot", 160, (-505, 5), RIDDEN, (-0.24, -0.22)),
}
