"""Works a frame's hotspots by pointer and by keyboard: hover, focus and press-and-hold."""

from math import inf

import pygame

from common.ui import art
from common.ui.canvas import Canvas, Hotspot
from common.ui.inputs import Click, Hover, Input, Press
from common.ui.keyboard import ARROWS
from common.ui.motion import Point
from common.ui.palette import WHITE

CONFIRM = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE)


class Buttons:
    """Each scene has its own, so focus is where it was left when the scene comes back."""

    def __init__(self, first: str) -> None:
        self.hover = ""
        self.focus = first
        self.focus_shown = False

    def handle(self, event: Input, hotspots: list[Hotspot]) -> None:
        match event:
            case Hover(at):
                self.hover = spot.name if (spot := _under(at, hotspots)) else ""
            case Click(at, again):
                self.focus_shown = False
                if (spot := _under(at, hotspots)) and (spot.repeats or not again):
                    self._press(spot)
            case Press(key, shifted) if hotspots:
                self._key(key, shifted, hotspots)

    def draw(self, canvas: Canvas) -> None:
        if self.focus_shown and (spot := self._focused(canvas.hotspots)):
            ring = art.ring(round(spot.box.w) + 6, round(spot.box.h) + 6, spot.radius + 3, WHITE)
            canvas.art(ring, spot.box.center)

    def _press(self, spot: Hotspot) -> None:
        spot.act()

    def _focused(self, hotspots: list[Hotspot]) -> Hotspot | None:
        return next((spot for spot in hotspots if spot.name == self.focus), None)

    def _key(self, key: int, shifted: bool, hotspots: list[Hotspot]) -> None:
        if key not in (*CONFIRM, *ARROWS, pygame.KSCAN_TAB):
            return
        spot = self._focused(hotspots)
        shown, self.focus_shown = self.focus_shown, True
        if spot is None:
            self.focus = hotspots[0].name
        elif not shown:
            return  # the first key only shows where the focus is
        elif key in CONFIRM:
            self._press(spot)
        elif key in ARROWS:
            self.focus = _next_towards(spot, ARROWS[key], hotspots).name
        else:
            step = -1 if shifted else 1
            self.focus = hotspots[(hotspots.index(spot) + step) % len(hotspots)].name


def _under(at: Point, hotspots: list[Hotspot]) -> Hotspot | None:
    return next((spot for spot in reversed(hotspots) if spot.box.collidepoint(at)), None)


def _next_towards(start: Hotspot, way: Point, hotspots: list[Hotspot]) -> Hotspot:
    def effort(spot: Hotspot) -> float:
        dx, dy = spot.box.centerx - start.box.centerx, spot.box.centery - start.box.centery
        ahead = dx * way[0] + dy * way[1]
        return ahead + 2.5 * abs(dx * way[1] - dy * way[0]) if ahead > 10 else inf

    nearest = min(hotspots, key=effort)
    return nearest if effort(nearest) < inf else start
