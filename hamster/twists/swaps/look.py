"""The hamsters with their telephones: being tied together, waiting, and calling."""

from functools import partial
from math import inf
from typing import Any, NamedTuple

from common.api import PAINT, SAND, Art, Cursor, Script, art, between, ease
from hamster.rules import COLOURS, DICE, Roll, State, Verdict, right_card
from hamster.table.cards import DIE_FLIGHT, MESSENGER, ONE_BY_ONE, Pose
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.tray import gap_for
from hamster.table.view import View
from hamster.twists.swaps.rules import Swaps
from hamster.twists.swaps.telephone import (
    CAN,
    TELEPHONES,
    Telephone,
    along,
    ear,
    length,
    route,
    string,
)

CHEERED = 2.2
"""Seconds from a verdict until a new pair is shown."""
BELL = "chime-0"
RINGING = 0.8
CALL = DIE_FLIGHT + RINGING
"""From the dice to the other hamster. After a verdict it is over before the dice pass."""
UNROLLING = 1.0
EXAMPLE = CALL + 0.9
"""A new pair shows one call each way."""
FAINT = 0.3
BEAD, ARROW = 13, 110
"""Points from one to the next."""


class Call(NamedTuple):
    caller: str
    called: str
    since: float
    die: Art
    """What asks for the caller."""
    place: int
    """Where that lies in the tray."""


