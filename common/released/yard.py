"""A child's own page of the album: her keepsakes on a lawn, her hats, and her unopened eggs."""

from dataclasses import replace
from functools import partial
from math import dist

from common.app.screen import Screen
from common.family import roster
from common.family.garden import KEEPSAKES, Garden
from common.players import HATS, Player
from common.screens.garden.hatching import Hatching
from common.ui.input.inputs import Click, Hover, Input, Press, Release
from common.ui.input.keyboard import ARROWS
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import SAND
from common.ui.parts.faces import face
from common.ui.parts.pointing import point_at
from common.ui.parts.toys import Toys, pokeable
from common.ui.parts.widgets import button, sign

THING = 118
STEP = 30


class Yard:
    def __init__(self, screen: Screen, child: Player) -> None:
        self.screen, self.app, self._child = screen, screen.app, child
        self.toys = Toys("place/garden", screen.pokes)
        self._clicked: Point = (0, 0)
        self._held: tuple[str, Point] | None = None
        """The thing under the pointer's button, and where it stood."""

    @property
    def child(self) -> Player:
        child = roster.member_for(self.app.settings, self._child) or self._child
        return replace(child, hat=roster.hat_of(self.app.settings, child))

    @property
    def garden(self) -> Garden:
        return self.app.settings.gardens.get(self._child.id) or Garden()

    def handle(self, event: Input) -> bool:
        """A thing is dragged, or moved with Shift and the arrows."""
        focus = self.screen.buttons.focus.removeprefix("poke-")
        match event:
            case Click(at):
                self._clicked = at
                spots = [s for s in self.app.scenes.frame().hotspots if s.box.collidepoint(at)]
                name = spots[-1].name.removeprefix("poke-") if spots and spots[-1].toy else ""
                self._held = (
                    (name, self.garden.things[name]) if name in self.garden.things else None
                )
            case Hover(at) if self._held and dist(at, self._clicked) > 6:
                name, (x, y) = self._held
                self.garden.move(name, x + at[0] - self._clicked[0], y + at[1] - self._clicked[1])
                self.app.scenes.refresh()
            case Release(None) if self._held:
                self._held = None
                self.app.save_settings()
            case Press(key, shifted=True) if key in ARROWS and focus in self.garden.things:
                x, y = self.garden.things[focus]
                self.garden.move(focus, x + STEP * ARROWS[key][0], y + STEP * ARROWS[key][1])
                self.app.save_settings()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        (x, y), pokes = canvas.box.center, self.screen.pokes
        self.toys.draw(canvas)
        things = {name: spot for name, spot in self.garden.things.items() if name not in HATS}
        for name, (across, down) in sorted(things.items(), key=lambda thing: thing[1][1]):
            spot = x + across, y + 20 + down
            pokes.draw(canvas, name, f"keepsake/{name}", spot, THING)
            canvas.hotspots.append(
                pokeable(name, around(spot, 104), partial(pokes.poke, name, KEEPSAKES[name]))
            )
        if not things and not self.garden.eggs:
            canvas.art("surprise/egg", (x, y - 30), 130, alpha=0.5)
            sign(canvas, self.app.say("album.no_eggs"), (x, y + 110), 26, 760)
        self._draw_shelf(canvas, (x, y + 290))

    def _draw_shelf(self, canvas: Canvas, centre: Point) -> None:
        child, hats = self.child, [name for name in self.garden.things if name in HATS]
        shelf = around(centre, 140 + 76 * len(hats) + 110 * bool(self.garden.eggs), 100)
        if hats or self.garden.eggs:
            canvas.panel(shelf, SAND, 50)
        self.screen.pokes.draw(canvas, "her", face(child), (shelf.left + 70, centre[1] - 14), 136)
        for number, hat in enumerate(hats):
            box, wear = (
                around((shelf.left + 172 + 76 * number, centre[1] - 2), 70),
                partial(self._wear, hat),
            )
            button(canvas, f"hat-{hat}", box, art.load(f"hat/{hat}"), wear, chosen=hat == child.hat)
        if self.garden.eggs:
            egg = around((shelf.right - 60, centre[1] - 6), 100)
            button(
                canvas,
                "egg",
                egg,
                art.inlaid(art.Art("", 150, 150), art.load("surprise/egg"), 75, 75, 120),
                self._hatch,
            )

            if not self.garden.things:
                point_at(canvas, egg.move(20, -20).center, 1, small=True)

    def _wear(self, hat: str) -> None:
        roster.wear(self.app.settings, self.child, "" if self.child.hat == hat else hat)
        self.app.save_settings()
        self.screen.pokes.poke("her", "boing")

    def _hatch(self) -> None:
        self.app.scenes.push(Hatching(self.app, self.child))
