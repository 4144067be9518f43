"""One game as a picture for the album: its place and way, who played, and who won."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from common.app.album import Entry
from common.ui.paint import art, clear_view
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Place, around, row
from common.ui.palette import INK
from common.ui.parts.faces import CROWN, face
from common.ui.parts.figure import standing
from common.ui.parts.stars import draw_score

WAY = 180
"""The width of the way's picture."""
ABREAST = 4
"""More figures than this stand in two rows."""


@lru_cache(16)
def _ground(place: Art, width: float, height: float) -> Art:
    """Return a band of a place, made small and framed."""
    scale = width / place.width
    shapes = art.moved(
        place.shapes, f"translate(0 {(height - place.height * scale) / 3}) scale({scale})"
    )
    frame = f'<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="5"/>'
    return Art(shapes + frame, width, height)


def snapshot(canvas: Canvas, place: Place, entry: Entry) -> None:
    box = FRect(place)
    ground = clear_view.plain(entry.place) if canvas.clear else art.load(entry.place)
    canvas.art(_ground(ground, box.w, box.h), box.center)
    x = box.left + 10 + WAY / 2
    if entry.stage:
        badge = around((x, box.centery - 14), 128)
        canvas.panel(badge, radius=64)
        canvas.art(art.icon("map"), (x, badge.centery - 22), 64)
        canvas.text(str(entry.stage), around((x, badge.centery + 28), 70, 40), 30)
        draw_score(canvas, around((x, badge.bottom + 12), 150, 50), entry.stars)
    else:
        canvas.art(f"way/{entry.way}", (x, box.centery), WAY)
    cast: list[int | None] = [*([None] if entry.rival else []), *range(len(entry.players))]
    half = (len(cast) + 1) // 2
    lines = [cast] if len(cast) <= ABREAST else [cast[:half], cast[half:]]
    room, height = box.w - WAY - 30, (box.h - 10) / len(lines)
    for rank, line in enumerate(lines):
        centre = box.right - 12 - room / 2, box.top + 4 + height * (rank + 0.5)
        cells = row(centre, len(line), room / len(lines[0]), height, 0)
        for seat, cell in zip(line, cells, strict=True):
            _draw_figure(canvas, entry, seat, cell)


def _draw_figure(canvas: Canvas, entry: Entry, seat: int | None, cell: FRect) -> None:
    """Draw a seat's player, or with no seat the rival. Whoever won is on a bale."""
    won = entry.lost if seat is None else seat in entry.winners
    size, feet = min(cell.w * 1.12, cell.h * 0.72), cell.bottom
    if seat is None:
        figure, size = art.load(entry.rival), min(size, cell.w)
    elif won:
        figure = standing(replace(entry.players[seat], hat=CROWN), "glad")
    else:
        figure = standing(entry.players[seat], "sad" if entry.lost else "")
    if won:
        bale = min(size, cell.w) * 0.86
        canvas.art("podium", (cell.centerx, feet - bale * 0.24), bale)
        feet -= bale * 0.32
    canvas.art(figure, (cell.centerx, feet - size * figure.height / figure.width / 2), size)
    earlier = [change.left for change in entry.handovers if change.seat == seat]
    earlier = earlier[:1] + earlier[1:][-2:]  # who began in this seat, and who came last
    places = row((cell.centerx, cell.bottom - 14), len(earlier), cell.w / 3, 28, 0)
    for left, spot in zip(earlier, places, strict=True):
        canvas.art(face(left), spot.center, 32)
