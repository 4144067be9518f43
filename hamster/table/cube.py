"""A blank die in the round: a few views which, shown in turn, make it tumble."""

from collections.abc import Iterator
from functools import cache
from math import tau

from pygame import Color, Vector3
from pygame.math import clamp

from common.api import INK, Art

VIEWS = 12
SIDE = 170
"""Of the drawing, with room for the cube's corners whichever way it lies."""
HALF_EDGE = 33
DIAGONAL = Vector3(1, 1, 1).normalize()
AXIS = Vector3(0.27, 0.24, 0.93).normalize()
"""Where that diagonal points. A third of a turn about it brings the same cube back."""
LIGHT = Vector3(-0.4, -0.8, 0.45).normalize()
SHADED, LIT = Color("#b4733a"), Color("#fff3d6")


def _faces(view: int) -> Iterator[tuple[Vector3, list[Vector3]]]:
    """Those that are turned to the eye: where each looks, and its corners."""
    x, y, z = (
        Vector3(edge)
        .rotate_rad(tau / 3 * view / VIEWS, DIAGONAL)
        .rotate(DIAGONAL.angle_to(AXIS), DIAGONAL.cross(AXIS))
        for edge in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    for out, a, b in (x, y, z), (y, z, x), (z, x, y):
        front = out if out.z > 0 else -out
        yield front, [(front + side) * HALF_EDGE for side in (a + b, a - b, -a - b, b - a)]


def _rounded(corners: list[Vector3]) -> str:
    bends = []
    for i, corner in enumerate(corners):
        a, b = corner.lerp(corners[i - 1], 0.25), corner.lerp(corners[(i + 1) % 4], 0.25)
        bends.append(f"{a.x:.1f} {a.y:.1f}Q{corner.x:.1f} {corner.y:.1f} {b.x:.1f} {b.y:.1f}")
    return f"M{'L'.join(bends)}z"


@cache
def cube(view: int, squashed: bool = False) -> Art:
    faces = list(_faces(view))
    body = "".join(f"M{'L'.join(f'{c.x:.1f} {c.y:.1f}' for c in corners)}z" for _, corners in faces)
    shapes = "".join(
        f'<path d="{body}" fill="{paint}" stroke="{paint}" stroke-width="{width}"/>'
        for paint, width in ((INK, 21), ("#d29c5c", 13))
    )
    for front, corners in faces:
        r, g, b, _ = SHADED.lerp(LIT, clamp(0.3 + 0.85 * front.dot(LIGHT), 0, 1))
        raised = [corner + 4 * front for corner in corners]
        shapes += f'<path d="{_rounded(raised)}" fill="#{r:02x}{g:02x}{b:02x}"/>'
    squash = " translate(0 7) scale(1.09 .87)" * squashed
    place = f'transform="translate({SIDE / 2} {SIDE / 2}){squash}"'
    return Art(f'<g {place} stroke-linejoin="round">{shapes}</g>', SIDE, SIDE)
