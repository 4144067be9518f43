"""The clear view. Each change makes another drawing, so no cache can serve the wrong look."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.palette import INK

DARKEST = "#140b05"
BROADER = 0.45
MOST_ADDED = 1.6
"""A drawing has only so much room between its outline and its edge."""
PLAIN = "#dcefc8"
GROUNDS = {
    "place/meadow": "#d9f1f4",
    "place/burrow": "#ecd9bb",
    "place/night": "#1c2562",
}
SKIES = {"place/garden": 320, "place/lane": 570}
"""Where things fly as well as stand, the horizon stays."""
SCENERY = ("place/patch",)
TAG = re.compile(r"<(/?)(\w+)([^>]*?)(/?)>")
STROKE = re.compile(r' (stroke|stroke-width)="([^"]*)"')
FILL = re.compile(r' fill="[^"]*"')


def larger(size: int) -> int:
    """Of lettering. Headings gain less, as they have less need and less room."""
    return size + min(7, round(size * 0.3))


@cache
def plain(place: str) -> Art:
    _, width, height = art.load(place)
    bands = [(height, GROUNDS.get(place, PLAIN))]
    if place in SKIES:
        bands.append((SKIES[place], GROUNDS["place/meadow"]))
    shapes = (f'<rect width="{width}" height="{foot}" fill="{paint}"/>' for foot, paint in bands)
    return Art("".join(shapes), width, height)


@lru_cache(1024)
def bold(drawing: Art) -> Art:
    """Return the drawing with darker and broader outlines."""
    return _restyled(drawing, lambda rest, ink, width: _inked(rest, width) if ink else None)


@lru_cache(16)
def outline(drawing: Art) -> Art:
    """Only its dark lines, which keep a faded piece in sight."""

    def line(rest: str, ink: bool, width: float) -> str:
        paint = INK if ink else "none"
        return f'{FILL.sub("", rest)} fill="none" stroke="{paint}" stroke-width="{width}"'

    return _restyled(drawing, line)


def _inked(rest: str, width: float) -> str:
    broad = width + min(MOST_ADDED, width * BROADER)
    return f'{rest} stroke="{DARKEST}" stroke-width="{broad:.2f}"'


def _restyled(drawing: Art, style: Callable[[str, bool, float], str | None]) -> Art:
    """`style` gets a shape's other attributes, whether its stroke is ink, and how broad it is."""
    groups = [{"stroke": "none", "stroke-width": "1"}]

    def restyle(tag: re.Match[str]) -> str:
        closing, name, attributes, empty = tag.groups()
        stroke = groups[-1] | dict(STROKE.findall(attributes))
        if closing:
            groups.pop()
        elif not empty:
            groups.append(stroke)
        else:
            ink = stroke["stroke"].lower() == INK
            if new := style(STROKE.sub("", attributes), ink, float(stroke["stroke-width"])):
                return f"<{name}{new}/>"
        return tag[0]

    return drawing._replace(shapes=TAG.sub(restyle, drawing.shapes))
