"""One frame, as a list of what is where. Scenes fill it; the painter turns it into pixels.

Lengths are in points. The stage is at least STAGE points large, and stretches one way to fill
the window, so one point is one pixel in a 1366×700 window.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeVarTuple

from pygame import FRect

from common.players import Spoken
from common.ui.motion import Point, hump
from common.ui.paint import art, clear_view
from common.ui.paint.art import Art
from common.ui.palette import CREAM, INK, SHADE
from common.ui.text import fonts

STAGE = (1200, 700)
BAND = 0.11
"""Subtitles lie below the stage, on a band of this share of its height."""

Place = tuple[float, ...]
"""A box's four numbers which, unlike the box, can be a key."""
Facts = TypeVarTuple("Facts")


class Line(NamedTuple):
    text: str
    size: int
    colour: str


class Backdrop(NamedTuple):
    art: Art


class Veil(NamedTuple):
    """Dims everything below it."""

    colour: str


class Sprite(NamedTuple):
    source: Art | Line | Backdrop | Veil
    centre: Point
    width: float = 0
    """The width at which the source is rasterised; the rest is done to those pixels."""
    angle: float = 0
    stretch: Point = (1, 1)
    alpha: float = 1
    solid: float = 0
    """If given: this far inside its edges it hides all that lies under it."""
    flat: str = ""
    """If given: that solid part is all of this colour, so it is filled, which is quicker."""
    corner: float = 0
    """If given: nothing changes between its corners of this size, so only those are rasterised."""


class Lettering(NamedTuple):
    text: str
    box: FRect
    size: int
    colour: str
    cut: bool


@dataclass(frozen=True)
class Hotspot:
    """Something to click, or to reach with the keyboard."""

    name: str
    box: FRect
    act: Callable[[], object]
    radius: float = 20
    hold: float = 0
    """For how many seconds it must be held down."""
    sound: str = "click"
    says: tuple[Spoken, ...] | None = None
    """What is said of it to a child who explores. By default that follows from its name."""
    release: Callable[[], object] | None = None
    """For a button that works for as long as it is down."""
    toy: bool = False
    """A toy gives way to any button, and answers both halves of a double-click."""
    reach: bool | None = None
    """Whether the ring visits it. By default it visits all but toys."""


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def row(centre: Point, count: int, width: float, height: float, gap: float) -> list[FRect]:
    """Equal boxes side by side."""
    left = centre[0] - (count - 1) * (width + gap) / 2
    return [around((left + i * (width + gap), centre[1]), width, height) for i in range(count)]


def scale_for(pixels: tuple[int, int]) -> float:
    """Pixels to a point, in a window of this size."""
    return max(0.05, min(pixels[0] / STAGE[0], pixels[1] / STAGE[1]))


