"""Draws the hands of one roll, each with its owner's mark, and the photo finish."""

from collections.abc import Sequence
from math import inf

from common.language import Words
from common.players import Player
from common.ui import art
from common.ui.art import Art
from common.ui.canvas import Canvas, around
from common.ui.motion import Point, between, mix
from common.ui.palette import CREAM, GOLD
from common.ui.player_card import portrait_spot
from common.ui.widgets import sign
from hamster.judge import Hand
from hamster.layout import KEYS, Layout
from hamster.round import Round

PAW = 100
SNAIL = 56
HAND_FLIGHT = 0.1
CLOSE_CALL_MS = 250


def paw(chicken: str) -> Art:
    return art.inlaid(art.load("paw"), art.plain_chicken(chicken), 57, 78, 76)


class Hands:
    def __init__(
        self, canvas: Canvas, say: Words, players: Sequence[Player], layout: Layout, round_: Round
    ) -> None:
        self.canvas, self.say, self.players, self.layout = canvas, say, players, layout
        self.round, self.verdict = round_, round_.verdict

    def draw(self) -> None:
        hands = self.round.judge.hands
        for order, hand in enumerate(hands):
            if hand.lands <= self.round.closed and self.canvas.passed(hand.lands):
                self._hand(hand, [other for other in hands[:order] if other.card == hand.card])
            elif not self.verdict and self.canvas.passed(hand.pressed):
                self._slow_hand(hand)

    def _slow_hand(self, hand: Hand) -> None:
        """It rides a snail to a spot that is the same for every card, and drops from there."""
        t = self.canvas.progress(hand.pressed, hand.lands - hand.pressed)
        x, y = between(portrait_spot(self.layout.seats[hand.player], KEYS), self._hover(hand), t)
        self.canvas.art(paw(self.players[hand.player].chicken), (x, y - 20), PAW)
        self.canvas.art(art.icon("snail"), (x, y + 40), SNAIL)

    def _hover(self, hand: Hand) -> Point:
        x, y = self.layout.caption
        return mix(x, self.layout.seats[hand.player].centerx, 0.3), y - 10

    def _hand(self, hand: Hand, rivals: list[Hand]) -> None:
        canvas = self.canvas
        spot = self.layout.hand(hand.card, len(rivals))
        t = canvas.progress(hand.lands, HAND_FLIGHT)
        # It starts most of the way there, so that a slap shows on its card in the next frame.
        seat = portrait_spot(self.layout.seats[hand.player], KEYS)
        slowed = hand.lands > hand.pressed
        at = between(self._hover(hand), spot, t) if slowed else between(seat, spot, mix(0.85, 1, t))
        canvas.art(paw(self.players[hand.player].chicken), at, PAW)
        if not self.verdict:
            return
        won = self.verdict.winner == hand.player
        badge = around((spot[0] - 34, spot[1] - 40), 40)
        canvas.panel(badge, GOLD if won else CREAM, 20, raised=False)
        if hand.card != self.round.right:
            canvas.art(art.icon("no"), badge.center, 26)
            return
        canvas.text(str(len(rivals) + 1), badge.inflate(-8, -6), 26)
        gap_ms = (hand.lands - rivals[0].lands) * 1000 if rivals else inf
        if gap_ms < CLOSE_CALL_MS:
            sign(
                canvas,
                ("+" if gap_ms >= 1 else "< ") + self.say.seconds(max(1, gap_ms)),
                (spot[0] + 4, spot[1] + 44),
                16,
                132,
            )
