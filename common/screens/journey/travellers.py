"""Who's playing, for the journey: one to six, and a child may go alone."""

from collections.abc import Callable
from functools import partial

from common.app.app import App
from common.app.screen import Screen
from common.screens.journey.party import is_known, last_seating
from common.screens.seating.lineup import Lineup
from common.ui.input.inputs import Hover, Input
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.palette import GRASS, SAND, WHITE
from common.ui.parts.pointing import HESITATION, point_at
from common.ui.parts.widgets import corner_button, pressable
from common.ui.scene import Part, Scene

GO = 204


class Travellers(Screen):
    asks = ("ask.who",)
    first_focus = "play"

    def __init__(self, app: App, the_map: Callable[[App], Scene]) -> None:
        super().__init__(app)
        self.seating, self._map, self._touched = last_seating(app), the_map, 0.0
        self.lineup = Lineup(self, self.seating, lambda party: None, app.games[0].name)

    @property
    def _ready(self) -> bool:
        return is_known(self.app, self.lineup.perched)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Hover):
            self._touched = self.now
        return False

    def prefetch_parts(self) -> list[Part]:
        party = list(self.seating.players), self.seating.fresh
        return [(party, partial(self.lineup.prefetch, riding=False))]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("place/lane")
        self.lineup.draw(canvas, riding=False)
        go = around(self.lineup.aside(canvas).center, GO)
        says = ("button.journey" if self._ready else "ask.who",)
        top = pressable(canvas, Hotspot("play", go, self._set_off, GO / 2, says=says))
        canvas.panel(top, GRASS if self._ready else SAND, GO / 2, rim=WHITE)
        canvas.art(art.icon("map"), (top.centerx, top.centery - 24), 108)
        canvas.text(self.say("journey.go"), around((top.centerx, top.centery + 47), 136, 36), 26)
        corner_button(canvas, "back", self.escape)
        if self.seating.fresh:
            self.lineup.point(canvas, self._touched + 0.5)
        elif self._ready:
            point_at(canvas, (go.right - 30, go.centery - 10), self._touched + HESITATION / 2)

    def leave(self) -> None:
        if not self.seating.fresh:
            self.seating.keep()
            self.app.save()

    def _set_off(self) -> None:
        if not self._ready:
            self.speak("ask.who")
            return
        self.seating.begin(self.app.moment().date)
        self.app.save()
        self.app.scenes.switch(self._map(self.app))
