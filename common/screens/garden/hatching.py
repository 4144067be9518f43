"""An egg cracks open, and out comes something to keep."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from common.app.app import App
from common.app.dialog import Dialog
from common.family.garden import BLOOM, KEEPSAKES
from common.players import HATS, Player
from common.screens.garden.belongings import flower
from common.ui.announcements import Announcement
from common.ui.motion import between, ease_out, overshoot
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import LEAF
from common.ui.parts.faces import face
from common.ui.parts.pointing import point_at
from common.ui.parts.toys import pokeable
from common.ui.parts.widgets import button

CRACKS, OPENS = 0.5, 1.1
EGG, SURPRISE = 230, 270


class Hatching(Dialog):
    first_focus = "done"

    def __init__(
        self, app: App, child: Player, visit: Callable[[str], object] | None = None
    ) -> None:
        """The child owns what comes out from this moment, however the dialog is left."""
        super().__init__(app)
        garden = app.family.of(child)
        self._flower = flower(garden.flowers)
        self.child, self.keepsake = child, garden.hatch(child)
        self._visit, self._visited = visit, app.visits_by_switch(child)
        if self.keepsake in HATS and not garden.hat:
            garden.hat = self.keepsake
        app.save()

    @property
    def chooser(self) -> Player | None:
        return None if self._visited else self.child

    def enter(self) -> None:
        self.sound("crack", CRACKS)

    def greet(self) -> None:
        line = "keepsake.hat" if self.keepsake in HATS else f"keepsake.{self.keepsake}"
        self.announce(Announcement(OPENS, sound="cheer", speech=(line,)))

    def _go(self) -> None:
        """The dialog closes first, so that the way back from the garden leads past it."""
        self.escape()
        if self._visit:
            self._visit(self.keepsake)

    def prefetch(self, canvas: Canvas) -> None:
        self.preview(canvas, OPENS + 0.1)
        self.preview(canvas, OPENS + 1)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (780, 600), self.child.called(self.say), face(self.child))
        x, y = board.centerx, board.centery + 36
        if not canvas.passed(OPENS):
            rock = 0 if canvas.calm else 12 * (canvas.bounce(0, OPENS, 5) - 0.5)
            canvas.art(
                "surprise/egg-cracked" if canvas.passed(CRACKS) else "surprise/egg",
                (x, y),
                EGG,
                angle=rock,
            )
            canvas.hotspots.append(
                pokeable("egg", around((x, y), EGG), partial(self.sound, "crack"))
            )
            return
        t = 1 if canvas.calm else canvas.progress(OPENS, 0.5)
        grown = max(0.01, overshoot(t))
        canvas.art(art.burst(), (x, y), 400, stretch=(grown, grown))
        for half, side in ("top", -1), ("bottom", 1):
            spot = between(
                (x, y), (x + 250 * side, y + 150 - 50 * side), ease_out(t), 90 * (side < 0)
            )
            shrunk = 1 - t * 0.45  # it comes to rest at its own size, where it is sharp
            size, stretch = (EGG, shrunk) if t < 1 else (EGG * shrunk, 1)
            canvas.art(f"surprise/{half}", spot, size, angle=25 * side * t, stretch=(stretch,) * 2)
        drawing = self._flower if self.keepsake == BLOOM else f"keepsake/{self.keepsake}"
        if self.keepsake in HATS:
            drawing = face(replace(self.child, hat=self.keepsake))
        self.pokes.draw(canvas, "new", drawing, (x, y), SURPRISE, (grown, grown))
        button(
            canvas,
            "done",
            around((board.right - 76, board.top + 76), 112),
            "yes",
            self.escape,
            fill=LEAF,
        )
        onward = board.right - 76, board.top + 76
        if self._visit:
            onward = board.right - 96, board.centery + 10
            box, says = around(onward, 150), ("button.garden",)
            button(canvas, "visit", box, art.load("garden/gate"), self._go, says=says)
        point_at(canvas, (onward[0] + 10, onward[1] + 10), OPENS + 4)
        noise = KEEPSAKES.get(self.keepsake) or "boing"
        canvas.hotspots.append(
            pokeable("new", around((x, y), SURPRISE), lambda: self.pokes.poke("new", noise))
        )
