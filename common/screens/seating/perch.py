"""The perch, on which those who play stand large."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from common.players import PIECES, Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import CREAM, INK
from common.ui.parts.birds import rider
from common.ui.parts.figure import standing

WIDEST = 1366
ASIDE = 236
TALL, NAME = 270, 46
"""The heights of a figure, and of the name below its feet."""
ROOMY = 4
"""Up to so many places, a free one takes no size from the players."""
PALE = 0.7


def aside(stage: FRect) -> FRect:
    right = stage.centerx + min(stage.w, WIDEST) / 2
    return FRect(right - ASIDE, stage.centery - 256, ASIDE - 22, 414)


def _span(stage: FRect) -> FRect:
    width = min(stage.w, WIDEST)
    return FRect(stage.centerx - width / 2 + 28, stage.centery - 250, width - ASIDE - 44, TALL)


def places(stage: FRect, players: int, seats: range) -> list[FRect]:
    """A box for each player's figure and name, and then for each free place that is shown."""
    span = _span(stage)
    count = max(players, min(max(2, players + 1), ROOMY, seats[-1]))
    width = min(300, (span.w - 24) / count)
    return row((span.centerx, span.centery + NAME / 2), count, width - 4, TALL + NAME, 4)


def draw(canvas: Canvas, players: Sequence[Player], seats: range, riding: bool) -> list[FRect]:
    """Draw the perch with its free places, and return all the places."""
    span, boxes = _span(canvas.box), places(canvas.box, len(players), seats)
    canvas.art(_pole(round(span.w)), (span.centerx, span.bottom + 46))
    colours = (c for c in PIECES if c not in {player.chicken for player in players})
    for box, colour in zip(boxes[len(players) :], colours, strict=False):
        nobody = rider(Player(chicken=colour), (), "asleep") if riding else art.load("seat/nobody")
        _stand(canvas, nobody, box, 0.28 if riding else 1)
    return boxes


def draw_figure(canvas: Canvas, player: Player, place: FRect, riding: bool, pale: bool) -> None:
    """A pale figure is expected, but has not sat down yet."""
    if riding:
        figure = rider(player, None, "calm" if pale else "happy")
    else:
        figure = standing(player, "" if pale else "glad")
    _stand(canvas, figure, place, PALE if pale and not canvas.clear else 1)


def draw_name(canvas: Canvas, name: str, place: FRect, badge: Art | None) -> None:
    board = around((place.centerx, place.bottom - 21), min(190, place.w - 4), 42)
    canvas.panel(board, CREAM, 14)
    canvas.text(name, board.inflate(-14, -4), 26)
    if badge:
        centre = board.right - 20, board.top - 28
        canvas.panel(around(centre, 48), radius=24, raised=False)
        canvas.art(badge, centre, 36)


def _stand(canvas: Canvas, figure: Art, place: FRect, alpha: float) -> None:
    """Figures have empty margins, so they may be wider than their place."""
    width = min(place.w * 1.2, (TALL + 16) * figure.width / figure.height)
    height = width * figure.height / figure.width
    feet = place.bottom - NAME + height * 0.035
    canvas.art(figure, (place.centerx, feet - height / 2), width, alpha=alpha)


@lru_cache(4)
def _pole(width: int) -> Art:
    """A branch lashed to two posts. It is scenery, so its outline is soft."""
    post = art.load("seat/post")
    posts = "".join(art.moved(post.shapes, f"translate({x} 0)") for x in (6, width - 76))
    grain = "".join(f"M{x} {19 + x % 7}q22 -3 {40 + x % 30} 0" for x in range(90, width - 140, 113))
    pole = (
        f'<rect x="2" y="8" width="{width - 4}" height="24" rx="12" fill="#c9904f" '
        f'stroke="{INK}" stroke-opacity=".7" stroke-width="3"/>'
        f'<g fill="none" stroke-linecap="round" stroke-width="2.5">'
        f'<path d="{grain}" stroke="#a56f35"/><path d="M18 14H{width - 18}" stroke="#e6b877"/></g>'
    )
    return Art(pole + posts, width, 112)
