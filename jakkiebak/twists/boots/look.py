"""The boots at the table: a button puts them on, and a light shows where they will land."""

from collections.abc import Sequence
from typing import Any

from common.api import READY, Clip, Cursor, Point, Spoken, art, button
from jakkiebak.computer import Computer
from jakkiebak.rules import Move, free_after, sought
from jakkiebak.table.ground import spotlight
from jakkiebak.table.look import Layer, YardLook
from jakkiebak.table.view import THINKER, View
from jakkiebak.twists.boots.rules import Booted, in_boots

ON = "jakkiebak.boots.on"
SURE = 0.7
"""A computer friend puts them on if it knows its picture this well."""
WORN = 48
"""Their width on a bird."""


class BootsLook(YardLook):
    _put_on_for: int | None = None
    """The number of the action for which a person has put them on."""

    @property
    def _on(self) -> bool:
        return self._put_on_for == len(self.match.actions)

    def _change(self) -> None:
        self._put_on_for = None if self._on else len(self.match.actions)
        self.table.sound("boots-stomp" if self._on else "rest")
        self.table.buttons.focus, self.table.nudged_at = self.table.first_choice, self.table.now
        if self.table.described:
            self.table.speak(ON if self._on else "jakkiebak.boots.off")

    def name_of(self, option: Any) -> str | None:
        """A flip in boots begins at their button."""
        return "boots" if in_boots(option) and not self._on else None

    def offer(self, options: Sequence[Any]) -> Sequence[Any]:
        return [option for option in options if in_boots(option)] if self._on else options

    def prefer(self, computer: Computer, options: Sequence[Move]) -> Sequence[Move]:
        sure = computer.knows(sought(self.match.setup, self.match.state)) > SURE
        dares = sure and computer.thinks_ahead()
        return [option for option in options if in_boots(option) == dares] or options

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Booted):
            t.meanwhile("lands" if "lands" in t.clip.marks else "turned").sound("boots-stomp")

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        by_computer = (
            isinstance(event, Booted) and self.match.players[clip.before.turns.current].computer
        )
        return (ON,) if by_computer else ()

    def _worn(self, view: View) -> bool:
        return bool(view.last and view.last.event(Booted)) if view.showing else self._on

    def arrange(self, view: View) -> None:
        if self._worn(view) and view.landing is not None:
            view.landing = free_after(self.match.setup, view.state, view.landing)

    def _draw_worn(self, view: View, centre: Point, scale: float, facing: int) -> None:
        (x, y), (ahead, down), shrunk = centre, view.feet, scale / THINKER
        at = x + facing * ahead * scale, y + down * scale
        view.canvas.art("twist/boots", at, WORN * THINKER, stretch=(facing * shrunk, shrunk))

    def draw(self, view: View, layer: Layer) -> None:
        canvas, layout, table, worn = view.canvas, view.layout, self.table, self._worn(view)
        if worn and layer is Layer.GROUND and view.landing is not None:
            light = spotlight(view.colours[view.thinker])
            canvas.art(light, layout.egg(view.landing), 84 * layout.egg_scale)
        elif worn and layer is Layer.THOUGHT:
            self._draw_worn(view, (layout.thinker[0], layout.thinker[1] - 8), THINKER, -1)
        elif worn and layer is Layer.BIRDS:
            bird = next(bird for bird in view.birds if bird.seat == view.thinker)
            self._draw_worn(view, *view.stand(bird), layout.facing(bird.egg))
        elif layer is Layer.TOP and canvas.passed(table.last(READY)):
            self._draw_button(view)

    def _draw_button(self, view: View) -> None:
        if "boots" in self.table.choices or (self._on and not self.table.teaching):
            box, picture, says = view.layout.button, art.load("twist/boots"), ("twist.boots",)
            button(view.canvas, "boots", box, picture, self._change, chosen=self._on, says=says)

    def prefetch(self, view: View) -> None:
        view.canvas.art("twist/boots", (0, 0), WORN * THINKER)


LOOK = BootsLook
