"""Watching a game again, on the real table."""

from common.app.app import App
from common.app.game import Purpose
from common.app.screen import Screen
from common.family.roster import as_now
from common.match import AnyMatch
from common.screens.play.getting_up import draw_swap
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import corner_button

BREATH = 1.0


class Replay(Screen):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self.match = match
        self._rewind()

    def _rewind(self) -> None:
        again = self.match.rewound()
        again.players = as_now(self.app.family, self.match.players_at(0))
        self.table = self.app.game_of(again).table(self.app, again, Purpose.REPLAY)
        self.table.now = self._busy_until = self.now
        self.running = True
        self._steps = 0
        self._seat()

    def _seat(self) -> None:
        self.table.match.players = as_now(self.app.family, self.match.players_at(self.shown))
        self.table.match.setup = self.match.rules.setup_at(self.match.setup, self.shown)

    @property
    def shown(self) -> int:
        return len(self.table.match.actions)

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds) | self.table.advance(seconds)
        if not self.table.ready or self.shown == len(self.match.actions):
            self._busy_until = self.now
        elif self._steps or (
            self.running and self.now >= self._busy_until + BREATH * self.app.settings.lingering
        ):
            self._steps = max(0, self._steps - 1)
            self._busy_until = self.now
            self._seat()
            self.table.perform(self.match.actions[self.shown])
            return True
        return changed

    def interrupt(self) -> None:
        self.running = False

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        canvas.hotspots = [spot for spot in canvas.hotspots if spot.name == "no"]
        self._draw_handover(canvas)
        if self.shown == len(self.match.actions):
            corner_button(canvas, "again", self._rewind, right=True, place=1)
        else:
            corner_button(canvas, "step", self._step, right=True, place=1)
            icon = "pause" if self.running else "play"
            corner_button(canvas, icon, self._toggle, right=True, place=2, name="run")

    def _draw_handover(self, canvas: Canvas) -> None:
        """Beside the first action of whoever has taken a seat over."""
        before, now = (self.match.players_at(self.shown - back) for back in (2, 1))
        swaps = [pair for pair in zip(before, now, strict=True) if pair[0] != pair[1]]
        for line, swap in enumerate(swaps):
            box = self.table.swap_place(canvas.box).move(0, 96 * line)
            canvas.panel(box)
            draw_swap(canvas, box, *swap)

    def _toggle(self) -> None:
        self.running = not self.running

    def _step(self) -> None:
        self.running = False
        self._steps += 1
        self.advance(0)
