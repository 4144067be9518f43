"""Draws the hamsters with their telephones: being tied together, waiting, and calling."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from pygame import FRect

from common.ui.motion import Point, between, ease
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas
from common.ui.palette import CREAM, PAINT, SAND
from common.ui.parts.toys import Pokes
from hamster.rules import COLOURS, DICE, all_differ
from hamster.swaps import Pairs
from hamster.table.cards import CARD_BURST, DIE_FLIGHT, HAMSTER, MESSENGER, ONE_BY_ONE, Cards
from hamster.table.hands import Hands
from hamster.table.layout import Layout
from hamster.table.round import Round
from hamster.table.tray import gap_for
from hamster.with_swaps.telephone import (
    CAN,
    TELEPHONES,
    Telephone,
    along,
    ear,
    length,
    route,
    string,
)

RINGING = 0.8
CALL = DIE_FLIGHT + RINGING
"""From the dice to the other hamster. After a verdict it is over before the dice pass."""
UNROLLING = 1.0
EXAMPLE = CALL + 0.9
"""A new pair shows one call each way."""
FAINT = 0.3
BEAD, ARROW = 13, 110
"""Points from one to the next."""


@dataclass
class Tying:
    """A new pair is being shown."""

    pair: tuple[str, ...]
    since: float
    hurried: bool = False

    @property
    def ends(self) -> float:
        return self.since + UNROLLING + EXAMPLE * (1 if self.hurried else 2)


class Call(NamedTuple):
    caller: str
    called: str
    since: float
    die: Art
    """What asks for the caller."""
    place: int
    """Where that lies in the tray."""


class TiedCards(Cards):
    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        round_: Round | None,
        hands: Hands | None,
        pokes: Pokes,
        pairs: Pairs,
        tying: Tying | None,
    ) -> None:
        super().__init__(canvas, layout, round_, hands, pokes)
        self.tying, self.lines = tying, list(zip(pairs, TELEPHONES, strict=False))
        self.phones = {colour: phone for pair, phone in self.lines for colour in pair}
        if round_ and round_.asked != round_.answer and round_.closed <= round_.explained:
            self.sent = {}  # the call is enough to look at
        call = self._example(tying) if tying else self._explanation()
        self.call = call if call and canvas.passed(call.since) else None

    def _example(self, tying: Tying) -> Call:
        since, (one, other) = tying.since + UNROLLING, tying.pair
        if self.canvas.passed(since + EXAMPLE):
            since, one, other = since + EXAMPLE, other, one
        return Call(one, other, since, art.load(f"die/{one}"), 1)

    def _explanation(self) -> Call | None:
        """After the verdict, or sooner for someone who is being helped."""
        round_ = self.round
        if not round_ or not round_.settled or round_.asked == round_.answer:
            return None
        dice, asked = round_.judge.dice, round_.asked
        missing = all_differ(dice)
        since = min(round_.closed, round_.explained + DICE * ONE_BY_ONE * missing)
        if missing:
            return Call(asked, round_.answer, since, gap_for(asked), DICE)
        return Call(asked, round_.answer, since, art.load(f"die/{asked}"), dice.index(asked))

    def prefetch(self) -> None:
        super().prefetch()
        canvas = self.canvas
        canvas.art("swap/ring", (0, 0))
        for colour in COLOURS:
            canvas.art(gap_for(colour), (0, 0), MESSENGER)
        for pair, phone in self.lines:
            self._telephone(pair, phone)
            for drawing in phone.bead, *map(phone.arrow, range(-180, 181, 45)):
                canvas.art(drawing, (0, 0))
            for colour in pair:
                for rim in SAND, PAINT[colour]:
                    canvas.panel(self.layout.cards[colour], phone.tint, 24, rim)

    def draw(self) -> None:
        if self.tying and self.call and self.canvas.passed(self.call.since + CALL):
            self.canvas.art(art.burst(), self.layout.cards[self.call.called].center, CARD_BURST)
        super().draw()
        for pair, phone in self.lines:
            self._telephone(pair, phone)
        if self.call:
            self._call(self.call)

    def _aside(self, colour: str) -> bool:
        if self.tying:
            return colour not in self.tying.pair
        return self.right not in (None, colour) and not (self.call and colour == self.call.caller)

    def _card(self, colour: str, box: FRect) -> None:
        aside = self._aside(colour) and self._poked(colour) is None
        tint = self.phones[colour].tint if colour in self.phones else CREAM
        self.canvas.panel(box, tint, 24, SAND if aside else PAINT[colour])
        self._hamster(colour, box.center)

    def _hamster(self, colour: str, at: Point) -> None:
        canvas, call, name = self.canvas, self.call, f"hamster/{colour}"
        slapped = self.hands and self.hands.landed(colour) and not self.passed
        if call and colour == call.caller and not slapped and self._poked(colour) is None:
            asked = canvas.passed(call.since + DIE_FLIGHT)
            canvas.art(f"{name}-bye" if asked else name, at, HAMSTER)
        elif not self.tying:
            super()._hamster(colour, at)
        elif call and colour == call.called and canvas.passed(call.since + CALL):
            hop = 22 * canvas.bounce(call.since + CALL, 0.7, 2)
            canvas.art(f"{name}-cheer", (at[0], at[1] - hop), HAMSTER)
        else:
            canvas.art(name, at, HAMSTER, alpha=FAINT if self._aside(colour) else 1)

    def _telephone(self, pair: tuple[str, ...], phone: Telephone) -> None:
        canvas, points = self.canvas, route(self.layout, phone, *pair)
        since = self.tying.since if self.tying and self.tying.pair == pair else -inf
        if (t := ease(canvas.progress(since, UNROLLING))) < 1:  # one throws a can to the other
            beads = int(length(points) / BEAD)
            for bead in range(int(beads * t)):
                canvas.art(phone.bead, along(points, bead / beads)[0])
            canvas.art(phone.can, ear(self.layout, pair[0]), CAN)
            thrown = between(along(points, t)[0], ear(self.layout, pair[1]), t**8)
            canvas.art(phone.can, thrown, CAN)
            return
        # Once the dice have passed, everyone needs to see both pairs for the next roll.
        faint = all(map(self._aside, pair)) and (self.tying or not self.passed)
        alpha = FAINT if faint else 1
        canvas.art(*string(points, phone), alpha=alpha)
        for colour in pair:
            x, y = ear(self.layout, colour)
            if self.call and colour == self.call.called:
                y -= 8 * canvas.bounce(self.call.since + CALL, 0.4, 4)
            canvas.art(phone.can, (x, y), CAN, alpha=alpha)

    def _call(self, call: Call) -> None:
        """The bell leaves arrows behind it, which go on telling who phoned whom."""
        canvas, phone = self.canvas, self.phones[call.caller]
        box, points = self.layout.cards[call.caller], route(self.layout, phone, *call[:2])
        start = self.layout.die(call.place, call.place == DICE)
        flown = ease(canvas.progress(call.since, DIE_FLIGHT))
        canvas.art(call.die, between(start, (box.right - 44, box.top + 44), flown, 30), MESSENGER)
        rung = canvas.progress(call.since + DIE_FLIGHT, RINGING)
        arrows = int(length(points) / ARROW) + 1
        for share in (i / arrows for i in range(1, arrows)):
            if share < rung:
                spot, heading = along(points, share)
                canvas.art(phone.arrow(heading), spot)
        if 0 < rung < 1:
            x, y = along(points, rung)[0]
            canvas.art("swap/ring", (x, min(y, box.bottom - 14)))  # clear of the caption
