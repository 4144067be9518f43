"""What any animal does with a thing that has a trait. The thing always ends where it began."""

from collections.abc import Callable

from common.family.keepsakes import CHASED, EATEN, RIDDEN, SHELTERS, SLID
from common.screens.garden.ground import settled
from common.screens.garden.piece import Piece, Step
from common.ui.motion import Point

APPROACH = 0.9
LONGEST = 7
"""Seconds: no visit lasts longer, with the walk home."""
DRIVE = 240

Sounds = list[tuple[float, str]]
"""Each with its moment, from the animal's arrival."""


def _on(thing: Piece, x: float, y: float) -> Point:
    """In widths from the middle of its drawing."""
    return thing.at[0] + x * thing.width, thing.at[1] + (y - 0.46) * thing.width


def _beside(animal: Piece, thing: Piece, side: int) -> Point:
    return thing.at[0] + side * 0.42 * (thing.width + animal.width), thing.at[1] + 6


def _small(animal: Piece, thing: Piece) -> int:
    return min(animal.kind.size, round(thing.width * 0.55))


def _ride(animal: Piece, thing: Piece) -> Sounds:
    way, home, (x, y) = thing.inwards, thing.at, thing.kind.top
    there, back = _on(thing, x * way, y), _on(thing, -x * way, y)
    seated = Step(0.5, there, 60, 1, way, _small(animal, thing), home[1] + 1)
    animal.then(seated)
    thing.then(Step(0.5, home, facing=way))
    for facing, seat, start, end in (way, there, 0, DRIVE * way), (-way, back, DRIVE * way, 0):
        for seconds, gone in (0.01, start), (1.6, end):
            step = Step(seconds, (home[0] + gone, home[1]), 4, 6, facing)
            thing.then(step)
            at = seat[0] + gone, seat[1]
            animal.then(step._replace(at=at, width=seated.width, depth=seated.depth))
    thing.then(Step(0.5, home, facing=-way))
    animal.then(Step(0.5, settled(animal.kind, _beside(animal, thing, way)), 60))
    return [(0.5, f"{thing.kind.sound}-0"), (2.1, f"{thing.kind.sound}-1")]


def _slide(animal: Piece, thing: Piece) -> Sounds:
    (x, y), small = thing.kind.top, _small(animal, thing)
    thing.then(Step(3, thing.at, facing=1))
    for seconds, at, lift, hops in (
        (0.4, _on(thing, x, 0.46), 20, 1),
        (1.2, _on(thing, x, y), 10, 4),
        (0.5, _on(thing, x + 0.18, y + 0.02), 0, 1),
        (0.35, _on(thing, 0.3, 0.28), 0, 1),
        (0.12, _on(thing, 0.5, 0.33), 0, 1),
    ):
        animal.then(Step(seconds, at, lift, hops, 1, small, thing.at[1] + 1))
    animal.then(Step(0.5, settled(animal.kind, _on(thing, 1, 0.55)), 40))
    return [(2, f"{thing.kind.sound}-0"), (2.9, f"{animal.kind.sound}-0")]


def _eat(animal: Piece, thing: Piece) -> Sounds:
    (x, y), way = animal.at, -thing.inwards
    for _ in range(3):
        animal.then(Step(0.25, (x + 18 * way, y), facing=way))
        animal.then(Step(0.4, (x, y), 8, 2, way, prop="garden/crumbs"))
    thing.then(Step(1.95, thing.at, 6, 3))
    animal.then(Step(1, settled(animal.kind, (x, y)), 22, 2, way, prop="garden/heart"))
    return [(0.2, "munch-0"), (0.85, "munch-1"), (1.5, "munch-0"), (2, f"{animal.kind.sound}-0")]


def _chase(animal: Piece, thing: Piece) -> Sounds:
    (x, y), way = thing.at, thing.inwards
    gap = 0.42 * (thing.width + animal.width)
    for far, side in (170, -1), (320, 1), (150, 1), (0, 1):
        thing.then(Step(0.9, settled(thing.kind, (x + far * way, y)), 70, 2))
        animal.walk(settled(animal.kind, (x + (far + side * gap) * way, y + 6)), 0.9)
    return [(0.9 * kick, f"{thing.kind.sound}-{kick % 2}") for kick in range(4)]


def _shelter(animal: Piece, thing: Piece) -> Sounds:
    door = Step(0.6, thing.at, 9, 3, 0, round(_small(animal, thing) * 0.8), thing.at[1] + 1)
    animal.then(door)
    animal.then(door._replace(moment=1.6, width=0))
    animal.then(door._replace(moment=1.2, hops=2, prop="garden/heart"))
    animal.walk(settled(animal.kind, _beside(animal, thing, thing.inwards)), 0.7)
    thing.then(Step(0.8, thing.at))
    thing.then(Step(1.2, thing.at, 10, 4))
    thing.then(Step(1.4, thing.at))
    return [(0.8, f"{thing.kind.sound}-0"), (2.2, f"{animal.kind.sound}-1")]


MEETINGS = {RIDDEN: _ride, SLID: _slide, EATEN: _eat, CHASED: _chase, SHELTERS: _shelter}


def _meeting(thing: Piece) -> Callable[[Piece, Piece], Sounds] | None:
    return next((play for trait, play in MEETINGS.items() if trait in thing.kind.traits), None)


def can_meet(animal: Piece, thing: Piece) -> bool:
    return animal.animal and not thing.animal and _meeting(thing) is not None


def meet(animal: Piece, thing: Piece) -> Sounds:
    """Adds to the steps of both, from when the later of them is free. Returns moments to sound."""
    start = max(animal.steps[-1].moment, thing.steps[-1].moment) + APPROACH
    side = -1 if SLID in thing.kind.traits else thing.inwards
    animal.walk(_beside(animal, thing, side), start - animal.steps[-1].moment)
    thing.then(Step(start - thing.steps[-1].moment, thing.at))
    animal.partner, thing.partner = thing, animal
    play = _meeting(thing)
    return [(start + moment, sound) for moment, sound in (play(animal, thing) if play else ())]
