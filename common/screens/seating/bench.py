"""The bench, with a seat for each who might play and three doors for anybody else."""

from functools import cache

from pygame import FRect

from common.ui.motion import Point
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, SAND
from common.ui.parts.widgets import pressable
from common.ui.text import fonts

ROOM = 6
WIDTH = 1184
SMALL = 15
SEAT, FACE = (118, 158), 108


def middle(stage: FRect) -> Point:
    return stage.centerx, stage.centery + 263


def seats(stage: FRect) -> list[FRect]:
    x, y = middle(stage)
    return row((x - 208, y), ROOM, *SEAT, 4)


def doors(stage: FRect) -> list[FRect]:
    x, y = middle(stage)
    return row((x + 386, y), 3, *SEAT, 8)


def draw(canvas: Canvas) -> None:
    x, y = middle(canvas.box)
    canvas.art(_planks(), (x, y + 16))


def draw_seat(
    canvas: Canvas, spot: Hotspot, picture: Art, name: str, at: Point | None = None
) -> None:
    """`at` is where the seat's face is, while it hops."""
    box = pressable(canvas, spot)
    x, y = at or spot.box.center
    centre = x, y - spot.box.centery + box.top + FACE / 2
    is_face = picture.width > 100
    canvas.panel(around(centre, FACE), CREAM if is_face else SAND, FACE / 2)
    canvas.art(picture, centre, FACE * (0.84 if is_face else 0.68))
    if fonts.width(name, SMALL) > box.w - 6:  # a double name then wraps at its hyphen
        name = name.replace("-", "- ")
    canvas.text(name, FRect(box.left + 3, spot.box.bottom - 43, box.w - 6, 41), 22)


@cache
def _planks() -> Art:
    """A back rest behind the faces, and a pale front on which names can be read."""

    def plank(x: float, y: float, width: float, height: float, fill: str) -> str:
        return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="9" fill="{fill}"/>'

    posts = 14, 762, WIDTH - 36
    wood = "".join(plank(x, 3, 22, 174, "#c99a5e") for x in posts)
    wood += "".join(plank(4, y, WIDTH - 8, 24, "#e3bd84") for y in (14, 48))
    wood += plank(8, 88, WIDTH - 16, 30, "#d9ad70") + plank(2, 106, WIDTH - 4, 50, "#f6e2b8")
    nails = "".join(f'<circle cx="{x + 11}" cy="{y}" r="3"/>' for x in posts for y in (26, 60))
    shapes = f'<g stroke="#9a6b3c" stroke-width="3">{wood}</g><g fill="#9a6b3c">{nails}</g>'
    return Art(shapes, WIDTH, 180)
