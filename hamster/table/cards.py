"""Draws the four hamsters: waiting, slapped, cheering, or sent away by a die."""

from functools import cached_property
from math import inf
from typing import NamedTuple

from common.api import CREAM, PAINT, SAND, Art, Canvas, Point, Pokes, art, between, ease
from hamster.rules import COLOURS, Dice, all_differ
from hamster.table.hands import Hands, pinned_for
from hamster.table.layout import Layout
from hamster.table.round import DICE_PASS, Round
from hamster.table.tray import MAKING_ROOM

CARD_BURST = 360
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


class Hops(Pokes):
    """A hamster is too large to be turned or stretched in every frame, so a poked one hops."""

    def draw(
        self,
        canvas: Canvas,
        name: str,
        drawing: Art | str,
        at: Point,
        width: float | None = None,
        stretch: Point = (1, 1),
    ) -> None:
        count, when = self._last[name]
        hop = 20 * canvas.bounce(when, 0.5, 1 + count % 2)
        canvas.art(drawing, (at[0], at[1] - hop), width, stretch=stretch)


class Pose(NamedTuple):
    suffix: str = ""
    hop: float = 0
    alpha: float = 1


class Cards:
    """A look may change `burst`, `aside`, `tints`, `poses`, `holders`, `right` and `sent`."""

    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        round_: Round | None,
        hands: Hands | None,
        pokes: Pokes,
    ) -> None:
        self.canvas, self.layout, self.round, self.hands = canvas, layout, round_, hands
        self.pokes = pokes
        self.right = round_.right if round_ else None
        self.passed = round_ is None or canvas.passed(round_.closed + DICE_PASS)
        self.won = bool(round_ and round_.verdict and round_.verdict.scorers)
        self.burst = self.right if self.won and not self.passed else None
        self.aside = {colour for colour in COLOURS if self.right not in (None, colour)}
        self.tints: dict[str, str] = {}
        self.poses: dict[str, Pose] = {}
        self.holders: dict[str, str] = {}
        """The hamster that a die calls, where that is not the one of its own colour."""

    @cached_property
    def sent(self) -> dict[str, tuple[int, float]]:
        """For each hamster that is sent away to show a missing colour: by which die, and when."""
        round_, sent = self.round, {}
        if round_ and round_.settled and all_differ(round_.judge.dice):
            for index, colour in enumerate(round_.judge.dice):
                at = min(round_.explained + ONE_BY_ONE * index, round_.closed + IN_A_FILE * index)
                sent[self.holders.get(colour, colour)] = index, at
            sent.pop(round_.answer, None)  # a stand-in must stay to be slapped
        return sent

    def prefetch(self) -> None:
        self.canvas.art(art.burst(), (0, 0), CARD_BURST)
        for colour in COLOURS:
            for rim in SAND, PAINT[colour]:
                self.canvas.panel(self.layout.cards[colour], rim=rim, radius=24)
            self.canvas.art(f"die/{colour}", (0, 0), MESSENGER)
            for pose in "", "-squeak", "-bye", "-cheer":
                self.canvas.art(f"hamster/{colour}{pose}", (0, 0), HAMSTER)

    def draw(self) -> None:
        if self.burst:
            self.canvas.art(art.burst(), self.layout.cards[self.burst].center, CARD_BURST)
        for colour, box in self.layout.cards.items():
            rim = SAND if colour in self.aside and self._poked(colour) is None else PAINT[colour]
            self.canvas.panel(box, self.tints.get(colour, CREAM), 24, rim)
            self._hamster(colour, box.center)
        for colour in self.sent:
            if self.round and self._poked(colour) is None:
                self._messenger(self.round.judge.dice, colour)

    def _poked(self, colour: str) -> int | None:
        return self.pokes.count(self.canvas, colour)

    def _messenger(self, dice: Dice, colour: str) -> None:
        """It lands clear of the hamster's face and of any paw, and then takes the empty place."""
        (index, sent), box = self.sent[colour], self.layout.cards[colour]
        if t := self.canvas.progress(sent, DIE_FLIGHT):
            corner = box.right - 30, box.top + 30
            spot = between(self._die(index, sent), corner, ease(t), 30)
            spot = between(spot, (box.centerx, box.centery - 40), self.gone(colour) ** 3)
            self.canvas.art(f"die/{dice[index]}", spot, MESSENGER)

    def _leaves(self, colour: str) -> float:
        return self.sent.get(colour, (0, inf))[1] + DIE_FLIGHT * 0.7

    def gone(self, colour: str) -> float:
        """Return how far this hamster has walked off its card, from 0 to 1."""
        return self.canvas.progress(self._leaves(colour), WALK)

    def _die(self, index: int, moment: float) -> Point:
        """Where it lies then: after the verdict the dice move over."""
        since = moment - self.round.closed if self.round else 0
        return self.layout.die(index, ease(since / MAKING_ROOM))

    def _hamster(self, colour: str, at: Point) -> None:
        canvas, (x, y), name = self.canvas, at, f"hamster/{colour}"
        pile = self.hands.landed(colour) if self.hands else []
        if (count := self._poked(colour)) is not None:
            self.pokes.draw(canvas, colour, f"{name}-{POKED[count % len(POKED)]}", at, HAMSTER)
        elif pose := self.poses.get(colour):
            canvas.art(name + pose.suffix, (x, y - pose.hop), HAMSTER, alpha=pose.alpha)
        elif gone := self.gone(colour):
            step, alpha = 10 * canvas.bounce(self._leaves(colour), WALK, 3), (1 - gone) / FADE
            canvas.art(f"{name}-bye", (x - 50 * gone, y - step), HAMSTER, alpha=min(1, alpha))
        elif colour == self.right and not self.won:
            canvas.art(name, at, HAMSTER)
        elif colour == self.right and self.round:
            hop = 22 * canvas.bounce(self.round.closed + pinned_for(pile), 1.05, 3)
            canvas.art(f"{name}-cheer", (x, y - hop), HAMSTER)
        elif pile and not self.passed:
            canvas.art(f"{name}-squeak", at, HAMSTER)
        else:
            canvas.art(name, at, HAMSTER, alpha=0.3 if self.right and not self.sent else 1)
