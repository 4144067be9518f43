"""Draws the coop: tiles face down, turning, held up, or lit by the chick's lantern."""

from collections.abc import Sequence
from functools import cache
from math import cos, inf, pi
from typing import NamedTuple

from pygame import FRect

from common.api import SAND, WOOD, Art, Canvas, Clip, Point, Spoken, around, art, mix
from jakkiebak.coop import COOP_ROWS
from jakkiebak.rules import PICTURES, Flip
from jakkiebak.table.layout import Layout

TURN_OVER = 0.22
ZOOM = {True: 1.12, False: 1.45}
"""A wrong tile is held up for everyone to learn; a right one must not hide the next."""
LIGHT = "#fff27a"
HEAD_START = 0.025
"""Seconds. Without it the first frame after a click shows the tile as it was."""


def house(tile: int) -> str:
    """Return the spoken name of a tile's place."""
    return f"number.{tile + 1}"


def row_and_house(tile: int, tiles: int) -> tuple[Spoken, ...]:
    rows = [row for row, houses in enumerate(COOP_ROWS[tiles], 1) for _ in range(houses)]
    return f"row.{rows[tile]}", house(tile)


def picture(number: int) -> Art:
    return art.load(f"picture/{PICTURES[number]}")


def tile_face(number: int) -> Art:
    return art.inlaid(art.load("tile-face"), picture(number), 50, 47.5, 68)


@cache
def glow() -> Art:
    """Lamplight in a tile's own shape, fading outwards. The tile is the middle 100 of its 130."""
    shape = "M83.9 17 110.7 43.8V86.2L83.9 113H46.1L19.3 86.2V43.8L46.1 17z"
    rings = (
        f'<path d="{shape}" fill="{LIGHT}" stroke="{LIGHT}" stroke-linejoin="round" '
        f'stroke-width="{width}" stroke-opacity="{opacity}"/>'
        for width, opacity in ((30, 0.14), (23, 0.2), (16, 0.35), (9, 1))
    )
    return Art("".join(rings), 130, 130)


@cache
def shade(width: float, height: float, colour: str, opacity: float) -> Art:
    box = f'width="{width}" height="{height}" rx="44"'
    return Art(f'<rect {box} fill="{colour}" fill-opacity="{opacity}"/>', width, height)


class OpenTile(NamedTuple):
    picture: int
    closes: float
    """When it is turned back."""


class Tiles:
    def __init__(
        self, canvas: Canvas, layout: Layout, clips: Sequence[Clip], lit: Sequence[int]
    ) -> None:
        self.canvas, self.layout, self.clips, self.lit = canvas, layout, clips, lit
        self.open: dict[int, OpenTile] = {}
        """The tiles that stay face up."""
        self.away: set[int] = set()
        """The tiles that a twist has picked up, and draws itself."""

    def prefetch(self, lantern: bool) -> None:
        if lantern:
            self._lantern([0])
        for number in range(len(PICTURES)):
            for zoom in 1, *ZOOM.values():
                self.canvas.art(tile_face(number), (0, 0), self.layout.tiles[0].w * zoom)

    def draw(self, shut: bool = False) -> None:
        """While the coop is shut nothing in it asks to be looked at."""
        if shut:
            for box in self.layout.tiles:
                self.canvas.art("tile-back", box.center, box.w)
            self._shade(SAND, 0.6)
            for box in self.layout.tiles:
                self.canvas.outline("tile-back", box.center, box.w)
            return
        if self.lit:
            self._lantern(self.lit)
        latest = {flip.tile: clip for clip in self.clips if (flip := clip.event(Flip))}
        # One that still lies flat stays among the rest, or all that it rose over is repainted.
        turning = {t: clip for t, clip in latest.items() if self._up(clip) and t not in self.away}
        for tile, box in enumerate(self.layout.tiles):
            if tile in self.away:
                continue
            if tile in self.open and tile not in turning:
                self._open_tile(tile, box)
            elif tile not in turning:
                self._tile_back(tile, box)
        for tile, clip in turning.items():
            self._turning_tile(clip, self.layout.tiles[tile])

    def _up(self, clip: Clip) -> float:
        progress = self.canvas.progress
        return progress(clip["turned"] - HEAD_START, TURN_OVER) - progress(
            clip["closes"], TURN_OVER
        )

    def _lantern(self, lit: Sequence[int]) -> None:
        self._shade(WOOD, 0.55)
        for box in (self.layout.tiles[tile] for tile in lit):
            self.canvas.art(glow(), box.center, box.w * 1.3)
        self.canvas.art("friend/lantern", self.layout.lantern.center, self.layout.lantern.w)

    def _shade(self, colour: str, opacity: float) -> None:
        floor = self.layout.coop.inflate(16, 16)
        self.canvas.art(shade(*floor.size, colour, opacity), floor.center)

    def _open_tile(self, tile: int, box: FRect) -> None:
        canvas, (number, closes) = self.canvas, self.open[tile]
        down = 0 if closes == inf else canvas.progress(closes, TURN_OVER)
        side = tile_face(number) if down < 0.5 else art.load("tile-back")
        if down == 1:
            self._tile_back(tile, box)
        else:
            canvas.art(side, box.center, box.w, stretch=(abs(cos(pi * down)), 1))
        if not down:
            self._verdict(box.scale_by(0.7).topright, False, 36)

    def _verdict(self, at: Point, right: bool, size: float) -> None:
        self.canvas.panel(around(at, size), radius=size / 2, raised=False)
        self.canvas.art(art.icon("yes" if right else "no"), at, round(0.72 * size))

    def _tile_back(self, tile: int, box: FRect) -> None:
        lift = 4 if self.canvas.hover == f"tile-{tile}" else 0
        if self.lit and tile not in self.lit:
            self.canvas.art("tile-back", box.center, box.w, alpha=0.35)
            self.canvas.outline("tile-back", box.center, box.w)
        else:
            self.canvas.art("tile-back", (box.centerx, box.centery - lift), box.w)

    def _turning_tile(self, clip: Clip, box: FRect) -> None:
        canvas, up = self.canvas, self._up(clip)
        across, face = abs(cos(pi * up)), tile_face(clip.events[0].picture)
        zoom = ZOOM[clip.events[0].right]
        stays = clip.events[0].tile in self.open and not clip.events[0].right
        if stays and canvas.passed(clip["closes"]):  # it is laid down as it is
            grown = mix(1, zoom, up) / zoom
            canvas.art(face, box.center, box.w * zoom, stretch=(grown, grown))
        elif up < 0.5:
            grown = mix(1, zoom, up)
            canvas.art("tile-back", box.center, box.w, stretch=(across * grown, grown))
        else:
            grown = mix(1, zoom, up) / zoom
            canvas.art(face, box.center, box.w * zoom, stretch=(across * grown, grown))
        if up == 1:
            self._verdict(box.scale_by(zoom * 0.84).topright, clip.events[0].right, 46)
