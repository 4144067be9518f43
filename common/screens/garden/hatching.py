"""An egg cracks open outside the child's garden, and what comes out goes in through the gate."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from common.app.app import App
from common.app.screen import Screen
from common.family.garden import BLOOM, KEEPSAKES
from common.players import HATS, Player
from common.screens.garden.belongings import flower
from common.ui.announcements import Announcement
from common.ui.motion import Point, between, ease_out, hump
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.faces import face
from common.ui.parts.figure import standing
from common.ui.parts.pointing import point_at
from common.ui.parts.toys import pokeable
from common.ui.parts.widgets import corner_button, pressable
from common.ui.scene import Scene

CRACKS, OPENS, SETS_OFF, WALK = 0.5, 1.1, 4.6, 2.4
"""Seconds."""
EGG = 400
SIZES = (420, 340, 270, 210, 160)
"""Of the keepsake: in the nest, and at each hop to the gate. Few sizes make few pictures."""
ROCKS = (0, 3, 6, 3, 0, -3, -6, -3)
CHILD, NEST, GATE = (-470, 130), (-70, 240), (400, -30)
"""From the middle of the stage."""


class Hatching(Screen):
    first_focus = "visit"

    def __init__(
        self, app: App, child: Player, garden: Callable[[str], Scene] | None = None
    ) -> None:
        """`garden` makes the screen that a keepsake goes to, unless that is the one below."""
        super().__init__(app)
        self.child, self.keepsake = child, ""
        self._garden, self._visited = garden, app.visits_by_switch(child)
        self._flower = flower(app.family.of(child).flowers)
        self._walks = not (app.scenes.switch_user.active or app.bedtime.over)
        """Nobody is hurried who has to wait for a ring, or led away from going to bed."""

    @property
    def chooser(self) -> Player | None:
        return None if self._visited else self.child

    def enter(self) -> None:
        """The child owns what comes out from this moment, however the screen is left."""
        garden = self.app.family.of(self.child)
        self.keepsake = garden.hatch(self.child)
        if self.keepsake in HATS and not garden.hat:
            garden.hat = self.keepsake
        self.app.save()
        self.sound("crack", CRACKS)
        if self._walks:
            self.after(SETS_OFF, partial(self.speak, "keepsake.goes"))
            self.after(SETS_OFF + WALK, self._go)

    def greet(self) -> None:
        line = "keepsake.hat" if self.keepsake in HATS else f"keepsake.{self.keepsake}"
        self.announce(Announcement(OPENS, sound="egg", speech=(line,)))

    def _go(self) -> None:
        """This screen closes first, so that the way back from the garden leads past it."""
        self.escape()
        if self._garden:
            self.app.scenes.push(self._garden(self.keepsake))

    @property
    def _drawing(self) -> Art | str:
        if self.keepsake == BLOOM:
            return self._flower
        return f"{'hat' if self.keepsake in HATS else 'keepsake'}/{self.keepsake}"

    def prefetch(self, canvas: Canvas) -> None:
        if not self.keepsake:  # drawn ahead, and so not hatched yet
            return
        for drawing in "surprise/egg", "surprise/egg-cracked":
            for angle in set(ROCKS):
                canvas.art(drawing, (0, 0), EGG, angle=angle)
        self.preview(canvas, OPENS + 1)
        for size in SIZES:
            canvas.art(self._drawing, (0, 0), size)
        if self._garden:
            self._garden("").preview(canvas)

    def draw(self, canvas: Canvas) -> None:
        (x, y), opened = canvas.box.center, canvas.passed(OPENS)
        walking = self._walks and canvas.passed(SETS_OFF)
        nest, gate = (x + NEST[0], y + NEST[1]), around((x + GATE[0], y + GATE[1]), 360, 430)
        canvas.backdrop("place/lane")
        if opened:
            gate = pressable(canvas, Hotspot("visit", gate, self._go, 60, says=("button.garden",)))
        canvas.art("garden/arch", gate.center, gate.w)
        canvas.art(face(replace(self.child, hat="")), (gate.centerx, gate.top + 66), 100)
        if opened and not walking:
            canvas.art(art.burst(), (nest[0], nest[1] - 250), 560)
        child = replace(self.child, hat=self.keepsake) if self.keepsake in HATS else self.child
        figure = standing(child, "glad") if opened else standing(self.child, "")
        canvas.art(figure, (x + CHILD[0], y + CHILD[1]), 250)
        if not opened:
            self._draw_egg(canvas, (nest[0], nest[1] - 230))
        canvas.art("garden/nest", nest, 440)
        if opened:
            self._draw_shells(canvas, nest)
            self._draw_keepsake(canvas, nest, (gate.centerx, gate.bottom - 30), walking)
            corner_button(canvas, "back", self.escape, name="done")
            if not walking:
                point_at(canvas, (gate.centerx, gate.centery + 60), OPENS + 2)

    def _draw_egg(self, canvas: Canvas, at: Point) -> None:
        rock = 0 if canvas.calm else int(canvas.progress(0, OPENS) * 3 * len(ROCKS))
        drawing = "surprise/egg-cracked" if canvas.passed(CRACKS) else "surprise/egg"
        canvas.art(drawing, at, EGG, angle=ROCKS[rock % len(ROCKS)])
        canvas.hotspots.append(pokeable("egg", around(at, EGG), partial(self.sound, "crack")))

    def _draw_shells(self, canvas: Canvas, nest: Point) -> None:
        t = 1 if canvas.calm else ease_out(canvas.progress(OPENS, 0.6))
        for half, side, rest in ("top", -1, 70), ("bottom", 1, 0):
            start = nest[0], nest[1] - 230
            spot = between(start, (nest[0] + 255 * side, nest[1] + rest), t, 120)
            canvas.art(f"surprise/{half}", spot, 150, angle=20 * side)

    def _draw_keepsake(self, canvas: Canvas, nest: Point, gate: Point, walking: bool) -> None:
        if walking:
            t, hops = canvas.progress(SETS_OFF, WALK), len(SIZES) - 1
            size, (x, feet) = SIZES[min(hops, 1 + int(t * hops))], between(nest, gate, t)
            lift = 0 if canvas.calm else 36 * hump(t * hops % 1)
            canvas.art(self._drawing, (x, feet - 0.46 * size - lift), size)
            return
        at = nest[0], nest[1] - 226
        leap = at[0], at[1] - 60 * canvas.bounce(OPENS, 0.5)
        self.pokes.draw(canvas, "new", self._drawing, leap, SIZES[0])
        poke = partial(self.pokes.poke, "new", KEEPSAKES.get(self.keepsake) or "boing")
        canvas.hotspots.append(pokeable("new", around(at, SIZES[0]), poke))
