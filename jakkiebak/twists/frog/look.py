"""The frog at the table: two eggs lie on lily pads, and the frog leaps along to the farther."""

from typing import Any

from common.api import Clip, Cursor, art, between, ease
from jakkiebak.computer import Computer
from jakkiebak.rules import PICTURES, Hop, egg_ahead, eggs_sought, hop_to
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.view import View

PAD, FROG = 120, 104
LEAP, SITS = 0.7, 0.6
SURE = 0.6
"""A computer friend that thinks ahead goes for the farther picture if it knows it this well."""


class FrogLook(YardLook):
    @property
    def _pictures(self) -> list[int]:
        setup = self.match.setup
        return [setup.track[egg] for egg in eggs_sought(setup, self.match.state)]

    def aim(self, computer: Computer, picture: int) -> int:
        farther = self._pictures[-1]
        known = computer.knows(farther)
        better = known > computer.knows(picture) or (known > SURE and computer.thinks_ahead())
        return farther if better else picture

    def prompt(self, usual: Prompt) -> Prompt:
        if not self.table.flipping or self.table.awaiting_tap or len(set(self._pictures)) == 1:
            return usual
        farther = f"tile.{PICTURES[self._pictures[-1]]}"
        return usual._replace(lines=(*usual.lines, "jakkiebak.frog.or", farther))

    def _leaps(self, clip: Clip) -> bool:
        setup, hop = self.match.setup, clip.event(Hop)
        nearer = hop_to(setup, clip.before, egg_ahead(setup, clip.before))
        return hop is not None and hop.steps > nearer.steps and not clip.close_ups

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Hop) and self._leaps(t.clip):
            t.meanwhile("hops").wait(0.15).mark("frog").sound("croak-0")

    def arrange(self, view: View) -> None:
        pictures = list(dict.fromkeys(view.eggs[egg] for egg in view.sought))
        if len(pictures) > 1 and not view.shut:
            view.thought = art.collage(
                120, 120, (pictures[0], 30, 87, 68), (pictures[1], 90, 37, 68)
            )

    def draw(self, view: View, layer: Layer) -> None:
        canvas, layout = view.canvas, view.layout
        for egg in view.sought if layer is Layer.GROUND else ():
            canvas.art("yard/lily-pad", layout.egg(egg), PAD * layout.egg_scale)
        for clip in view.clips if layer is Layer.BIRDS else ():
            if "frog" in clip.marks and (hop := clip.event(Hop)):
                self._draw_leap(view, clip["frog"], clip.before.positions[hop.player], hop.steps)

    def _draw_leap(self, view: View, start: float, egg: int, steps: int) -> None:
        """It follows the bird, and lands on the egg that was left out."""
        canvas, layout = view.canvas, view.layout
        if canvas.passed(start) and not canvas.passed(start + LEAP + SITS):
            way = layout.egg(egg), layout.egg(egg + steps - 1)
            at = between(*way, ease(canvas.progress(start, LEAP)), 0 if canvas.calm else 60)
            canvas.art("yard/frog", at, FROG, stretch=(layout.facing(egg), 1))

    def prefetch(self, view: View) -> None:
        view.canvas.art("yard/frog", (0, 0), FROG)


LOOK = FrogLook
