"""Draws the tokens in the bank, and those on their way to or from a player."""

from typing import TYPE_CHECKING

from common.api import PRIZE, Canvas, art, between, ease, face, hump
from hamster.table.layout import Layout

if TYPE_CHECKING:
    from hamster.table.view import View

IN_THE_BANK = 34
TOKEN_WAIT = 0.35
TOKEN_FLIGHT = 0.7
PAYING = 1.1


def _chest(canvas: Canvas, layout: Layout, stock: int) -> None:
    canvas.art("bank", layout.stock.center, layout.stock.w)
    for index in reversed(range(stock)):
        canvas.art("token", layout.token(index), IN_THE_BANK)


def draw_bank(view: "View") -> None:
    x, y = view.layout.stock.midbottom
    view.canvas.still(_chest, view.layout, (view.match.state if view.paying else view.before).stock)
    view.canvas.art(face(view.players[view.match.setup.leader]), (x, y - 34), 34)


def draw_flying(view: "View") -> None:
    if not view.verdict:
        return
    canvas, layout, scores = view.canvas, view.layout, view.before.piles.scores
    flies = 0 < view.paying < 1 and view.match.state.stock < view.before.stock
    for seat in (view.verdict.scorers or [None]) if flies else ():
        start = layout.token(view.before.stock - 1)
        away = (start[0], -PRIZE)  # missed, when taking turns
        end = away if seat is None else layout.parts[seat].token(scores[seat])
        (x, y), grown = between(start, end, ease(view.paying)), 0.4 + 0.6 * hump(view.paying)
        canvas.art("token", (x, y), PRIZE * 2, stretch=(grown, grown))
    t = canvas.progress(view.closed + TOKEN_WAIT, PAYING)
    for seat in view.verdict.paid if 0 < t < 1 else ():  # held up for all to see, and gone
        x, y = layout.parts[seat].token(scores[seat] - 1)
        up, fall = ease(min(1, t / 0.3)), max(0, (t - 0.65) / 0.35) ** 2
        spot = x + 60 * fall, y - 56 * up + (canvas.box.bottom + 160 - y) * fall
        grown = 0.35 + 0.65 * up
        canvas.art("token", spot, PRIZE * 2, stretch=(grown, grown))
        canvas.art(art.icon("no"), (spot[0] + 30, spot[1] - 30), 40, alpha=up)
