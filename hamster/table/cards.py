"""Draws the four hamsters: waiting, slapped, cheering, or sent away by a die."""

from math import inf

from pygame import FRect

from common.ui.motion import Point, between, ease
from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from common.ui.palette import PAINT
from common.ui.parts.toys import Pokes
from hamster.rules import COLOURS, all_differ
from hamster.table.hands import HAND_FLIGHT, Hands, pinned_for
from hamster.table.layout import Layout
from hamster.table.round import Round
from hamster.table.tray import MAKING_ROOM

CARD_BURST = 330
HAMSTER = 184
MESSENGER = 84
DIE_FLIGHT = 0.45
WALK = 0.55
FADE = 0.25
"""The last share of the walk."""
ONE_BY_ONE = 1.1
IN_A_FILE = 0.28
"""Seconds between the hamsters that leave after a verdict. All are gone before the dice pass."""
POKED = ("cheer", "squeak", "asleep", "bye")


class Cards:
    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        round_: Round | None,
        hands: Hands | None,
        pokes: Pokes | None = None,
    ) -> None:
        self.canvas, self.layout, self.round, self.hands = canvas, layout, round_, hands
        self.pokes = pokes
        self.right = round_.right if round_ else None
        self.sent: dict[str, float] = {}
        """When each die sets off for its hamster, to show which colour is missing."""
        if round_ and round_.settled and all_differ(round_.judge.dice):
            for index, colour in enumerate(round_.judge.dice):
                self.sent[colour] = min(
                    round_.explained + ONE_BY_ONE * index, round_.closed + IN_A_FILE * index
                )

    def prefetch(self) -> None:
        self.canvas.art(art.burst(), (0, 0), CARD_BURST)
        for colour in COLOURS:
            self.canvas.art(f"die/{colour}", (0, 0), MESSENGER)
            for pose in "", "-squeak", "-bye", "-cheer":
                self.canvas.art(f"hamster/{colour}{pose}", (0, 0), HAMSTER)

    def draw(self) -> None:
        for colour in sorted(COLOURS, key=lambda colour: colour == self.right):
            self._card(colour, self.layout.cards[colour])
        for index, (colour, sent) in enumerate(self.sent.items()):
            poked = self.pokes and self.pokes.count(self.canvas, colour) is not None
            if not poked and (t := self.canvas.progress(sent, DIE_FLIGHT)):
                spot = between(
                    self._die(index, sent), self.layout.cards[colour].center, ease(t), 30
                )
                self.canvas.art(f"die/{colour}", spot, MESSENGER)

    def _die(self, index: int, moment: float) -> Point:
        """Where it lies then: after the verdict the dice move over."""
        since = moment - self.round.closed if self.round else 0
        return self.layout.die(index, ease(max(0, min(1, since / MAKING_ROOM))))

    def _card(self, colour: str, box: FRect) -> None:
        canvas, right = self.canvas, colour == self.right
        pile = self.hands.landed(colour) if self.hands else []
        if pile:  # later hands find it held down
            box = box.move(0, 9 * canvas.bounce(pile[0].lands + HAND_FLIGHT / 2, 0.14))
        if right:
            canvas.art(art.burst(), self.layout.cards[colour].center, CARD_BURST)
        canvas.panel(box, rim=PAINT[colour], radius=24)
        x, y = box.center
        if self.pokes and (count := self.pokes.count(canvas, colour)) is not None:
            self.pokes.draw(
                canvas, colour, f"hamster/{colour}-{POKED[count % len(POKED)]}", (x, y), HAMSTER
            )
        elif gone := canvas.progress(self.sent.get(colour, inf) + DIE_FLIGHT * 0.7, WALK):
            step = 10 * canvas.bounce(self.sent[colour] + DIE_FLIGHT * 0.7, WALK, 3)
            canvas.art(
                f"hamster/{colour}-bye",
                (x - 70 * gone, y - step),
                HAMSTER,
                alpha=min(1, (1 - gone) / FADE),
            )
        elif right and self.round:
            hop = 22 * canvas.bounce(self.round.closed + pinned_for(pile), 1.05, 3)
            canvas.art(f"hamster/{colour}-cheer", (x, y - hop), HAMSTER)
        else:
            pose = f"hamster/{colour}-squeak" if pile else f"hamster/{colour}"
            canvas.art(
                pose, (x, y), HAMSTER, alpha=0.3 if self.right and not (pile or self.sent) else 1
            )
