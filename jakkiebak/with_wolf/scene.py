"""The table of Jakkiebak together."""

from functools import partial
from typing import cast

from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.players import Spoken
from common.ui.announcements import Announcement
from common.ui.motion import Point
from common.ui.paint.canvas import Canvas, around
from common.ui.parts.toys import pokeable
from jakkiebak.record import Race
from jakkiebak.rules import Flip, State
from jakkiebak.table.beats import Beat
from jakkiebak.table.flock import Flock
from jakkiebak.table.layout import Layout
from jakkiebak.table.scene import Farmyard
from jakkiebak.table.view import THINKER
from jakkiebak.together import Chase, WolfSetup
from jakkiebak.with_wolf.announcements import after_step, outcome, wolf_in_words
from jakkiebak.with_wolf.beats import GETAWAY, GRAB, Relay, lap_beat
from jakkiebak.with_wolf.layout import WolfLayout
from jakkiebak.with_wolf.prowler import WOLF
from jakkiebak.with_wolf.view import WolfView


class HenAndWolf(Flock):
    """Both answer a poke."""

    def offer(self, canvas: Canvas, layout: Layout) -> None:
        if not self._race.over:
            x, y = cast(WolfLayout, layout).stones[cast(Chase, self._race.state).wolf]
            poke = partial(self._pokes.poke, "wolf", "boing")
            canvas.hotspots.append(pokeable("wolf", around((x, y - WOLF * 0.44), 84), poke))

    def poke_at(self, at: Point, stage: Point, thinker: bool) -> None:
        layout = WolfLayout(FRect((0, 0), stage), cast(WolfSetup, self._race.setup))
        state = self._race.state
        hens = around(layout.egg(state.positions[0]), 96), around(layout.thinker, THINKER)
        if any(hen.collidepoint(at) for hen in hens):
            self._pokes.poke(f"chicken-{state.turns.current}", "cackle")


class WolfYard(Farmyard):
    view_type = WolfView

    def __init__(self, app: App, match: Race, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        self.flock = HenAndWolf(match, self.pokes)
        if match.over:
            self.announce(outcome(match, self.say))

    @property
    def awaiting_tap(self) -> bool:
        return False

    def greet(self) -> None:
        if not self.match.over:
            super().greet()

    def wind_down(self) -> None:
        """The lap is short, and is played out."""

    def beat_for(self, flip: Flip, before: State, pace: float, linger: bool) -> Beat:
        return lap_beat(flip, before, self.match.state, self.now, self.beats, pace, linger)

    def perform(self, action: int) -> None:
        super().perform(action)
        if isinstance(self.beats[-1], Relay):
            self._run = 0

    def news_of(self, shown: Beat) -> list[Announcement]:
        return after_step(self.match, shown, self._run, self.say)

    def words_for(self, shown: Beat) -> tuple[Spoken, ...]:
        if self.match.over:
            return *super().words_for(shown), *outcome(self.match, self.say).speech
        return *super().words_for(shown), *[wolf_in_words(self.match)] * (not shown.flip.right)

    def notice_place(self, stage: FRect) -> FRect:
        """Over the faces, clear of the stones that are left."""
        side = WolfLayout(stage, cast(WolfSetup, self.match.setup)).side
        return around((side.centerx - 14, side.top + 46), side.w, 88)

    def last_move_takes(self) -> float:
        return 4.6 if self.match.state.winners else 2 * self.pace + GRAB + GETAWAY + 1.4
