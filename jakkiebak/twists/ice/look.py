"""Ice at the table: the eggs that a bird could slide back over freeze, until its player stops."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from common.api import READY, Clip, Cursor, Spoken, art, button
from jakkiebak.computer import Computer
from jakkiebak.rules import Move, keys_of, sought
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.view import View
from jakkiebak.twists.ice.rules import STOP, Stopped, at_stake

SAFE = "jakkiebak.ice.safe"
SHEET, CUBE = 104, 72
TO_GAIN = 1.5
"""The eggs that a computer friend expects from one more right tile, and what follows it."""


class IceLook(YardLook):
    def name_of(self, option: Any) -> str | None:
        return "stop" if "stop" in keys_of(option) else None

    def prefer(self, computer: Computer, options: Sequence[Move]) -> Sequence[Move]:
        setup, state = self.match.setup, self.match.state
        known = computer.knows(sought(setup, state))
        return [STOP] if (1 - known) * at_stake(setup, state) > known * TO_GAIN else options

    def prompt(self, usual: Prompt) -> Prompt:
        if self.table.in_play and self.match.state.run:
            return usual._replace(lines=(*usual.lines, "twist.ice"))
        return usual

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Stopped):
            t.until(self.table.last("lands")).sound("token").caption(self.say(SAFE))
            t.say(SAFE, remark=True, teaches=True).wait(0.8)

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        return (SAFE,) if isinstance(event, Stopped) else ()

    def draw(self, view: View, layer: Layer) -> None:
        canvas, layout, table = view.canvas, view.layout, self.table
        steps = 0 if view.ended else at_stake(self.match.setup, view.state)
        began = view.state.positions[view.thinker] - steps
        if steps and layer is Layer.GROUND:
            for third in range(3 * steps + 1):
                canvas.art("yard/ice", layout.egg(began + third / 3), SHEET)
        elif steps and layer is Layer.TRACK:  # it waits where the slide would end
            x, y = layout.egg(began)
            canvas.art(
                "twist/ice", (x, y - 8 * canvas.bounce(view.since, 0.8, 2)), CUBE * layout.egg_scale
            )
        elif layer is Layer.TOP and "stop" in table.choices and canvas.passed(table.last(READY)):
            stop, says = partial(table.pick, "stop"), ("jakkiebak.ice.stop",)
            button(canvas, "stop", layout.button, art.load("yard/stop"), stop, says=says)

    def prefetch(self, view: View) -> None:
        view.canvas.art("yard/ice", (0, 0), SHEET)
        view.canvas.art("twist/ice", (0, 0), CUBE * view.layout.egg_scale)


LOOK = IceLook
