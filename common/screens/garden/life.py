"""All that lives in a garden: what the child makes it do, and what it does by itself."""

from math import dist
from random import Random

from common.family.garden import Garden
from common.family.keepsakes import KINDS
from common.screens.garden.ground import FEET, GATE, PATH, ROOM, in_pond, in_sky, settled
from common.screens.garden.meetings import Sounds, can_meet, meet
from common.screens.garden.piece import Piece, Step
from common.ui.motion import Point

STROLL, NEARBY = 60, 300


class Life:
    """Each move returns its sounds. Only the child's moves change the `Garden`."""

    def __init__(self, chance: Random) -> None:
        self.pieces: dict[str, Piece] = {}
        self._chance = chance

    def gather(self, garden: Garden) -> None:
        for name in garden.things:
            if name in KINDS and name not in self.pieces:
                self.pieces[name] = Piece(name, _kept(garden, name))

    def free(self, piece: Piece, now: float, at: Point | None = None) -> None:
        """Ends whatever it was doing, and sends on whoever it was doing that with."""
        other, piece.partner = piece.partner, None
        if other and other.partner is piece:
            other.partner = None
            if other.busy_until > now:
                self._land(other, now, other.at)
        piece.stop(now, at)

    def _land(self, piece: Piece, now: float, to: Point) -> float:
        piece.stop(now)
        if (far := dist(piece.at, to)) > 1:
            piece.then(Step(min(0.7, 0.15 + far / 600), to, min(70, far / 4)))
        return piece.steps[-1].moment

    def rest(self, piece: Piece, now: float) -> float:
        """Make the piece hop straight to its goal, and return when it will land."""
        to = piece.at
        self.free(piece, now)
        return self._land(piece, now, to)

    def poke(self, piece: Piece, now: float) -> Sounds:
        return self._act(piece, self.rest(piece, now))

    def _act(self, piece: Piece, since: float) -> Sounds:
        piece.steps[-1] = piece.steps[-1]._replace(facing=piece.inwards)
        piece.acting_since = since
        return [(since + moment, sound) for moment, sound in piece.act.sounds]

    def arrive(self, piece: Piece, now: float) -> Sounds:
        """Make a new piece come in at the gate, walk to its place and do its act."""
        home = piece.at
        piece.stop(now, GATE)
        piece.walk(PATH, 0.6)
        piece.walk(home, 1.4)
        return self._act(piece, piece.steps[-1].moment)

    def put(self, garden: Garden, piece: Piece, at: Point, now: float) -> Sounds:
        self.free(piece, now)
        landed = self._land(piece, now, settled(piece.kind, at))
        _keep(garden, piece)
        sound = "splash-0" if in_pond(piece.at) else "flutter-0" if in_sky(piece.at) else "hop"
        return [(landed, sound)]

    def introduce(self, garden: Garden, animal: Piece, thing: Piece, now: float) -> Sounds:
        self.free(animal, now)
        self.rest(thing, now)
        sounds = meet(animal, thing)
        _keep(garden, animal)
        return sounds

    def potter(self, garden: Garden, now: float, held: Piece | None) -> None:
        """One animal visits a thing, or strolls about where the child put it, without a sound."""
        idle = [p for p in self.pieces.values() if p.busy_until <= now and p is not held]
        if not (animals := [piece for piece in idle if piece.animal]):
            return
        animal = self._chance.choice(animals)
        x, y = home = _kept(garden, animal.name)
        self.free(animal, now)
        near = [p for p in idle if can_meet(animal, p) and dist(p.at, home) < NEARBY]
        if near and not in_pond(home) and not in_sky(home) and self._chance.random() < 0.4:
            thing = self._chance.choice(near)
            self.free(thing, now)
            meet(animal, thing)
            animal.walk(home, 1.5)
            return
        across, down = (self._chance.uniform(-far, far) for far in (STROLL, STROLL / 4))
        to = settled(animal.kind, (x + across, y + down))
        alike = (in_pond(to), in_sky(to)) == (in_pond(home), in_sky(home))
        animal.walk(to if alike else home, 1.4)


def _kept(garden: Garden, name: str) -> Point:
    x, y = garden.things.get(name, KINDS[name].home)
    return settled(KINDS[name], (x, y + FEET))


def _keep(garden: Garden, piece: Piece) -> None:
    garden.move(piece.name, piece.at[0], piece.at[1] - FEET, ROOM)
