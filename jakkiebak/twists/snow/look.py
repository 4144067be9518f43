"""Snow at the table: a cloud hangs by the egg that it will cover next."""

from math import copysign

from common.api import THIN, Cursor, Point, Tune, art, between, ease
from jakkiebak.computer import Computer
from jakkiebak.rules import Flip, egg_ahead, free_after
from jakkiebak.table.layout import Layout
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.view import View
from jakkiebak.twists.snow.rules import covered

CLOUD, DRIFT, FLAKE = 56, 78, 20
FALLS = 0.8
GLANCES = 0.6
"""How often a computer friend has seen the next egg without thinking ahead."""


def _beside(layout: Layout, egg: int) -> Point:
    """Return a place off the track, where the cloud hides no other egg."""
    (x, y), (next_x, next_y), far = layout.egg(egg), layout.egg(egg + 0.1), 54 * layout.egg_scale
    if abs(next_x - x) > abs(next_y - y):
        return x, y - far
    return x + copysign(far, layout.centre[0] - x), y - 8


class SnowLook(YardLook):
    @property
    def _hidden(self) -> bool:
        state = self.match.state
        return self.table.flipping and covered(state) == egg_ahead(self.match.setup, state)

    def accompany(self, tune: Tune) -> Tune:
        """The eggs must be remembered too."""
        return tune._replace(level=THIN)

    def aim(self, computer: Computer, picture: int) -> int:
        if not self._hidden or computer.thinks_ahead() or computer.chance.random() < GLANCES:
            return picture
        return computer.chance.choice(sorted(self.match.setup.coop))

    def prompt(self, usual: Prompt) -> Prompt:
        if self._hidden and not self.table.awaiting_tap:
            return usual._replace(lines=("jakkiebak.snow.hidden",))
        return usual

    def warn(self, t: Cursor) -> None:
        if t.clip.event(Flip) and covered(t.clip.after) is not None:
            t.sound("snow-fall")

    def _covered(self, view: View) -> int | None:
        turning = view.showing and view.last and view.last.event(Flip)
        egg = None if turning or view.ended else covered(view.state)
        return egg if egg in view.eggs else None

    def arrange(self, view: View) -> None:
        if (egg := self._covered(view)) is not None:
            view.eggs[egg] = art.load("yard/drift")
            if egg in view.sought and not view.shut:
                view.thought = view.eggs[egg]

    def draw(self, view: View, layer: Layer) -> None:
        canvas, layout, scale = view.canvas, view.layout, view.layout.egg_scale
        if layer is Layer.TRACK and (egg := self._covered(view)) is not None:
            x, y = layout.egg(egg)
            canvas.art("yard/drift", (x, y), DRIFT * scale)
            fallen = canvas.progress(view.since, FALLS) if view.last and not canvas.calm else 1
            for across, high in ((-30, 70), (-8, 100), (14, 60), (32, 86)) if fallen < 1 else ():
                canvas.art("yard/flake", (x + across, y - high * (1 - fallen)), FLAKE)
        if layer is Layer.COOP and view.sought and view.landing is not None:
            if view.state.to_go == (view.landing - view.state.positions[0]) % layout.eggs:
                return  # the hen would be home
            ahead = free_after(self.match.setup, view.state, view.landing)
            came = ease(canvas.progress(view.since, FALLS)) if view.last and not view.showing else 1
            at = between(_beside(layout, view.sought[0]), _beside(layout, ahead), came)
            canvas.art("twist/snow", at, CLOUD * scale)

    def prefetch(self, view: View) -> None:
        view.canvas.art("yard/drift", (0, 0), DRIFT * view.layout.egg_scale)
        view.canvas.art("yard/flake", (0, 0), FLAKE)


LOOK = SnowLook
