"""Draws the cat, her creeping paw and the token that it is after."""

from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import CREAM, GOLD, INK, LEAF, SAND
from hamster.with_cat.layout import CatLayout

POSES = ("cat", "sly", "gloat", "sulk")
CAT = 156
TOKEN = 58
GINGER = "#f4a04a"
STEPS = 8
JOINT = 20
ARM = Art(
    f'<path d="M3 0h30v30H3z" fill="{GINGER}"/>'
    '<path d="M4 15h13" stroke="#d4722a" stroke-width="4.5" stroke-linecap="round"/>'
    f'<path d="M3 0v30M33 0v30" stroke="{INK}" stroke-width="4.5"/>',
    36,
    30,
)


def paw() -> Art:
    return art.turned(art.load("cat/paw"), -90)


def draw_path(canvas: Canvas, layout: CatLayout) -> None:
    """The green dots that the paw has yet to cover are the time that is left."""
    (x, top), bottom = layout.prize, layout.cat[1]
    canvas.panel(around((x, (top + bottom) / 2), 52, bottom - top), CREAM, 26, raised=False)
    canvas.panel(around(layout.prize, 78), SAND, 39, rim=GOLD)
    for step in range(STEPS):
        canvas.art(art.dot(LEAF), (x, layout.paw((step + 0.5) / STEPS)[1] - 22), 20)


def draw_arm(canvas: Canvas, layout: CatLayout, to: Point) -> None:
    """Of equal pieces that stay where they are, so that only the paw is repainted."""
    shoulder = layout.cat[1] + 24
    for joint in range(int((shoulder - to[1] - 12) / JOINT) + 1):
        canvas.art(ARM, (to[0], shoulder - JOINT * joint))
    canvas.art(paw(), to)
