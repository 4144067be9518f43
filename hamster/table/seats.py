"""Draws each player's place: their face, name, tokens and keys."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pygame import FRect

from common.api import CREAM, GOLD, WOOD, Art, Canvas, Point, around, art, face
from hamster.keys.keycaps import held_cards, keycaps
from hamster.rules import COLOURS
from hamster.table.hands import paw_of
from hamster.table.layout import NUMERAL, Layout

if TYPE_CHECKING:
    from hamster.table.view import View

STARTLED = 0.6
MOODS = ("", "glad", "startled", "sleepy", "sad")
SNAIL = 46
MAT = "#f6e7c6"


@lru_cache(8)
def _mat(width: float, height: float) -> Art:
    """It has no outline, so that the roller's board is the only one."""
    return Art(f'<rect width="{width}" height="{height}" rx="24" fill="{MAT}"/>', width, height)


def _winnings(canvas: Canvas, layout: Layout, seat: int, tokens: int) -> None:
    parts = layout.parts[seat]
    box, size = parts.winnings, parts.token_size
    canvas.text(str(tokens), FRect(box.left, box.bottom - size / 2 - 23, NUMERAL, 46), 36)
    for index in range(tokens, parts.in_a_row):
        canvas.art(art.dot(WOOD, 0.16), parts.token(index), size * 0.66)
    for index in reversed(range(tokens)):
        canvas.art("token", parts.token(index), size)


class Seats:
    def __init__(self, view: "View") -> None:
        self.view, self.canvas, self.layout = view, view.canvas, view.layout
        self.match, self.table = view.match, view.table

    def prefetch(self) -> None:
        view, canvas = self.view, self.canvas
        self._fine((0, 0))
        self._trophy((0, 0))
        for seat, player in enumerate(view.players):
            self._rest_cover(seat)
            for marked, lit in (True, ()), (False, COLOURS):
                self._board(seat, marked)
                width = self.layout.parts[seat].keys.w + 8
                keycaps(canvas, (0, 0), view.controls[seat], view.inputs, lit, width)
            for mood in MOODS:
                canvas.art(face(player, mood), (0, 0), self.layout.parts[seat].head.w)

    def prefetch_scores(self) -> None:
        for seat, tokens in enumerate(self.view.before.piles.scores):
            self.canvas.still(_winnings, self.layout, seat, tokens + 1)

    def draw(self) -> None:
        view = self.view
        for seat, parts in enumerate(self.layout.parts[: len(view.players)]):
            self._board(seat, seat == view.marked)
            at = parts.head.centerx, parts.head.centery - self.hop(seat)
            self.canvas.art(face(view.players[seat], self.mood(seat)), at, parts.head.w)
            if self.resting(seat):
                self._rest_cover(seat)
            else:
                self.draw_keys(seat)

    def draw_keys(self, seat: int, largest: int = 52) -> None:
        """No key lights up if that would give away a hand that is hidden or on its way."""
        view, rolling, box = self.view, self.table.rolling, self.layout.parts[seat].keys
        secret = rolling and (rolling.held or self.match.setup.slowness_of(seat) > 1)
        lit = () if secret else held_cards(view.controls[seat], view.inputs)
        keycaps(self.canvas, box.center, view.controls[seat], view.inputs, lit, box.w + 8, largest)

    def draw_scores(self) -> None:
        for seat, player in enumerate(self.view.players):
            self.canvas.text(player.called(self.view.say), self.layout.parts[seat].name, 28)
            self.canvas.still(_winnings, self.layout, seat, self._tokens(seat))
            self._badges(seat, self.layout.seats[seat])

    def hop(self, seat: int) -> float:
        """Return how high this player is jumping: for a token, or at a press."""
        if seat in self.view.cheered:
            return 14 * self.canvas.bounce(self.view.closed, 1.2, 3)
        return 14 * self.canvas.bounce(self.table.hints.hops[seat], 0.3)

    def _sits_out(self, seat: int) -> bool:
        return seat in dict(self.match.setup.wrong_hands)

    def resting(self, seat: int) -> bool:
        rolling = self.table.rolling
        return self._sits_out(seat) or bool(
            rolling and not self.canvas.passed(rolling.judge.rests_until[seat])
        )

    def mood(self, seat: int) -> str:
        """Every face is itself again by the time that the dice go on."""
        if self.resting(seat):
            return "sleepy"
        if seat in self.view.cheered:
            return "glad"
        verdict = None if self.view.passed else self.view.verdict
        if not verdict or all(
            s.player != seat or s.card == verdict.card for s in verdict.roll.slaps
        ):
            return ""
        paid = seat in verdict.paid and self.canvas.passed(self.view.closed + STARTLED)
        return "sad" if paid else "startled"

    def _tokens(self, seat: int) -> int:
        """One that is in the air is nobody's."""
        before, after = self.view.before.piles.scores[seat], self.match.state.piles.scores[seat]
        paying = self.view.paying
        return before if paying == 0 else after if paying == 1 else min(before, after)

    def _leads(self, seat: int) -> bool:
        others = (self._tokens(other) for other in range(len(self.view.players)) if other != seat)
        return self._tokens(seat) > max(others, default=0)

    def _badges(self, seat: int, box: FRect) -> None:
        if self.view.verdict and seat in self.view.verdict.paid and not self.view.passed:
            self._fine((box.right - 26, box.top + 8))
        elif self._leads(seat):
            self._trophy((box.right - 20, box.top + 14))
        if self.match.setup.slowness_of(seat) > 1:
            self.canvas.art(art.icon("snail"), (box.left + 20, box.top + 12), SNAIL)

    def _trophy(self, at: Point) -> None:
        """On a dark ground, for gold is lost on cream, and on the roller's card."""
        self.canvas.panel(around(at, 48), WOOD, 24, raised=False)
        self.canvas.art(art.icon("trophy"), at, 36)

    def _fine(self, at: Point) -> None:
        self.canvas.panel(around(at, 64, 42), radius=21, raised=False)
        self.canvas.art(art.icon("minus"), (at[0] - 12, at[1]), 26)
        self.canvas.art("token", (at[0] + 12, at[1]), 28)

    def _board(self, seat: int, marked: bool) -> None:
        box = self.layout.seats[seat]
        if marked:
            self.canvas.panel(box.inflate(16, 16), GOLD, 30, rim=WOOD, raised=False)
        else:
            self.canvas.art(_mat(round(box.w), round(box.h)), box.center)

    def _rest_cover(self, seat: int) -> None:
        """Cover the keys of a hand that was too soon, or that sits this throw out."""
        canvas, cover = self.canvas, self.layout.parts[seat].keys.inflate(-4, 4).move(0, -2)
        out, (x, y) = self._sits_out(seat), cover.midleft
        canvas.panel(cover, CREAM, 16, raised=False)
        canvas.art(art.turned(paw_of(self.view.players[seat]), 80), (x + 32, y + 4), 72)
        canvas.art(art.icon("no" if out else "zzz"), (x + 56, y - 14), 28)
        words = FRect(x + 72, cover.top + 5, cover.w - 78, cover.h - 10)
        canvas.text(self.view.say("hamster.sits_out" if out else "hamster.too_soon"), words, 26)
