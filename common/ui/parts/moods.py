"""One drawing for each animal, with other eyes and another mouth for each mood.

A drawing marks its own eyes and mouth with a class. `faces.json` says where the others go.
"""

import json
import re
from functools import cache
from typing import NamedTuple

from common.about import ASSETS
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.palette import INK, WHITE

MOODS = ("glad", "startled", "sleepy", "sad")


class Anchors(NamedTuple):
    eye: tuple[float, float, float]
    """The centre and width of the left one. The right one is its mirror image."""
    brim: float
    """How far down a hat comes."""
    mouth: tuple[float, float, float] | None = None
    beak: bool = False
    patches: bool = False
    """Dark fur round the eyes, on which ink would not show."""


@cache
def anchors(name: str) -> Anchors:
    return Anchors(**json.loads((ASSETS / "art" / "faces.json").read_text("utf-8"))[name])


@cache
def in_mood(name: str, mood: str) -> Art:
    base = art.load(name)
    if mood not in MOODS:
        return base
    at = anchors(name)
    eye = art.load(f"mood/eye-{mood}")
    if at.patches:
        eye = _on_dark(eye, mood)
    left = art.collage(base.width, base.height, (eye, *at.eye)).shapes
    right = f'<g transform="matrix(-1 0 0 1 {base.width} 0)">{left}</g>'
    shapes = _swapped(base.shapes, "eye", left + right)
    if at.mouth:
        mouth = f"mood/{'beak' if at.beak else 'mouth'}-{mood}"
        shapes = _swapped(shapes, "mouth", art.collage(0, 0, (mouth, *at.mouth)).shapes)
    return base._replace(shapes=shapes)


def _on_dark(eye: Art, mood: str) -> Art:
    return eye._replace(
        shapes=eye.shapes
        if mood == "startled"
        else eye.shapes.replace(f'stroke="{INK}"', f'stroke="{WHITE}"').replace(
            f'fill="{INK}" stroke="none"', f'fill="{INK}" stroke-width="1.6"'
        )
    )


def _swapped(shapes: str, part: str, new: str) -> str:
    """The new part takes the place of the old one's last shape, so glasses stay in front."""
    *before, after = re.split(rf'<\w+ class="{part}"[^>]*/>', shapes)
    return "".join(before) + new + after
