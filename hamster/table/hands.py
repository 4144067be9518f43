"""Draws the hands of one roll, each with its owner's mark."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from common.api import Art, Canvas, Player, Point, Words, around, art, between, face
from hamster.judge import Hand
from hamster.table.layout import Layout
from hamster.table.round import Round
from hamster.table.snails import Snails

PAW = 116
SWOOP = 1.3
"""How much larger a paw is in the air."""
HAND_FLIGHT = 0.1
CLOSE_CALL_MS = 150
REACH = 84
LIFT = 0.7
"""Seconds after the verdict at which the later hands are pulled from under the winner's."""
ONE_BY_ONE = 0.14


def paw_of(player: Player) -> Art:
    return art.inlaid(art.load("paw"), face(player), 57, 80, 70)


def pinned_for(pile: Sequence[Hand]) -> float:
    """Seconds after the verdict for which a pile of hands holds the right hamster down."""
    return LIFT + ONE_BY_ONE * (len(pile) - 1) if len(pile) > 1 else 0


def _cross(canvas: Canvas, at: Point) -> None:
    canvas.panel(around(at, 54), radius=27, raised=False)
    canvas.art(art.icon("no"), at, 36)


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
    tilt = _tilt(layout, seat)
    canvas.art(paw_of(players[seat]), at, PAW, angle=tilt, stretch=stretch, alpha=alpha)


def prefetch_hands(canvas: Canvas, layout: Layout, players: Sequence[Player]) -> None:
    _cross(canvas, (0, 0))
    Snails(canvas, players, layout).prefetch()
    for seat, player in enumerate(players):
        draw_paw(canvas, layout, players, seat, (0, 0))
        _in_the_air(canvas, layout, player, seat, (0, 0))


def _in_the_air(canvas: Canvas, layout: Layout, player: Player, seat: int, at: Point) -> None:
    canvas.art(paw_of(player), at, PAW * SWOOP, angle=_tilt(layout, seat))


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
        return not self.round.held and self.canvas.passed(hand.lands)

    def riding(self) -> list[Hand]:
        """The slowed hands that have set off, while the roll is open."""
        hands = () if self.verdict or self.round.held else self.round.judge.hands
        return [h for h in hands if h.lands > h.pressed and self.canvas.passed(h.pressed)]

    def photo_finish(self) -> list[Hand]:
        """The first two on the right card, if it was close."""
        pair = self.landed(self.round.right)[:2] if self.round.right else []
        close = len(pair) == 2 and (pair[1].lands - pair[0].lands) * 1000 < CLOSE_CALL_MS
        return pair if close and self.round.judge.setup.speed_counts else []

    def draw(self) -> None:
        if riding := self.riding():
            Snails(self.canvas, self.players, self.layout).draw(riding)
        for card, box in self.layout.cards.items():
            pile = self.landed(card)
            for order, hand in reversed([*enumerate(pile)]):
                self._hand(hand, order, later=len(pile) - 1 - order)
            if pile and self.verdict and card != self.round.right:
                _cross(self.canvas, (box.right - 34, box.bottom - 34))

    def _hand(self, hand: Hand, order: int, later: int) -> None:
        """The first hand swoops down and stays on top. Later ones slide in under it."""
        canvas, spot = self.canvas, self.layout.hand(hand.card, order)
        lands, seat = min(hand.lands, self.round.closed), self.layout.seats[hand.player].midbottom
        t = canvas.progress(lands, HAND_FLIGHT)
        # It starts most of the way there, so that a slap shows on its card in the next frame.
        at = between(spot, seat, (1 - t * t) * REACH / dist(spot, seat))
        beaten = order and hand.card == self.round.right and self.round.judge.setup.speed_counts
        lifts = self.round.closed + LIFT + ONE_BY_ONE * later
        if t < 0.8 and not (order or later or canvas.calm):
            _in_the_air(canvas, self.layout, self.players[hand.player], hand.player, at)
        elif (off := canvas.progress(lifts, ONE_BY_ONE) if beaten else 0) < 1:
            at = between(at, seat, 0.6 * off**2)
            draw_paw(canvas, self.layout, self.players, hand.player, at)
