"""A dropping in its owner's colour, with its owner's shape on its tummy."""

from functools import cache

from common.api import PAINT, WHITE, Art, art

MOODS = ("calm", "cheeky", "giggling")
"""Those that are seen on the track."""


@cache
def painted(name: str, colour: str) -> Art:
    """The files are drawn in red."""
    red, paint = art.load(f"dropping/{name}"), WHITE if colour == "white" else PAINT[colour]
    return red._replace(shapes=red.shapes.replace(PAINT["red"], paint))


@cache
def dropping(colour: str, mood: str = "calm") -> Art:
    mark = art.load(f"chicken/wing-{colour}").shapes
    return art.collage(
        100,
        100,
        (painted("swirl", colour), 50, 50, 100),
        (Art(f'<g transform="translate(-57 -80.5)">{mark}</g>', 30, 30), 50, 82, 22),
        (f"dropping/face-{mood}", 50, 50, 100),
    )


@cache
def splat(colour: str) -> Art:
    """Flat, and delighted."""
    return art.inlaid(painted("splat", colour), art.load("dropping/face-giggling"), 80, 50, 100)


@cache
def squashed(drawing: Art, high: float) -> Art:
    """As much wider as it is lower, on the same spot of ground."""
    wide, (w, h) = high**-0.6, drawing[1:]
    change = f"translate({w} {h * 1.5}) scale({wide} {high}) translate({-w / 2} {-h})"
    return Art(f'<g transform="{change}">{drawing.shapes}</g>', 2 * w, 2 * h)


@cache
def where_to(colour: str) -> Art:
    down = art.turned(art.icon("next"), 90)
    pieces = ("egg", 70, 112, 44), (down, 70, 80, 40), (dropping(colour, "cheeky"), 70, 34, 72)
    return art.collage(140, 140, *pieces)
