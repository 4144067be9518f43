"""Where an arrow takes the ring."""

from math import inf

from common.ui.input.keyboard import ARROWS
from common.ui.motion import Point
from common.ui.paint.canvas import Hotspot

RIGHT = (1, 0)
ASIDE = 1.8
"""How much an arrow minds going sideways. From 2 up, it skips a row that is set off by half."""


def towards(start: Hotspot, direction: Point, spots: list[Hotspot]) -> Hotspot:
    """As straight as can be, unless that passes one that no straight direction leads to.

    Only one arrow makes that detour, so that the other three still lead round it.
    """
    straight = _straightest(start, direction, spots)
    passed = [
        s
        for s in spots
        if 10 < _ahead(start, direction, s) < _ahead(start, direction, straight) - 10
    ]
    reached = _reached(start, spots) if passed and direction == RIGHT else spots
    return _straightest(start, direction, [spot for spot in passed if spot not in reached] or spots)


def _ahead(start: Hotspot, direction: Point, spot: Hotspot) -> float:
    dx, dy = spot.box.centerx - start.box.centerx, spot.box.centery - start.box.centery
    return dx * direction[0] + dy * direction[1]


def _straightest(start: Hotspot, direction: Point, spots: list[Hotspot]) -> Hotspot:
    def effort(spot: Hotspot) -> float:
        ahead, aside = (
            _ahead(start, direction, spot),
            _ahead(start, (direction[1], -direction[0]), spot),
        )
        return ahead + ASIDE * abs(aside) if ahead > 10 else inf

    nearest = min(spots, key=effort)
    return nearest if effort(nearest) < inf else start


def _reached(start: Hotspot, spots: list[Hotspot]) -> list[Hotspot]:
    reached = [start]
    for spot in reached:  # it grows meanwhile
        for direction in ARROWS.values():
            if (further := _straightest(spot, direction, spots)) not in reached:
                reached.append(further)
    return reached
