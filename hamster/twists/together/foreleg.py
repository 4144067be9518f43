"""The cat's foreleg at each length. Lengths are those of the cat's own drawing, 160 wide."""

from functools import cache
from math import ceil

from common.api import INK, Art, Canvas, Point, art, ease, mix

SHOULDER = -34, 33
"""From the middle of the cat."""
DROP = 14
"""From the shoulder down to the wrist."""
PAW, WRIST = 68, 26
"""The paw's width, and how far its middle lies beyond the end of the leg."""
STEP = 8
"""The leg grows by this much at a time, under the paw, so that a few drawings are enough."""
GINGER, STRIPE, SHADE = "#f4a04a", "#d4722a", "#e58a38"
MARGIN, ABOVE, HEIGHT = 4, 22, 72


@cache
def foreleg(length: int) -> Art:
    """Return a leg that reaches left: with a low elbow and a slim wrist."""

    def at(t: float, across: float) -> str:
        elbow = min(14, length / 9) * max(0, 1 - abs(t - 0.3) / 0.3) * (0.7 + 0.3 * across)
        middle, half = DROP * ease(min(1, t / 0.35)) + elbow, mix(18, 11, ease(min(1, t / 0.95)))
        return f"{MARGIN + length * (1 - t):.1f} {ABOVE + middle + across * half:.1f}"

    def edge(across: float, back: bool = False) -> str:
        return "L".join(at((32 - i if back else i) / 32, across) for i in range(33))

    shapes = f'<path d="M{edge(-1)}L{edge(1, True)}z" fill="{GINGER}"/>'
    shapes += f'<path d="M{edge(0.55)}L{edge(1, True)}z" fill="{SHADE}"/>'
    for along in range(18, length * 2 // 3, 22):
        t, wide = along / length, 5 / length
        tip = at(t + wide / 2, 0.35)
        wedge = f"M{at(t - wide, -1)}Q{at(t - wide, 0)} {tip}L{at(t + wide, -1)}z"
        shapes += f'<path d="{wedge}" fill="{STRIPE}"/>'
    line = f'fill="none" stroke="{INK}" stroke-width="4" stroke-linecap="round"'
    shapes += f'<path d="M{edge(-1)}M{edge(1)}" {line} stroke-linejoin="round"/>'
    return Art(shapes, length + 2 * MARGIN, HEIGHT)


def draw_foreleg(canvas: Canvas, shoulder: Point, paw: Point, scale: float) -> None:
    length = STEP * ceil(((shoulder[0] - paw[0]) / scale - WRIST) / STEP)
    leg, x = foreleg(length), shoulder[0] - scale * length / 2
    canvas.art(leg, (x, shoulder[1] + scale * (HEIGHT / 2 - ABOVE)), leg.width * scale)
    canvas.art("cat/paw", paw, PAW * scale)


def reaching(length: int) -> Art:
    """Return the cat with her leg out this far, as one drawing."""
    leg, x, y = foreleg(length), length + 94 + SHOULDER[0], 80 + SHOULDER[1]
    return art.collage(
        length + 174,
        160,
        ("cat/sly", length + 94, 80, 160),
        (leg, x - length / 2, y + HEIGHT / 2 - ABOVE, leg.width),
        ("cat/paw", x - length - WRIST, y + DROP, PAW),
    )
