"""Working the top scene with one switch, or with two: one that steps and one that chooses."""

from enum import Enum, auto
from math import inf

import pygame

from common.ui.input.inputs import Click, Hover, Input, Press, Typed
from common.ui.input.keyboard import ARROWS
from common.ui.input.pads import PadPress
from common.ui.motion import Point
from common.ui.paint.canvas import Canvas, Hotspot
from common.ui.parts.buttons import CONFIRM, draw_ring, reachable
from common.ui.parts.scanner import Scanner
from common.ui.scene import Scene

BOUNCE = 0.5
"""A second press this soon is a tremor."""
GIVES_WAY = 8.0
"""Seconds for which the ring leaves a shared screen to whoever used a mouse or the arrows."""
FIRST_STEP = 1.6
"""A new screen, or a row that has just been chosen, is given this many steps' time."""


class SwitchMode(Enum):
    """Whether the switch works a scene just now."""

    OFF = auto()
    SHARED = auto()
    EXCLUSIVE = auto()


def is_switch(event: Input) -> bool:
    return isinstance(event, Click | PadPress) or (
        isinstance(event, Press) and event.key in CONFIRM
    )


def steps(event: Input) -> bool:
    """Of two switches, these step: Space, the first mouse button, and a gamepad's left and top."""
    match event:
        case Click():
            return not event.second
        case PadPress():
            return event.direction in ("left", "up")
    return isinstance(event, Press) and event.key == pygame.KSCAN_SPACE


class Switch:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._scanner = Scanner([], "")
        self._now = 0.0
        self._next_step = inf
        self._pressed = self._gave_way = -inf
        self._pointer: Point | None = None
        self.active = False

    @property
    def quiet_for(self) -> float:
        return self._next_step - self._now if self.active else inf

    def advance(
        self, seconds: float, scene: Scene, spots: list[Hotspot], mode: SwitchMode, pace: float
    ) -> bool:
        """`pace` is infinite with two switches. Returns whether the ring has changed."""
        self._now += seconds
        was, spots = self.active, reachable(spots)
        theirs = mode is SwitchMode.SHARED and self._now < self._gave_way + GIVES_WAY
        self.active = (
            mode is not SwitchMode.OFF and not theirs and scene.awaits_a_choice and bool(spots)
        )
        if not self.active:
            return was
        if not was or scene is not self._scene or {s.name for s in spots} != self._scanner.names:
            self._scene, self._scanner = scene, Scanner(spots, scene.first_choice)
            self._moved(spots, FIRST_STEP * pace)
        elif self._now >= self._next_step:
            self._scanner.step()
            self._moved(spots, inf if self._scanner.resting else pace)
        else:
            return False
        return True

    def handle(
        self, event: Input, scene: Scene, spots: list[Hotspot], mode: SwitchMode, pace: float
    ) -> bool:
        """Returns whether the event was the switch's."""
        moves = isinstance(event, Press) and event.key in (*ARROWS, pygame.KSCAN_TAB)
        if isinstance(event, Click | Hover):  # a switch clicks wherever the pointer was left
            moves, self._pointer = event.at != (self._pointer or event.at), event.at
        if moves or isinstance(event, Hover) or (isinstance(event, Typed) and event.text.strip()):
            self._gave_way = self._now
        typed_lately = scene.typing and self._now < self._gave_way + GIVES_WAY
        spaces = typed_lately and isinstance(event, Press) and event.key == pygame.KSCAN_SPACE
        if spaces or not is_switch(event) or mode is SwitchMode.OFF:
            return False
        if mode is SwitchMode.SHARED and (
            self._now < self._gave_way + GIVES_WAY or not self.active
        ):
            return False
        if self.active and scene is self._scene and self.is_deliberate():
            self._press(event, scene, reachable(spots), pace)
        return True

    def is_deliberate(self) -> bool:
        """Asked once for each press."""
        if deliberate := self._now >= self._pressed + BOUNCE:
            self._pressed = self._now
        return deliberate

    def _press(self, event: Input, scene: Scene, spots: list[Hotspot], pace: float) -> None:
        rested, chosen = self._scanner.resting and pace < inf, None
        self._scanner.wake()
        if pace == inf and steps(event):
            self._scanner.step()
        elif not rested:
            chosen = self._scanner.choose(spots)
        if chosen:
            self._next_step = self._now + FIRST_STEP * pace
            scene.buttons.choose(chosen)
        else:
            self._moved(spots, FIRST_STEP * pace)

    def _moved(self, spots: list[Hotspot], stays: float) -> None:
        self._next_step = self._now + stays
        if self._scene and (ringed := self._scanner.ringed(spots)):
            self._scene.name_the_ring(ringed, self._scanner.rows_above)

    def ringed(self, spots: list[Hotspot]) -> list[Hotspot]:
        return self._scanner.ringed(spots) if self.active else []

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.active and scene is self._scene and (box := self._scanner.box(canvas.hotspots)):
            draw_ring(canvas, box, min(spot.radius for spot in self.ringed(canvas.hotspots)))
