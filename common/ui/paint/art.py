"""Drawings as SVG text: loaded from files, stacked, or made to measure. Nothing here is pixels."""

from functools import cache, lru_cache
from math import cos, hypot, sin, tau
from typing import NamedTuple

from common.about import ASSETS, asset
from common.players import DUCKS
from common.ui.palette import CREAM, GOLD, INK, LEAF

TAIL_ANGLES = (-28, -51, -5, -74, -40, 14)
PANEL_MARGIN = 8
"""Room round a panel for its outline and shadow."""
PANEL_OUTLINE = 3
PANEL_RIM = 10


class Art(NamedTuple):
    shapes: str
    width: float
    height: float


@cache
def load(name: str) -> Art:
    head, _, rest = asset(ASSETS / "art", name, ".svg").read_text("utf-8").partition(">")
    _, _, width, height = head.partition('viewBox="')[2].partition('"')[0].split()
    return Art(rest.rpartition("</svg>")[0], float(width), float(height))


def icon(name: str) -> Art:
    return load(f"icon/{name}")


def moved(shapes: str, transform: str) -> str:
    return f'<g transform="{transform}">{shapes}</g>'


def _face(colour: str, mood: str) -> str:
    return load(f"chicken/{'duck' if colour in DUCKS else 'face'}-{mood}").shapes


@lru_cache(256)
def chicken(colour: str, tail: tuple[str, ...] | None = None, mood: str = "calm") -> Art:
    """A chicken facing right, with feathers of these colours (by default, its own)."""
    feathers = sorted(zip(TAIL_ANGLES, (colour,) if tail is None else tail, strict=False))
    layers = [
        moved(
            load(f"feather/{feather}").shapes,
            f"translate(56 82) rotate({angle}) scale(.54) translate(-60 -114)",
        )
        for angle, feather in feathers
    ]
    body = load(f"chicken/{colour}")
    wing = load(f"chicken/wing-{colour}").shapes
    layers += [body.shapes, wing, _face(colour, mood)]
    return body._replace(shapes="".join(layers))


@cache
def plain_chicken(colour: str, mood: str = "calm") -> Art:
    """Without its colour's shape, for where that shape means something else."""
    body = load(f"chicken/{colour}")
    return body._replace(shapes=body.shapes + _face(colour, mood))


@lru_cache(128)
def inlaid(base: Art, inlay: Art, x: float, y: float, width: float) -> Art:
    """`base` with a smaller drawing on it, centred on (x, y)."""
    scale = width / inlay.width
    place = f"translate({x - width / 2} {y - inlay.height * scale / 2}) scale({scale})"
    return base._replace(shapes=base.shapes + moved(inlay.shapes, place))


@lru_cache(128)
def turned(art: Art, degrees: float) -> Art:
    """Turned clockwise before it is rasterised, so that it stays sharp. The result is a square."""
    side = hypot(art.width, art.height)
    centre = f"translate({side / 2} {side / 2})"
    turn = f"{centre} rotate({degrees}) translate({-art.width / 2} {-art.height / 2})"
    return Art(moved(art.shapes, turn), side, side)


@lru_cache(512)
def panel(
    width: float,
    height: float,
    fill: str = CREAM,
    radius: float = 20,
    rim: str | None = None,
    raised: bool = True,
) -> Art:
    """A rounded board. A `rim` is a broad painted edge inside the outline."""

    def board(inset: float, paint: str, drop: float = 0) -> str:
        corner = max(2, min(radius, width / 2, height / 2) - inset)
        return (
            f'<rect x="{PANEL_MARGIN + inset}" y="{PANEL_MARGIN + inset + drop}" rx="{corner}" '
            f'width="{width - 2 * inset}" height="{height - 2 * inset}" {paint}/>'
        )

    shapes = board(0, f'fill="{INK}" fill-opacity=".28"', 5) if raised else ""
    outline = f'stroke="{INK}" stroke-width="{PANEL_OUTLINE}"'
    shapes += board(PANEL_OUTLINE / 2, f'fill="{rim or fill}" {outline}')
    if rim:
        shapes += board(PANEL_RIM, f'fill="{fill}"')
    return Art(shapes, width + 2 * PANEL_MARGIN, height + 2 * PANEL_MARGIN)


@lru_cache(64)
def ring(width: float, height: float, radius: float, colour: str = GOLD) -> Art:
    """An outline, bright on dark, that shows on any ground."""
    corner = min(radius, width / 2, height / 2)
    shape = (
        f'<rect x="{PANEL_MARGIN}" y="{PANEL_MARGIN}" width="{width}" height="{height}" '
        f'rx="{corner}" fill="none"'
    )
    shapes = (
        f'{shape} stroke="{INK}" stroke-width="9"/>{shape} stroke="{colour}" stroke-width="4"/>'
    )
    return Art(shapes, width + 2 * PANEL_MARGIN, height + 2 * PANEL_MARGIN)


@lru_cache(32)
def dot(colour: str, opacity: float = 1) -> Art:
    return Art(f'<circle cx="10" cy="10" r="10" fill="{colour}" fill-opacity="{opacity}"/>', 20, 20)


@cache
def burst(colour: str = GOLD, points: int = 14) -> Art:
    """A sunburst, to lie under whatever everyone should look at."""
    corners = " ".join(
        f"{60 + reach * sin(angle):.1f},{60 - reach * cos(angle):.1f}"
        for i in range(2 * points)
        for angle, reach in [(tau * i / (2 * points), 49 if i % 2 else 58)]
    )
    paint = f'fill="{colour}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"'
    return Art(f'<polygon points="{corners}" {paint}/>', 120, 120)


@lru_cache(32)
def dial(share: float) -> Art:
    """A ring that fills clockwise."""
    x, y = 50 + 40 * sin(tau * share), 50 - 40 * cos(tau * share)
    arc = f'<path d="M50 10A40 40 0 {int(share > 0.5)} 1 {x:.2f} {y:.2f}" stroke-linecap="round"'
    circle = '<circle cx="50" cy="50" r="40"'
    strokes = (circle, INK, 18), (circle, CREAM, 12), (arc, LEAF, 12)
    shapes = (f'{s} fill="none" stroke="{c}" stroke-width="{w}"/>' for s, c, w in strokes)
    return Art("".join(shapes), 100, 100)


def collage(width: float, height: float, *pieces: tuple[Art | str, float, float, float]) -> Art:
    """Drawings put together, each with its centre and width."""
    whole = Art("", width, height)
    for piece, x, y, size in pieces:
        whole = inlaid(whole, load(piece) if isinstance(piece, str) else piece, x, y, size)
    return whole
