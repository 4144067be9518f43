"""No press goes unanswered: the table shows whose hand it would be, or where theirs is."""

from math import inf

from common.ui.paint.canvas import Canvas
from hamster.record import Contest
from hamster.table.hands import draw_paw
from hamster.table.layout import Layout

KEYBOARD_SHOWN = 2.5
KEYBOARD_RESTS = 6.0
GHOST = 0.9
WAVERING = 6.0
"""Seconds of an open roll after which somebody is surely stuck."""


class Hints:
    def __init__(self, seats: int) -> None:
        self.hops = [-inf] * seats
        """When each player last pressed, or was probably meant."""
        self.keyboard_at = -inf
        self.dice_at = inf
        """When somebody pressed who should wait for the roller."""
        self._ghost = 0, "", -inf

    def ghost(self, seat: int, card: str, now: float) -> None:
        self._ghost = seat, card, now

    def shows_keyboard(self, canvas: Canvas) -> bool:
        return canvas.passed(self.keyboard_at) and not canvas.passed(
            self.keyboard_at + KEYBOARD_SHOWN
        )

    def draw_ghost(self, canvas: Canvas, contest: Contest, layout: Layout) -> None:
        seat, card, since = self._ghost
        if (t := canvas.progress(since, GHOST)) < 1:
            spot = layout.hand(card, 0)
            draw_paw(canvas, layout, contest.players, seat, spot, alpha=0.7 * (1 - t**3))