class SwapsLook(BurrowLook):
    twist: Swaps
    shown = 0
    """How many pairs this table has shown. So a game that is resumed shows them again."""
    tied_at = inf
    """When the pair that is being shown began to be."""

    @property
    def has_news(self) -> bool:
        return self.shown < len(self.twist.pairs[: self.match.state.third])

    @property
    def tying(self) -> tuple[str, ...]:
        return self.twist.pairs[self.shown] if self.tied_at < inf else ()

    def introduce(self) -> Script[None]:
        def has_been_seen() -> bool:
            calls = 1 if table.urged_at > self.tied_at else 2  # a press skips the second
            return table.now >= self.tied_at + UNROLLING + EXAMPLE * calls

        table = self.table
        if self.has_news and table.round:
            yield from table.wait(table.round.closed + CHEERED - table.now)
        while self.has_news:
            self._tie(table.begin_clip(self.match.state))
            table.timeline.advance(table.now)
            yield has_been_seen
            self.shown, self.tied_at = self.shown + 1, inf

    def greet(self, t: Cursor) -> None:
        if self.tying:  # a pause has cut it short
            self._tie(t)

    def _tie(self, t: Cursor) -> None:
        def ring(tied_at: float) -> None:
            if tied_at == self.tied_at:
                self.table.sound(BELL)

        if self.tied_at != t.at:
            t.sound("whoosh-0")
            for call in range(2):
                t.meanwhile().wait(UNROLLING + DIE_FLIGHT + call * EXAMPLE).do(partial(ring, t.at))
        self.table.round, self.tied_at = None, t.at
        self.table.pokes.calm_down()
        one, other = sorted(self.tying, key=COLOURS.index)
        names = {"one": self.say(f"colour.{one}"), "other": self.say(f"colour.{other}")}
        t.caption(self.say("hamster.swaps.tied", **names), TELEPHONES[self.shown].can)
        rule = () if self.shown else ("hamster.swaps.lesson",)
        t.say(f"hamster.swaps.tied.{one}.{other}", *rule, always=True)

    def _ends(self, state: State, roll: Roll) -> tuple[str, str] | None:
        """Return who phones whom in this roll, if anybody does."""
        caller = right_card(self.match.setup, state, roll, before=self.twist)
        called = self.twist.card(state, roll, caller)
        return None if caller == called else (caller, called)

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if (round_ := self.table.round) and (ends := self._ends(round_.before, verdict.roll)):
            telling.why += " " + self.say(
                "hamster.swaps.calls", colour=self.say(f"colour.{ends[1]}")
            )
            telling.why_line = f"hamster.swaps.for.{ends[1]}"

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Verdict) and self._ends(t.clip.before, event.roll):
            t.meanwhile().wait(DIE_FLIGHT).sound(BELL)

    def _call(self, view: View) -> Call | None:
        """Return the call under way: a new pair's example, or the reason for the right card."""
        call, round_ = None, view.round
        if self.tying:
            since, (one, other) = self.tied_at + UNROLLING, self.tying
            if view.canvas.passed(since + EXAMPLE):
                since, one, other = since + EXAMPLE, other, one
            call = Call(one, other, since, art.load(f"die/{one}"), 1)
        elif round_ and round_.settled and (ends := self._ends(round_.before, round_.roll)):
            if (asked := ends[0]) in (dice := round_.roll.dice):
                since = min(round_.closed, round_.explained)
                call = Call(*ends, since, art.load(f"die/{asked}"), dice.index(asked))
            else:
                since = min(round_.closed, round_.explained + DICE * ONE_BY_ONE)
                call = Call(*ends, since, gap_for(asked), DICE)
        return call if call and view.canvas.passed(call.since) else None

    @property
    def _lines(self) -> list[tuple[tuple[str, ...], Telephone]]:
        return list(
            zip(self.twist.pairs[: self.shown + bool(self.tying)], TELEPHONES, strict=False)
        )

    def arrange(self, view: View) -> None:
        canvas, cards, round_, call = view.canvas, view.cards, view.round, self._call(view)
        cards.tints |= {colour: phone.tint for pair, phone in self._lines for colour in pair}
        if round_ and round_.closed <= round_.explained and self._ends(round_.before, round_.roll):
            cards.sent = {}  # the call is enough to look at
        if self.tying:
            cards.aside = set(COLOURS) - set(self.tying)
            cards.poses = {c: Pose(alpha=FAINT if c in cards.aside else 1) for c in COLOURS}
            if call and canvas.passed(call.since + CALL):
                cards.burst, hop = call.called, 22 * canvas.bounce(call.since + CALL, 0.7, 2)
                cards.poses[call.called] = Pose("-cheer", hop)
        if call:
            cards.aside.discard(call.caller)
            if view.passed or not (view.hands and view.hands.landed(call.caller)):
                asked = canvas.passed(call.since + DIE_FLIGHT)
                cards.poses[call.caller] = Pose("-bye" if asked else "")

    def draw(self, view: View, layer: Layer) -> None:
        if layer is Layer.CARDS:
            call = self._call(view)
            for pair, phone in self._lines:
                self._telephone(view, pair, phone, call)
            for pair, phone in self._lines:
                if call and call.caller in pair:
                    _draw_call(view, call, phone)

    def prefetch(self, view: View) -> None:
        canvas = view.canvas
        canvas.art("swap/ring", (0, 0))
        for pair, phone in zip(self.twist.pairs, TELEPHONES, strict=False):
            self._telephone(view, pair, phone)
            for drawing in phone.bead, *map(phone.arrow, range(-180, 181, 45)):
                canvas.art(drawing, (0, 0))
            for colour in pair:
                canvas.art(gap_for(colour), (0, 0), MESSENGER)
                for rim in SAND, PAINT[colour]:
                    canvas.panel(view.layout.cards[colour], phone.tint, 24, rim)

    def _telephone(
        self, view: View, pair: tuple[str, ...], phone: Telephone, call: Call | None = None
    ) -> None:
        canvas, layout, points = view.canvas, view.layout, route(view.layout, phone, *pair)
        t = ease(canvas.progress(self.tied_at, UNROLLING)) if pair == self.tying else 1
        if t < 1:  # one throws a can to the other
            beads = int(length(points) / BEAD)
            for bead in range(int(beads * t)):
                canvas.art(phone.bead, along(points, bead / beads)[0])
            canvas.art(phone.can, ear(layout, pair[0]), CAN)
            canvas.art(phone.can, between(along(points, t)[0], ear(layout, pair[1]), t**8), CAN)
            return
        # Once the dice have passed, everyone needs to see both pairs for the next roll.
        alpha = FAINT if view.cards.aside >= set(pair) and (self.tying or not view.passed) else 1
        canvas.art(*string(points, phone), alpha=alpha)
        for colour in pair:
            x, y = ear(layout, colour)
            if call and colour == call.called:
                y -= 8 * canvas.bounce(call.since + CALL, 0.4, 4)
            canvas.art(phone.can, (x, y), CAN, alpha=alpha)


def _draw_call(view: View, call: Call, phone: Telephone) -> None:
    """The bell leaves arrows behind it, which go on telling who phoned whom."""
    canvas, layout = view.canvas, view.layout
    box, points = layout.cards[call.caller], route(layout, phone, *call[:2])
    start = layout.die(call.place, call.place == DICE)
    flown = ease(canvas.progress(call.since, DIE_FLIGHT))
    canvas.art(call.die, between(start, (box.right - 44, box.top + 44), flown, 30), MESSENGER)
    rung = canvas.progress(call.since + DIE_FLIGHT, RINGING)
    arrows = int(length(points) / ARROW) + 1
    for share in (i / arrows for i in range(1, arrows) if i / arrows < rung):
        spot, heading = along(points, share)
        canvas.art(phone.arrow(heading), spot)
    if 0 < rung < 1:
        x, y = along(points, rung)[0]
        canvas.art("swap/ring", (x, min(y, box.bottom - 14)))  # clear of the caption


LOOK = SwapsLook
