"""The chickens and ducks answer a poke: on their cards, on the track, and under the bubble."""

from functools import partial
from math import dist

from pygame import FRect

from common.players import DUCKS
from common.ui.motion import Point
from common.ui.paint.canvas import Canvas
from common.ui.parts.toys import Pokes, pokeable
from jakkiebak.record import Race
from jakkiebak.table.cards import STEP_FORWARD
from jakkiebak.table.layout import Layout
from jakkiebak.table.view import CHICKEN, THINKER


class Flock:
    def __init__(self, race: Race, pokes: Pokes) -> None:
        self._race, self._pokes = race, pokes

    def offer(self, canvas: Canvas, layout: Layout) -> None:
        for seat, card in enumerate(layout.cards):
            room = FRect(card.topleft, (card.w + STEP_FORWARD, card.h))
            canvas.hotspots.append(pokeable(f"chicken-{seat}", room, partial(self._poke, seat)))

    def poke_at(self, at: Point, stage: Point, thinker: bool) -> None:
        """The pieces on the track stand too close to be buttons."""
        race = self._race
        layout = Layout(FRect((0, 0), stage), len(race.setup.coop), len(race.players))
        reach, seat = min((dist(at, layout.egg(e)), s) for s, e in enumerate(race.state.positions))
        if reach < CHICKEN / 2:
            self._poke(seat)
        elif thinker and dist(at, layout.thinker) < THINKER / 2:
            self._poke(race.state.turns.current)

    def _poke(self, seat: int) -> None:
        duck = self._race.players[seat].chicken in DUCKS
        self._pokes.poke(f"chicken-{seat}", "quack" if duck else "cackle")
