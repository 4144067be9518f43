"""Every animal and thing in a garden. Each is a line here, and a drawing in `keepsake`."""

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


FROM_EGGS = {
    "pony": Kind("neigh", 140, (-335, 40), ANIMAL, (0.22, -0.37)),
    "goat": Kind("bleat", 112, (-415, 130), ANIMAL, (0.24, -0.33)),
    "squirrel": Kind("chatter", 80, (-115, 137), ANIMAL, (0.2, -0.27)),
    "turtle": Kind("pop", 84, (55, 157), ANIMAL | FLOATS, (0.33, -0.13)),
    "ladybird": Kind("flutter", 64, (95, -270), ANIMAL | FLIES, (0.3, -0.02)),
    "bee": Kind("buzz", 68, (-140, -337), ANIMAL | FLIES, (0.2, -0.15)),
    "dinosaur": Kind("roar", 200, (205, -120), ANIMAL, (0.28, -0.42)),
    "unicorn": Kind("chime", 140, (-105, -5), ANIMAL, (0.22, -0.32)),
    "dragon": Kind("puff", 140, (75, -40), ANIMAL | FLIES, (0, -0.34)),
    "whale": Kind("song", 170, (430, 70), ANIMAL | FLOATS, (0.14, -0.1)),
    "octopus": Kind("bubbles", 96, (175, 105), ANIMAL | FLOATS, (0, -0.4)),
    "crocodile": Kind("snap", 124, (315, 140), ANIMAL | FLOATS, (0.06, -0.12)),
    "ball": Kind("boing", 64, (-295, 143), CHASED | FLOATS),
    "kite": Kind("rustle", 116, (-330, -285), FLIES),
    "tractor": Kind("chug", 170, (-110, -147), RIDDEN, (0.1, -0.02)),
    "boat": Kind("horn", 130, (270, 30), FLOATS),
    "drum": Kind("drum", 80, (-15, 70), PLAIN),
    "balloon": Kind("rub", 100, (350, -307), FLIES),
    "tent": Kind("rustle", 200, (-400, -115), SHELTERS),
    "slide": Kind("whirr", 200, (-235, -67), SLID, (-0.22, -0.2)),
    "snowman": Kind("chime", 130, (345, -160), PLAIN),
    "rocket": Kind("whoosh", 170, (480, -70), PLAIN),
    "cake": Kind("munch", 80, (-215, 85), EATEN),
    "train": Kind("toot", 160, (-490, 10), RIDDEN, (-0.24, -0.22)),
}
SOUVENIRS = {
    "windmill": Kind("whirr", 170, (-285, -165), PLAIN),
    "toadstool": Kind("knock", 120, (-520, 105), SHELTERS),
    "sleigh": Kind("chime", 130, (105, -160), RIDDEN, (-0.08, -0.05)),
    "lighthouse": Kind("horn", 150, (525, 25), PLAIN),
}
"""One for each land of the journey, in order. No egg holds them."""
KINDS = FROM_EGGS | SOUVENIRS
