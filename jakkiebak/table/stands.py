"""Where each bird stands: on or against its egg, as large as leaves every picture in view."""

from functools import cache, lru_cache
from math import floor, hypot
from typing import NamedTuple

from pygame import FRect

from common.api import Point, around, between, mix
from jakkiebak.table.layout import ON_EGG, Layout

LARGEST = {12: 1.15, 16: 1.05, 20: 1.0, 24: 0.94}
"""The scale of a bird's drawing, by the eggs of the track."""
SHARES = (1, 0.88, 0.76, 0.66, 0.54)
"""Of that scale. A bird takes the first that fits."""
IN_A_ROW = 3
"""The smallest of those to which birds shrink for each other."""
HEAD, BELLY, FEET = -68, 70, 90
"""From the middle of the drawing."""


class Stand(NamedTuple):
    centre: Point
    scale: float

    def towards(self, other: "Stand", share: float) -> "Stand":
        return Stand(between(self.centre, other.centre, share), mix(self.scale, other.scale, share))


def outline(layout: Layout, stand: Stand) -> tuple[FRect, FRect]:
    """Return the room for a bird's body and for its legs, whichever way it looks."""
    (x, y), scale = stand
    body, legs = (196, 124) if layout.home is None else (140, 64)  # the one hen has no tail
    return (
        FRect(x - body * scale / 2, y + HEAD * scale, body * scale, (BELLY - HEAD) * scale),
        FRect(x - legs * scale / 2, y + BELLY * scale, legs * scale, (FEET - BELLY) * scale),
    )


def stand_at(layout: Layout, egg: float, gap: float) -> Stand:
    """Return a bird's stand, `gap` eggs from the nearest other bird. A hop gives fractions."""

    def on(egg: int) -> Stand:
        near = _stand(layout, egg % layout.eggs, _share(layout, floor(gap)))
        if not gap % 1:
            return near
        far = _stand(layout, egg % layout.eggs, _share(layout, floor(gap) + 1))
        return near.towards(far, gap % 1)

    behind = on(floor(egg))
    return behind.towards(on(floor(egg) + 1), egg % 1) if egg % 1 else behind


def _share(layout: Layout, gap: int) -> int:
    """Birds that are close together are smaller, so that each tail can be counted."""
    room = max(1, gap) * layout.spacing / (200 * LARGEST[layout.eggs])
    return next((i for i in range(IN_A_ROW) if SHARES[i] <= room), IN_A_ROW)


@cache
def _shifts() -> list[tuple[int, int]]:
    """Return the ways to step aside, shortest first."""
    grid = [(x, y) for x in range(-156, 157, 6) for y in range(-76, 141, 4)]
    return sorted(grid, key=lambda shift: hypot(*shift))


def _pictured(layout: Layout, egg: int) -> list[int]:
    """Return the eggs that show a picture while a bird is on this one."""
    ahead = layout.eggs - 1 if layout.home in (None, egg) else ((layout.home or 0) - egg)
    return [(egg + step) % layout.eggs for step in range(1, ahead % layout.eggs + 1)]


@lru_cache(512)
def _stand(layout: Layout, egg: int, share: int) -> Stand:
    scale, (x, y) = LARGEST[layout.eggs] * SHARES[share], layout.egg(egg)
    size = ON_EGG * layout.egg_scale
    taken = [*layout.kept_clear, *(around(layout.egg(e), size) for e in _pictured(layout, egg))]
    usual, own = Stand((x, y - BELLY * scale), scale), around((x, y), 60)
    usual_body, usual_legs = outline(layout, usual)
    for across, down in _shifts():
        body, legs = usual_body.move(across, down), usual_legs.move(across, down)
        free = body.collidelist(taken) < 0 and legs.collidelist(taken) < 0
        if free and own.collidelist([body, legs]) >= 0 and layout.window.contains(body.union(legs)):
            return Stand((x + across, usual.centre[1] + down), scale)
    return _stand(layout, egg, share + 1) if share + 1 < len(SHARES) else usual
