"""Draws the dice: waiting, tumbling, settled, and showing why a hamster was the right one."""

from itertools import product
from math import inf, sin

from common.api import INK, WHITE, WOOD, Art, Canvas, Point, art, between, ease
from hamster.rules import COLOURS, DICE, all_differ, sought
from hamster.table.cube import VIEWS, cube
from hamster.table.layout import DIE, Layout
from hamster.table.round import Round

TILTS = (-7, 4, 9)
THROW = 0.42
"""Seconds in the air. The dice have bounced in the tray before the shortest tumble is over."""
BOUNCE = 0.26
CONTACT = 0.2
"""The share of each bounce for which a die is squashed against the tray."""
MAKING_ROOM = 0.3
FORWARD = 14
"""A die that decides lies this much lower, so that its mark leaves its shape clear."""
SHADOW = Art(f'<ellipse cx="54" cy="16" rx="54" ry="16" fill="{INK}" fill-opacity=".6"/>', 108, 32)
DUST = Art(
    '<path d="M22 18L6 8M18 28H4M148 18l16-10M152 28h14" fill="none" stroke="#f3d6a0" '
    'stroke-width="5" stroke-linecap="round"/>',
    170,
    34,
)
GAP = Art(
    '<rect x="8" y="8" width="104" height="104" rx="24" fill="#fff8e7" fill-opacity=".9" '
    'stroke="#4a2f1f" stroke-width="5" stroke-dasharray="14 11" stroke-linecap="round"/>',
    120,
    120,
)


def gap_for(missing: str) -> Art:
    return art.inlaid(GAP, art.load(f"shape/{missing}"), 60, 60, 72)


class Tray:
    def __init__(self, canvas: Canvas, layout: Layout, round_: Round | None) -> None:
        self.canvas, self.layout, self.round = canvas, layout, round_
        self.decides: int | None = None
        """The die that alone names the hamster, if a twist says so."""

    def prefetch(self) -> None:
        for colour, index in product(COLOURS, range(DICE)):
            self.draw_die(colour, index)
        for view, squashed in product(range(VIEWS), (False, True)):
            self.canvas.art(cube(view, squashed), (0, 0))
        for drawing in SHADOW, DUST:
            self.canvas.art(drawing, (0, 0))

    def draw_board(self) -> None:
        felt = WHITE if self.canvas.clear else WOOD  # a blue die is lost on wood
        self.canvas.panel(self.layout.tray, felt, 36, rim="#a9713f")

    def draw_dice(self) -> None:
        round_ = self.round
        if round_ is None:
            for i in range(DICE):
                self._shadow(self.layout.die(i))
                self.canvas.art(cube(4 * i), self.layout.die(i))
        elif round_.settled:
            self._settled(round_)
        else:
            self.canvas.progress(round_.thrown, inf)
            hand = self.layout.seats[round_.before.turns.current].midtop
            for i in range(DICE):
                self._tumble(i, self.canvas.now - round_.thrown, hand)

    def _settled(self, round_: Round) -> None:
        """After the verdict the odd die falls back, or the missing colour joins the three."""
        dice, right = round_.judge.dice, round_.right
        usual = right is not None and self.decides is None
        missing = sought(dice) if usual and all_differ(dice) else None
        room = ease(self.canvas.progress(round_.closed, MAKING_ROOM)) if missing else 0
        for i, colour in enumerate(dice):
            odd = usual and not missing and dice.count(colour) == 1
            odd |= right is not None and self.decides not in (None, i)
            if not odd:
                self._shadow(self.layout.die(i, room))
            self.draw_die(colour, i, room, 0.4 if odd else 1)
        if missing and room == 1:
            self.draw_gap(missing)

    def draw_gap(self, missing: str) -> None:
        spot = self.layout.die(DICE, 1)
        self.canvas.art(gap_for(missing), spot, DIE)

    def draw_die(self, colour: str, index: int, room: float = 0, alpha: float = 1) -> None:
        face = art.turned(art.load(f"die/{colour}"), TILTS[index])
        x, y = self.layout.die(index, room)
        self.canvas.art(
            face, (x, y + FORWARD * (index == self.decides)), DIE * face.width / 120, alpha=alpha
        )

    def _shadow(self, under: Point) -> None:
        self.canvas.art(SHADOW, (under[0], under[1] + 48))

    def _tumble(self, index: int, time: float, hand: Point) -> None:
        """Blank faces at an even pace: neither the result nor its moment can be guessed."""
        canvas, way = self.canvas, (-1) ** index
        flight, (x, y) = THROW - 0.06 * index, self.layout.die(index)
        view = (4 * index + (not canvas.calm) * way * int(time * (30 + 4 * index))) % VIEWS
        if time < flight:
            start, t = (hand[0] + 110 * (index - 1), hand[1]), time / flight
            lift = 0 if canvas.calm else 190  # it overshoots, so as to come down into the tray
            canvas.art(cube(view), between(start, (x, y), t, lift))
        elif canvas.calm:
            x += 5 * sin(4 * (time - flight))
            self._shadow((x, y))
            canvas.art(cube(view), (x, y))
        else:
            bounces, phase = divmod((time - flight) / (BOUNCE + 0.03 * index), 1)
            air = max(0, (phase - CONTACT) / (1 - CONTACT))
            x += way * 12 * sin(7 * (time - flight))
            self._shadow((x, y))
            if not (air or bounces):
                canvas.art(DUST, (x, y + 36))
            canvas.art(cube(view, not air), (x, y + 4 - 76 * air * (1 - air)))
