"""This keyboard, with each player's four keys in colour beside their face."""

from collections.abc import Container, Sequence
from functools import cache

from pygame import FRect

from common.api import CREAM, INK, WHITE, Art, Canvas, Inputs, Player, Point, around, art, face
from hamster.keys.controls import COMPUTER, PLACES, Controls, icon_of
from hamster.keys.keycaps import key_cap, keycap
from hamster.rules import COLOURS

HIGH = 5.1
"""In keys, as are the other lengths here."""
NARROW, WIDE = 18.0, 23.4
BESIDE = 2.9
FACE = 1.8
CASE, KEY = "#b7a898", "#ece4d6"


@cache
def _board(wide: float) -> Art:
    """Every key that is nobody's, with those that cannot slap, so that it looks like a keyboard."""
    plain = [(x, y, 1.0) for x, y in PLACES.values() if x < wide]
    plain += [(13, 0, 1.5), (0, 1, 1.5), (0, 2, 1.75), (0, 3, 1.25), (12.25, 3, 2.25)]
    keys = [
        f'<rect x="{10 * x + 2.6}" y="{10 * y + 2.6}" width="{10 * w - 1.2}" height="8.8" rx="2"/>'
        for x, y, w in plain
    ]
    keys.append('<rect x="42" y="42.6" width="62" height="5.6" rx="2"/>')
    case = f'<rect x=".5" y=".5" width="{10 * wide - 1}" height="50" rx="4" fill="{CASE}"/>'
    paint = f'stroke="{INK}" stroke-width='
    shapes = f'<g {paint}".9">{case}</g><g {paint}".3" fill="{KEY}">{"".join(keys)}</g>'
    return Art(shapes, 10 * wide, 10 * HIGH)


class KeyboardPicture:
    def __init__(
        self, box: FRect, players: Sequence[Player], controls: Sequence[Controls], inputs: Inputs
    ) -> None:
        self.players, self.controls, self.inputs = players, controls, inputs
        self.typists = [seat for seat, mine in enumerate(controls) if not mine.device]
        self.others = [s for s, mine in enumerate(controls) if mine.device not in ("", COMPUTER)]
        self.keys = {key for seat in self.typists for key in controls[seat].keys}
        self.wide = WIDE if any(PLACES[key][0] > NARROW for key in self.keys) else NARROW
        whole = self.wide + BESIDE * len(self.others)
        self.unit = int(min(box.h / HIGH, box.w / whole))
        self.box = around(box.center, whole * self.unit, HIGH * self.unit)

    def key(self, key: int) -> Point:
        return self._at(*PLACES[key])

    def head(self, seat: int) -> Point:
        if seat in self.others:
            return self._at(self._across(seat), 0.9)
        x, y = self._first_key(seat)
        for other_x, other_y in map(self._first_key, self.typists):
            if abs(other_x - x) < FACE and y < other_y < y + FACE:  # it would hide this face
                y = other_y - FACE
        x, y = x - 1.45, max(y, 0)
        near = {PLACES[key][1] - y for key in self.keys if abs(PLACES[key][0] - x) < 1}
        return self._at(x, y + 0.45 * ((-1 in near) - (1 in near)))  # out from under others' keys

    def draw(
        self, canvas: Canvas, hops: Sequence[float] = (), asleep: Container[int] = (), lit: str = ""
    ) -> None:
        """`hops` are the moments at which each face last jumped. `lit` is a colour to show up."""
        unit = self.unit
        canvas.art(
            _board(self.wide),
            (self.box.left + self.wide * unit / 2, self.box.centery),
            self.wide * unit,
        )
        for key in sorted(self.inputs.held - self.keys):
            if key in PLACES and PLACES[key][0] < self.wide:
                canvas.art(art.dot(INK, 0.6), self.key(key), unit * 0.7)
        for seat in self.others:
            x, device = self._across(seat), self.controls[seat].device
            canvas.panel(
                around(self._at(x, 2), unit * (BESIDE - 0.4), self.box.h), CREAM, raised=False
            )
            canvas.art(art.icon(icon_of(device)), self._at(x, 3.1), unit * 2.1)
        for seat in (*self.typists, *self.others):
            x, y = self.head(seat)
            y -= 14 * canvas.bounce(hops[seat], 0.9, 3) if hops else 0
            canvas.art(art.dot(WHITE), (x, y), unit * 1.9)
            canvas.art(face(self.players[seat]), (x, y), unit * FACE)
            if seat in asleep:
                canvas.art(art.icon("zzz"), (x - unit * 0.6, y - unit * 0.7), 38)
        for colour in sorted(COLOURS, key=lambda colour: colour == lit):
            for key in (self.controls[seat].keys[COLOURS.index(colour)] for seat in self.typists):
                cap, box = key_cap(key, colour, self.inputs), around(self.key(key), unit - 1)
                keycap(canvas, box, colour, cap, colour == lit)

    def _first_key(self, seat: int) -> Point:
        return min(PLACES[key] for key in self.controls[seat].keys)

    def _across(self, seat: int) -> float:
        return self.wide + BESIDE * (self.others.index(seat) + 0.5) - 0.5

    def _at(self, x: float, y: float) -> Point:
        return self.box.left + (x + 0.7) * self.unit, self.box.top + (y + 0.7) * self.unit