class Canvas:
    def __init__(
        self, size: Point, now: float, hover: str = "", calm: bool = False, clear: bool = False
    ) -> None:
        self.box = FRect((0, 0), size)
        self.now = now
        self.hover = hover
        self.calm = calm
        """Reduced motion: pieces still travel, but nothing bounces, shakes or spins."""
        self.clear = clear
        """The clear view: plain grounds, stronger outlines and larger lettering."""
        self.sprites: list[Sprite] = []
        self.lettering: list[Lettering] = []
        self.hotspots: list[Hotspot] = []
        self.typing_in: FRect | None = None
        """Where an input method should show its choices."""
        self.stale_at = inf
        """When this frame stops being true by itself. Until then nothing needs drawing."""

    def progress(self, start: float, seconds: float) -> float:
        """How far an animation is, from 0 to 1. Asking is what keeps frames coming."""
        if self.now >= start + seconds:
            return 1
        self.stale_at = min(self.stale_at, max(start, self.now))
        return 0 if self.now <= start else (self.now - start) / seconds

    def passed(self, moment: float) -> bool:
        return self.progress(moment, 0) == 1

    def bounce(self, start: float, seconds: float, times: int = 1) -> float:
        """A decorative up and down between 0 and 1."""
        return 0 if self.calm else hump(self.progress(start, seconds) * times % 1)

    def backdrop(self, name: str) -> None:
        ground = clear_view.plain(name) if self.clear else art.load(name)
        self.sprites.append(Sprite(Backdrop(ground), self.box.center))

    def veil(self, colour: str = SHADE) -> None:
        self.sprites.append(Sprite(Veil(colour), self.box.center))

    def art(
        self,
        drawing: Art | str,
        centre: Point,
        width: float | None = None,
        *,
        angle: float = 0,
        stretch: Point = (1, 1),
        alpha: float = 1,
    ) -> None:
        source = art.load(drawing) if isinstance(drawing, str) else drawing
        if self.clear:
            if drawing in clear_view.SCENERY:
                return
            source = clear_view.bold(source)
        if alpha > 0:
            self.sprites.append(
                Sprite(source, centre, width or source.width, angle, stretch, alpha)
            )

    def outline(self, name: str, centre: Point, width: float) -> None:
        """In the clear view, a piece that has faded keeps its outline."""
        if self.clear:
            self.art(clear_view.outline(art.load(name)), centre, width)

    def panel(
        self,
        box: FRect,
        fill: str = CREAM,
        radius: float = 20,
        rim: str | None = None,
        raised: bool = True,
    ) -> None:
        self.sprites.append(_panel(tuple(box), fill, radius, rim, raised, self.clear))

    def still(self, draw: "Callable[[Canvas, *Facts], None]", *facts: *Facts) -> None:
        """For a part that depends on these facts alone: it is worked out only once."""
        part = _drawn(draw, self.clear, *facts)
        self.sprites += part.sprites
        self.lettering += part.lettering

    def letter_size(self, size: int) -> int:
        return clear_view.larger(size) if self.clear else size

    def text(
        self, text: str, box: FRect, size: int, colour: str = INK, *, left: bool = False
    ) -> FRect:
        """Write inside the box, wrapping and shrinking as needed. Returns the room taken."""
        self.still(_text, text, tuple(box), self.letter_size(size), colour, left)
        return self.lettering[-1].box.copy()


@lru_cache(512)
def _drawn(draw: Callable[..., None], clear: bool, *facts: object) -> Canvas:
    part = Canvas(STAGE, 0, clear=clear)
    draw(part, *facts)
    return part


@lru_cache(256)
def _panel(
    place: Place, fill: str, radius: float, rim: str | None, raised: bool, clear: bool
) -> Sprite:
    box = FRect(place)
    board = art.panel(round(box.w), round(box.h), fill, radius, rim, raised)
    board = clear_view.bold(board) if clear else board
    bend = min(radius, box.w / 2, box.h / 2)
    edge = art.PANEL_RIM if rim else art.PANEL_OUTLINE
    solid = art.PANEL_MARGIN + edge + 0.3 * max(2, bend - edge) + 2
    corner, opaque = art.PANEL_MARGIN + max(bend, 12) + 2, len(fill) <= len("#rrggbb")
    return Sprite(board, box.center, board.width, solid=solid * opaque, flat=fill, corner=corner)


def _text(canvas: Canvas, text: str, place: Place, size: int, colour: str, left: bool) -> None:
    box = FRect(place)
    fitted = fonts.fit(text, round(box.w), round(box.h), size)
    step = fitted.size * fonts.LEADING
    widths = [fonts.width(line, fitted.size) for line in fitted.lines]
    taken = around(box.center, max(widths), step * len(widths))
    if left:
        taken.left = box.left
    for i, (line, width) in enumerate(zip(fitted.lines, widths, strict=True)):
        centre = box.left + width / 2 if left else box.centerx, taken.top + (i + 0.5) * step
        if line.strip():
            canvas.sprites.append(Sprite(Line(line, fitted.size, colour), centre))
    canvas.lettering.append(Lettering(text, taken, fitted.size, colour, fitted.cut))
