"""Draws the hands of one roll, each with its owner's mark, and the photo finish."""

from collections.abc import Sequence
from math import atan2, degrees, dist, inf

from pygame import FRect

from common.language import Words
from common.players import Player
from common.ui.motion import Point, between, mix
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import CREAM, GOLD, WHITE
from common.ui.parts.faces import face
from common.ui.parts.widgets import sign
from hamster.judge import Hand
from hamster.table.layout import Layout
from hamster.table.round import Round

PAW = 164
MOVING_PAW = 170
"""A drawing of its own, for one that is never stretched is painted much more quickly."""
SWOOP = 1.3
"""How much larger a paw is in the air."""
RIDING_PAW = 96
SNAIL = 56
HAND_FLIGHT = 0.1
CLOSE_CALL_MS = 250
REACH = 84
IMPACTS = (176, 220)
LIFT = 0.7
"""Seconds after the verdict at which the later hands are whisked off the winner's."""
ONE_BY_ONE = 0.14
HEAP = 3
"""A hand slides plainly onto this many others, for all that it swoops over is repainted."""


def paw_of(player: Player) -> Art:
    return art.inlaid(art.load("paw"), face(player), 57, 80, 70)


def pinned_for(pile: Sequence[Hand]) -> float:
    """Seconds after the verdict for which a pile of hands holds the right hamster down."""
    return LIFT + ONE_BY_ONE * (len(pile) - 1) if len(pile) > 1 else 0


def _cross(canvas: Canvas, at: Point) -> None:
    canvas.panel(around(at, 54), radius=27, raised=False)
    canvas.art(art.icon("no"), at, 36)


def _place(canvas: Canvas, corner: Point, order: int, head: Art) -> None:
    place = around((corner[0] + 4, corner[1] + 24 + 43 * order), 76, 42)
    canvas.panel(place, CREAM if order else GOLD, 21, raised=False)
    canvas.text(str(order + 1), FRect(place.left + 8, place.top + 4, 24, 34), 24)
    canvas.art(head, (place.right - 24, place.centery), 38)


def _tilt(layout: Layout, seat: int) -> int:
    """A paw points away from its owner, the same way on every card."""
    (x, y), (from_x, from_y) = layout.along_the_cards(0.5), layout.seats[seat].midbottom
    return round(0.6 * degrees(atan2(x - from_x, from_y - y)))


def draw_paw(
    canvas: Canvas,
    layout: Layout,
    players: Sequence[Player],
    seat: int,
    at: Point,
    stretch: Point = (1, 1),
    alpha: float = 1,
) -> None:
    width = PAW if (*stretch, alpha) == (1, 1, 1) else MOVING_PAW
    stretch = stretch[0] * PAW / width, stretch[1] * PAW / width
    tilt = _tilt(layout, seat)
    canvas.art(paw_of(players[seat]), at, width, angle=tilt, stretch=stretch, alpha=alpha)


def prefetch_hands(canvas: Canvas, layout: Layout, players: Sequence[Player]) -> None:
    for size in IMPACTS:
        canvas.art(art.burst(WHITE), (0, 0), size)
    canvas.art(art.icon("snail"), (0, 0), SNAIL)
    _cross(canvas, (0, 0))
    for seat, player in enumerate(players):
        _place(canvas, (0, 0), seat, face(player))
        for grown in 1, SWOOP:
            draw_paw(canvas, layout, players, seat, (0, 0), (grown, grown))
        canvas.art(paw_of(player), (0, 0), RIDING_PAW)


class Hands:
    def __init__(
        self, canvas: Canvas, say: Words, players: Sequence[Player], layout: Layout, round_: Round
    ) -> None:
        self.canvas, self.say, self.players, self.layout = canvas, say, players, layout
        self.round, self.verdict = round_, round_.verdict

    def landed(self, card: str) -> list[Hand]:
        hands = (hand for hand in self.round.judge.hands if hand.card == card)
        return [hand for hand in hands if self._is_down(hand)]

    def _is_down(self, hand: Hand) -> bool:
        if self.verdict:
            return any(slap.player == hand.player for slap in self.verdict.roll.slaps)
        return self.canvas.passed(hand.lands)

    def draw(self) -> None:
        for card in self.layout.cards:
            pile = self.landed(card)
            for order, hand in enumerate(pile):
                self._hand(hand, order, above=len(pile) - 1 - order)
            if pile and self.verdict:
                self._judged(card, pile)
        for hand in () if self.verdict else self.round.judge.hands:
            if not self._is_down(hand) and self.canvas.passed(hand.pressed):
                self._slow_hand(hand)

    def _slow_hand(self, hand: Hand) -> None:
        """It rides a snail to a spot that is the same for every card, and drops from there."""
        t = self.canvas.progress(hand.pressed, hand.lands - hand.pressed)
        seat = self.layout.seats[hand.player]
        x, y = between((seat.centerx, seat.top - 56), self._hover(hand), t)
        self.canvas.art(paw_of(self.players[hand.player]), (x, y - 20), RIDING_PAW)
        self.canvas.art(art.icon("snail"), (x, y + 40), SNAIL)

    def _hover(self, hand: Hand) -> Point:
        x, y = self.layout.caption
        return mix(x, self.layout.seats[hand.player].centerx, 0.3), y - 10

    def _hand(self, hand: Hand, order: int, above: int) -> None:
        """One that is under another lies flat."""
        canvas, spot = self.canvas, self.layout.hand(hand.card, order)
        lands, seat = min(hand.lands, self.round.closed), self.layout.seats[hand.player].midbottom
        t = canvas.progress(lands, HAND_FLIGHT)
        # It starts most of the way there, so that a slap shows on its card in the next frame.
        start = (
            self._hover(hand)
            if hand.lands > hand.pressed
            else between(spot, seat, REACH / dist(spot, seat))
        )
        lively = order < HEAP and not (above or canvas.calm)
        if t == 1 and lively and (flash := canvas.progress(lands + HAND_FLIGHT, 0.14)) < 1:
            canvas.art(art.burst(WHITE), (spot[0], spot[1] + 22), IMPACTS[flash > 0.4])
        grown = mix(SWOOP, 1, t) if lively else 1
        squash = 0.1 * canvas.bounce(lands + HAND_FLIGHT, 0.16) if lively else 0
        stretch = grown + squash, grown - squash
        beaten = order and hand.card == self.round.right
        lifts = self.round.closed + LIFT + ONE_BY_ONE * above
        if (off := canvas.progress(lifts, ONE_BY_ONE) if beaten else 0) < 1:
            at = between(between(start, spot, t), seat, 0.6 * off**2)
            draw_paw(canvas, self.layout, self.players, hand.player, at, stretch)

    def _judged(self, card: str, pile: list[Hand]) -> None:
        """A pile hides who came first, so the faces line up along the card's edge."""
        canvas, box = self.canvas, self.layout.cards[card]
        if card != self.round.right:
            _cross(canvas, (box.centerx + 66, box.centery - 30))
            return
        for order, hand in enumerate(pile if len(pile) > 1 else ()):
            canvas.still(_place, box.topleft, order, face(self.players[hand.player]))
        gap_ms = (pile[1].lands - pile[0].lands) * 1000 if len(pile) > 1 else inf
        if gap_ms < CLOSE_CALL_MS:
            words = ("+" if gap_ms >= 1 else "< ") + self.say.seconds(max(1, gap_ms))
            sign(canvas, words, (box.right - 52, box.top + 16), 16, 132)
