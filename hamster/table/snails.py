"""The race of the hands that fair play slows: along a lane, past every card, to a flag."""

from collections.abc import Sequence

from common.api import CREAM, WOOD, Art, Canvas, Player, art, face, mix
from hamster.judge import Hand
from hamster.table.layout import Layout

CRUMBS = 30
CRUMB = art.dot(CREAM)


def rider(player: Player, mood: str = "") -> Art:
    return art.collage(104, 92, (art.icon("snail"), 60, 56, 84), (face(player, mood), 42, 27, 54))


class Snails:
    def __init__(self, canvas: Canvas, players: Sequence[Player], layout: Layout) -> None:
        self.canvas, self.players, self.lane = canvas, players, layout.lane

    def prefetch(self) -> None:
        self._lane(0)
        for player in self.players:
            for mood in "", "glad":
                self.canvas.art(rider(player, mood), (0, 0))

    def draw(self, hands: Sequence[Hand]) -> None:
        """The hands are in order of landing. Nothing here depends on their cards."""
        canvas = self.canvas
        ways = [canvas.progress(hand.pressed, hand.lands - hand.pressed) for hand in hands]
        self._lane(next((way for way in ways if way < 1), 1))
        for hand, way in reversed([*zip(hands, ways, strict=True)]):
            flight = hand.lands - hand.pressed
            heave = 5 * canvas.bounce(hand.pressed, flight, round(3 * flight))
            mount = rider(self.players[hand.player], "glad" if way == 1 else "")
            canvas.art(mount, (self._along(way), self.lane.centery - 4 - heave))

    def _along(self, way: float) -> float:
        return mix(self.lane.left + 30, self.lane.right - 70, way)

    def _lane(self, eaten: float) -> None:
        """The crumbs that are left are the time that is left."""
        canvas, lane = self.canvas, self.lane
        canvas.panel(lane, WOOD, lane.h / 2, raised=False)
        for crumb in range(int(eaten * CRUMBS) + 1, CRUMBS + 1):
            canvas.art(CRUMB, (self._along(crumb / CRUMBS) + 14, lane.centery), 18)
        canvas.art("finish/flag", (lane.right + 8, lane.centery - 26), 84)
