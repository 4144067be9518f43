"""A child can learn to hold the cog, so some of the corner also takes the four numbers."""

from collections.abc import Callable
from dataclasses import replace

from common.app.app import App
from common.screens.gate import ask_a_parent


class Lock:
    """One visit to the corner, in which the numbers are asked at most once."""

    def __init__(self, app: App) -> None:
        self._app, self._open = app, False
        self.evening_was = replace(app.bedtime)

    def open_for(self, act: Callable[[], object]) -> None:
        def unlock() -> None:
            self._open = True
            act()

        if self._open:
            act()
        else:
            ask_a_parent(self._app, unlock)
