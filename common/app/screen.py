"""A scene of this app."""

from collections.abc import Callable
from functools import partial

from common.app.app import App
from common.ui.paint.canvas import Hotspot
from common.ui.scene import Door, Scene

ROWS_NAMED = 6


class Screen(Scene):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.buttons.instead_of_holding = lambda spot: app.ask_a_parent(spot.act)

    def door(self, kind: Callable[..., Scene], *arguments: object) -> Door:
        """Return the action that opens `kind(app, *arguments)` over this screen."""
        make = partial(kind, self.app, *arguments)
        return Door(make, lambda: self.app.scenes.push(make()))

    def name_the_ring(self, ringed: list[Hotspot], row: int) -> None:
        """What the screen itself has to say comes first."""
        if self.app.settings.ring_speaks and (self._exploring or not self.app.narrator.speaking):
            several = (f"row.{min(row + 1, ROWS_NAMED)}",)
            self.speak(*several if ringed[1:] else self.app.lines_for(ringed[0]))
            self._exploring = True
