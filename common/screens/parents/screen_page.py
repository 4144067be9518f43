"""The corner's page "Screen and access"."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from common.screens.parents.access import Access
from common.screens.parents.page import Line, Page, shared
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import button


class ScreenPage(Page):
    title, icon = "parents.display", "eye"

    def lines(self) -> Sequence[Line]:
        return ("parents.screen", self._screen), ("parents.access", self._access)

    def _screen(self, canvas: Canvas, line: FRect) -> None:
        app, calm = self.app, self.app.settings.calm
        left, right = shared(line, 2)
        label = self.say("parents.fullscreen")
        button(
            canvas, "full", left, "fullscreen", app.toggle_fullscreen, label, chosen=app.fullscreen
        )
        toggle = partial(app.set, "calm", not calm)
        button(canvas, "calm", right, "motion", toggle, self.say("parents.calm"), chosen=calm)

    def _access(self, canvas: Canvas, line: FRect) -> None:
        self.locked_door(
            canvas, "access", shared(line, 2)[0], "switch", self.door(Access), "access.title"
        )
