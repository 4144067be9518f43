"""Watching a game again, on the real table."""

from typing import TYPE_CHECKING

from common.app.app import App
from common.app.game import Purpose
from common.app.screen import Screen
from common.family.roster import as_now
from common.match import AnyMatch
from common.screens.play.getting_up import draw_swap
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import corner_button

if TYPE_CHECKING:
    from common.table.question import Script

BREATH = 1.0


class Replay(Screen):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self.match = match
        self._rewind()

    def _rewind(self) -> None:
        again = self.match.rewound()
        self._seat(again)
        self.table = self.app.game_of(again).table(self.app, again, Purpose.REPLAY)
        self.table.now = self.now
        self.table.start(self._play())
        self.running, self._steps = True, 0

    def _seat(self, again: AnyMatch) -> None:
        again.rewind_seats(self.match)
        again.players = as_now(self.app.family, again.players)

    def _play(self) -> "Script[None]":
        for action in self.match.actions:
            yield from self.table.replay(action, self._breathe)

    def _breathe(self) -> "Script[None]":
        end = self.now + BREATH * self.app.settings.lingering
        yield lambda: self._steps or (self.running and self.now >= end)
        self._steps = max(0, self._steps - 1)
        self._seat(self.table.match)

    @property
    def shown(self) -> int:
        return len(self.table.match.actions)

    def advance(self, seconds: float) -> bool:
        return super().advance(seconds) | self.table.advance(seconds)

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
