"""The Jakkiebak table: clicks become flips."""

from functools import partial

from common.screens.table import Table
from common.ui.app import App
from common.ui.canvas import Canvas, Hotspot
from jakkiebak.beats import TURN_OVER, Beat, beat
from jakkiebak.record import Race
from jakkiebak.rules import Flip, Setup, State, sought
from jakkiebak.view import View


class Farmyard(Table[Setup, State, int, Flip]):
    first_focus = "tile-0"

    def __init__(self, app: App, match: Race) -> None:
        super().__init__(app, match)
        self.beats: list[Beat] = []

    @property
    def ready(self) -> bool:
        return not self.match.over and (not self.beats or self.now >= self.beats[-1].ready)

    def draw_table(self, canvas: Canvas) -> None:
        view = View(canvas, self.say, self.match, self.beats)
        view.draw()
        for tile, box in enumerate(view.layout.tiles):
            canvas.hotspots.append(Hotspot(f"tile-{tile}", box, partial(self.choose, tile), 30))

    def choose(self, tile: int) -> None:
        if self.ready and not self._lingering(tile):
            self.perform(tile)

    def perform(self, action: int) -> None:
        before = self.match.state
        flip = self.commit(action)
        while self.beats and self.beats[0].ends <= self.now:
            del self.beats[0]
        self.beats.append(beat(flip, before, self.match.state, self.now, self.beats))

    def _lingering(self, tile: int) -> bool:
        """A click on a tile that is still up, and plainly wrong now, is a slow double-click."""
        wanted = sought(self.match.setup, self.match.state)
        return any(
            b.flip.tile == tile and b.flip.picture != wanted and self.now < b.closes + TURN_OVER
            for b in self.beats
        )
