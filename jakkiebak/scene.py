"""The Jakkiebak table: clicks become flips."""

from functools import partial

from common.screens.table import Table
from common.ui.app import App
from common.ui.canvas import Canvas, Hotspot
from common.ui.pointing import HESITATION, sweep
from jakkiebak.beats import TURN_OVER, Beat, beat
from jakkiebak.record import Race
from jakkiebak.rules import Flip, Setup, State, sought
from jakkiebak.view import View

HIGHEST_NOTE = 5


class Farmyard(Table[Setup, State, int, Flip]):
    first_focus = "tile-0"

    def __init__(self, app: App, match: Race, for_real: bool = True) -> None:
        super().__init__(app, match, for_real)
        self.beats: list[Beat] = []
        self._run = 0

    @property
    def ready_at(self) -> float:
        return self.beats[-1].ready if self.beats else 0

    @property
    def ready(self) -> bool:
        return not self.match.over and self.now >= self.ready_at

    def draw_table(self, canvas: Canvas) -> None:
        view = View(canvas, self.say, self.match, self.beats)
        self.draw_side(canvas, view)
        view.draw()
        self.draw_hint(canvas, view)
        for tile, box in enumerate(view.layout.tiles):
            choose = partial(self.choose, tile)
            canvas.hotspots.append(Hotspot(f"tile-{tile}", box, choose, 30, sound=""))

    def draw_side(self, canvas: Canvas, view: View) -> None:
        view.draw_cards()

    def draw_hint(self, canvas: Canvas, view: View) -> None:
        if self.for_real and not self.match.over:
            sweep(canvas, view.layout.round_the_coop, self.ready_at + HESITATION)

    def choose(self, tile: int) -> None:
        if self.ready and not self._lingering(tile):
            self.perform(tile)

    def perform(self, action: int) -> None:
        before = self.match.state
        flip = self.commit(action)
        while self.beats and self.beats[0].ends <= self.now:
            del self.beats[0]
        self.beats.append(beat(flip, before, self.match.state, self.now, self.beats, self.pace))
        self._sound_out(self.beats[-1])

    def _sound_out(self, shown: Beat) -> None:
        self.sound("flip")
        if not shown.flip.right:
            self._run = 0
            self.sound("wrong", TURN_OVER)
            self.sound("turn", shown.thinks - self.now)
            return
        self.sound(f"right-{min(self._run, HIGHEST_NOTE)}", TURN_OVER)  # a run climbs the scale
        self._run += 1
        self.sound("hop", shown.lands - self.now)
        if shown.flip.jumped:
            self.sound("jump", shown.hops - self.now)
        if shown.after.piles != shown.before.piles:
            self.sound("pluck", shown.plucks - self.now)

    def _lingering(self, tile: int) -> bool:
        """A click on a tile that is still up, and plainly wrong now, is a slow double-click."""
        wanted = sought(self.match.setup, self.match.state)
        return any(
            b.flip.tile == tile and b.flip.picture != wanted and self.now < b.closes + TURN_OVER
            for b in self.beats
        )
