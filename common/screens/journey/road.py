"""The road through a land. Places count from the middle of the screen.

It climbs through the first and third lands and descends through the others, so that each page
begins at the height where the last one ended.
"""

from functools import cache

from pygame import Vector2

from common.journey import STAGES_IN_A_LAND
from common.ui.motion import Point
from common.ui.paint import art, clear_view
from common.ui.paint.art import Art
from common.ui.paint.canvas import Backdrop, Canvas, Sprite

BENDS = (
    *((-900, 250), (-640, 262), (-420, 245), (-230, 228), (-58, 250), (128, 240), (298, 250)),
    *((490, 180), (470, 76), (320, 52), (130, 36), (-60, 56), (-250, 46), (-400, 10), (-430, -80)),
    *((-340, -138), (-170, -140), (20, -155), (205, -138), (410, -145), (640, -150), (900, -150)),
)
STAGE_BENDS = (3, 5, 7, 10, 12, 17)
"""At which bend each of a land's stages lies. The party waits at the bend before."""
ENTRANCE, PRIZE, EXIT = 1, 19, 20
PAINTS = (
    ("#d9b877", "#f6e2b0", "#e3c78d"),
    ("#b98650", "#f3d9a6", "#dcb77e"),
    ("#9dbde0", "#d3e6f8", "#ffffff"),
    ("#b98d5e", "#ecc994", "#fff1cf"),
)
"""Each land's verge, road and footsteps."""
CLEAR_PAINTS = ("#6f4a2d", "#fff8e7", "#fff8e7")
ROAD_GOES_HERE = '<g class="road"/>'
"""In a land's drawing: over the ground, and under what stands on it."""


def bend_of(stage: int) -> int:
    return STAGE_BENDS[(stage - 1) % STAGES_IN_A_LAND]


def place(land: int, bend: float) -> Point:
    """Return the point of the road at a bend, or part of the way from one to the next."""
    first, t = int(bend), bend % 1
    a, b, c, d = (Vector2(BENDS[max(0, min(first + i, len(BENDS) - 1))]) for i in range(-1, 3))
    x, y = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return x, 95 - y if land % 2 else y


def draw_land(canvas: Canvas, land: int) -> None:
    canvas.sprites.append(Sprite(Backdrop(_with_road(land, canvas.clear)), canvas.box.center))


@cache
def _with_road(land: int, clear: bool) -> Art:
    name = f"place/land-{land}"
    verge, road, steps = CLEAR_PAINTS if clear else PAINTS[land]
    points = (place(land, eighth / 8) for eighth in range(8 * (len(BENDS) - 1) + 1))
    line = f'<path d="M{"L".join(f"{x:.1f} {y:.1f}" for x, y in points)}"'
    shapes = (
        '<g fill="none" stroke-linejoin="round" stroke-linecap="round">'
        f'{line} stroke="{verge}" stroke-width="68"/>{line} stroke="{road}" stroke-width="58"/>'
        f'{line} stroke="{steps}" stroke-width="11" stroke-dasharray="1 30"/></g>'
    )
    ground = clear_view.plain(name) if clear else art.load(name)
    if clear:
        middle = f"translate({ground.width / 2} {ground.height / 2})"
        return ground._replace(shapes=ground.shapes + art.moved(shapes, middle))
    return ground._replace(shapes=ground.shapes.replace(ROAD_GOES_HERE, shapes))
