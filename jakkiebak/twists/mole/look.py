"""The mole at the table: it comes up under a wrong tile, and carries it slowly to another place."""

from collections.abc import Sequence
from math import cos, inf, pi
from typing import Any

from common.api import Clip, Cursor, Spoken, art, between, ease, hump
from jakkiebak.table.look import Layer, YardLook
from jakkiebak.table.tiles import TURN_OVER, ZOOM, house, tile_face
from jakkiebak.table.view import View
from jakkiebak.twists.mole.rules import Tunnelled

RISES, CARRIES, RESTS = 0.5, 1.8, 0.6
MOLE = 1.05
"""Its width, in tiles."""
HELD_UP = 0.62
"""How far it lifts the tile, in tiles."""
CLODS = 7


class MoleLook(YardLook):
    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Tunnelled):
            t.mark("digs").sound("pop-0").caption(self.say("jakkiebak.mole.comes"))
            t.say("twist.mole", remark=True).wait(RISES).mark("carries").sound("mole-dig")
            t.wait(CARRIES * max(1, self.table.pace)).mark("dives").wait(RISES).sound("settle")
            t.linger(RESTS).mark("closes")

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        return ("jakkiebak.mole.takes", house(event.tile)) if isinstance(event, Tunnelled) else ()

    def _at_work(self, view: View) -> Tunnelled | None:
        last = view.last
        moved = last.event(Tunnelled) if last and view.showing else None
        return moved if last and moved and view.canvas.passed(last["digs"]) else None

    def arrange(self, view: View) -> None:
        if moved := self._at_work(view):
            view.tiles.away |= {moved.origin, moved.tile}

    def draw(self, view: View, layer: Layer) -> None:
        if layer is Layer.BIRDS and view.last and (moved := self._at_work(view)):
            self._draw_swap(view, view.last, moved)

    def _draw_swap(self, view: View, clip: Clip, moved: Tunnelled) -> None:
        canvas, size = view.canvas, view.layout.tiles[0].w
        here, there = (view.layout.tiles[tile].center for tile in (moved.origin, moved.tile))
        stays_open = {tile: up.picture for tile, up in view.tiles.open.items() if up.closes == inf}
        far = ease(canvas.progress(clip["carries"], clip["dives"] - clip["carries"]))
        risen = ease(canvas.progress(clip["digs"], RISES))
        out = risen - ease(canvas.progress(clip["dives"], RISES))
        for clod in range(int(far * CLODS) + 1):
            x, y = between(here, there, clod / CLODS)
            canvas.art("yard/earth", (x, y + 0.3 * size), 0.5 * size, alpha=out)

        other = tile_face(stays_open[moved.tile]) if moved.tile in stays_open else "tile-back"
        small = 1 - 0.3 * hump(far)
        (x, y), aside = between(there, here, far), 0.8 * size * hump(far)
        upright = abs(here[1] - there[1]) > abs(here[0] - there[0])
        at = (x + aside, y) if upright else (x, y + aside)  # it makes way for the mole
        canvas.art(other, at, size, stretch=(small, small))

        x, y = between(here, there, far)
        y -= 5 * canvas.bounce(clip["carries"], clip["dives"] - clip["carries"], 7)
        if out:
            canvas.art("twist/mole", (x, y + 0.2 * size), MOLE * size, stretch=(out, out))
        down = 0 if moved.origin in stays_open else canvas.progress(clip["closes"], TURN_OVER)
        side = tile_face(moved.picture) if down < 0.5 else art.load("tile-back")
        grown = 1 + (ZOOM[False] - 1) * (1 - risen)
        stretch = grown * abs(cos(pi * down)), grown
        canvas.art(side, (x, y - HELD_UP * size * out), size, stretch=stretch)

    def prefetch(self, view: View) -> None:
        size = view.layout.tiles[0].w
        view.canvas.art("twist/mole", (0, 0), MOLE * size)
        view.canvas.art("yard/earth", (0, 0), 0.5 * size)


LOOK = MoleLook
