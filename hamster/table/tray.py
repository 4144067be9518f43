"""Draws the dice: waiting, tumbling, settled, and showing why a hamster was the right one."""

from itertools import product
from math import inf, pi, sin

from common.ui.motion import Point, between, ease, ease_out
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas
from common.ui.palette import INK, WOOD
from hamster.rules import COLOURS, DICE, all_differ
from hamster.table.layout import DIE, Layout
from hamster.table.round import Round

TILTS = (-7, 4, 9)
TUMBLING_DIE = 0.9 * DIE
HEIGHTS = 4
"""A bouncing die is drawn in this many sizes: to turn and stretch it in each frame is slow."""
DIE_BURST = 166
THROW = 0.7
"""The dice have bounced across the table before the shortest tumble is over."""
MAKING_ROOM = 0.3
SHADOW = art.dot(INK, 0.22)
GAP = Art(
    '<rect x="8" y="8" width="104" height="104" rx="24" fill="#fff8e7" fill-opacity=".9" '
    'stroke="#4a2f1f" stroke-width="5" stroke-dasharray="14 11" stroke-linecap="round"/>',
    120,
    120,
)


class Tray:
    def __init__(self, canvas: Canvas, layout: Layout, round_: Round | None) -> None:
        self.canvas, self.layout, self.round = canvas, layout, round_

    def prefetch(self) -> None:
        for colour, index in product(COLOURS, range(DICE)):
            self._die(colour, index)
        for step in range(HEIGHTS):
            self._spinning((0, 0), step / HEIGHTS, 0.5)
        self.canvas.art(SHADOW, (0, 0), DIE)
        self.canvas.art(art.burst(), (0, 0), DIE_BURST)

    def draw(self) -> None:
        self.draw_board()
        self.draw_dice()

    def draw_board(self) -> None:
        self.canvas.panel(self.layout.tray, WOOD, 36, rim="#a9713f")

    def draw_dice(self) -> None:
        canvas, layout, round_ = self.canvas, self.layout, self.round
        if round_ is None:
            for i in range(DICE):
                canvas.art("die/blank", layout.die(i), DIE)
        elif not round_.settled:
            self._tumble(round_.thrown, layout.seats[round_.before.turns.current].midtop)
        else:
            dice, right = round_.judge.dice, round_.right
            missing = right if all_differ(dice) else None
            room = ease(canvas.progress(round_.closed, MAKING_ROOM)) if missing else 0
            for i, colour in enumerate(dice):
                if colour == right:
                    canvas.art(art.burst(), layout.die(i), DIE_BURST)
                odd = right is not None and not missing and colour != right
                self._die(colour, i, room, 0.4 if odd else 1)
            if missing and room == 1:
                self.draw_gap(missing)

    def draw_gap(self, missing: str) -> None:
        spot = self.layout.die(DICE, 1)
        self.canvas.art(art.burst(), spot, DIE_BURST)
        self.canvas.art(art.inlaid(GAP, art.load(f"shape/{missing}"), 60, 60, 72), spot, DIE)

    def _die(self, colour: str, index: int, room: float = 0, alpha: float = 1) -> None:
        face = art.turned(art.load(f"die/{colour}"), TILTS[index])
        self.canvas.art(face, self.layout.die(index, room), DIE * face.width / 120, alpha=alpha)

    def _tumble(self, thrown: float, hand: Point) -> None:
        """Blank faces at an even pace: neither the result nor its moment can be guessed."""
        canvas = self.canvas
        time = canvas.now - thrown
        canvas.progress(thrown, inf)
        for i in range(DICE):
            flown = canvas.progress(thrown, THROW - 0.07 * i)
            x, y = between(
                (hand[0] + 90 * (i - 1), hand[1]),
                self.layout.die(i),
                ease_out(flown) * 0.4 + flown * 0.6,
            )
            high = 0 if canvas.calm else abs(sin(3 * pi * flown)) * (1 - flown)
            if canvas.calm:
                canvas.art("die/blank", (x + 5 * sin(time * 4 + i), y), DIE)
            else:
                spot = x + 12 * sin(time * 7 + 2 * i), y + 8 - 24 * abs(sin(time * 9 + 1.1 * i))
                spin = -time * (430 + 70 * i) * (-1) ** i
                if flown < 1:
                    canvas.art(SHADOW, (x, y + 44), DIE, stretch=(1 - high / 3, 0.36))
                self._spinning((spot[0], spot[1] - 110 * high), high, spin)

    def _spinning(self, at: Point, high: float, angle: float) -> None:
        grown = 1 + 0.08 * int(high * HEIGHTS)
        self.canvas.art("die/blank", at, TUMBLING_DIE * grown, angle=angle)
