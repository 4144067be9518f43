"""Two hamsters swap balloons. From then on the dice call whoever holds the balloon of a colour."""

from functools import partial
from math import inf
from typing import NamedTuple

from common.api import PAINT, SAND, Cursor, Script, between, ease
from hamster.rules import COLOURS, Roll, State, Verdict, right_card
from hamster.table.cards import DIE_FLIGHT, MESSENGER, Pose
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.view import View
from hamster.twists.swaps.balloons import BALLOON, RIBBONS, Ribbon, held_by, tied
from hamster.twists.swaps.rules import Swaps

CHEERED = 2.2
"""Seconds from a verdict until a new pair is shown."""
OWN, CROSSING, CAUGHT = 1.1, 1.5, 0.6
"""Seconds for which each holds its own balloon, for which those fly, and for which both cheer."""
SWAPPED = OWN + CROSSING + CAUGHT
EXAMPLE = DIE_FLIGHT + 1.0
"""A new pair shows one die going to each."""
FAINT = 0.3


class Call(NamedTuple):
    """A die on its way to the hamster who has its balloon."""

    die: str
    holder: str
    since: float
    place: int
    """Where it lies in the tray."""


class SwapsLook(BurrowLook):
    twist: Swaps
    shown = 0
    """How many pairs this table has shown. So a game that is resumed shows them again."""
    began = inf
    """When the swap that is being shown began."""

    @property
    def has_news(self) -> bool:
        return self.shown < len(self.twist.pairs[: self.match.state.third])

    @property
    def swapping(self) -> tuple[str, ...]:
        return self.twist.pairs[self.shown] if self.began < inf else ()

    def introduce(self) -> Script[None]:
        def has_been_seen() -> bool:
            examples = 0 if table.urged_at > self.began else 2  # a press skips them
            return table.now >= self.began + SWAPPED + EXAMPLE * examples

        table = self.table
        if self.has_news and table.round:
            yield from table.wait(table.round.closed + CHEERED - table.now)
        while self.has_news:
            self._swap(table.begin_clip(self.match.state))
            table.timeline.advance(table.now)
            yield has_been_seen
            self.shown, self.began = self.shown + 1, inf

    def greet(self, t: Cursor) -> None:
        if self.swapping:  # a pause has cut it short
            self._swap(t)

    def _swap(self, t: Cursor) -> None:
        def sound(name: str, began: float) -> None:
            if began == self.began:
                self.table.sound(name)

        if self.began != t.at:
            for name, delay in ("pop-0", 0), ("whoosh-0", OWN), ("chime-0", OWN + CROSSING):
                t.meanwhile().wait(delay).do(partial(sound, name, t.at))
        self.table.round, self.began = None, t.at
        self.table.pokes.calm_down()
        one, other = sorted(self.swapping, key=COLOURS.index)
        names = {"one": self.say(f"colour.{one}"), "other": self.say(f"colour.{other}")}
        t.caption(self.say("hamster.swaps.tied", **names))
        rule = () if self.shown else ("hamster.swaps.lesson",)
        t.say(f"hamster.swaps.tied.{one}.{other}", *rule, always=True)

    def _asked(self, state: State, roll: Roll) -> tuple[str, str] | None:
        """Return the balloon that this roll asks for and who holds it, if it is a swapped one."""
        colour = right_card(self.match.setup, state, roll, before=self.twist)
        holder = self.twist.card(state, roll, colour)
        return None if colour == holder else (colour, holder)

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if (round_ := self.table.round) and (asked := self._asked(round_.before, verdict.roll)):
            colour, holder = (self.say(f"colour.{each}") for each in asked)
            telling.why += " " + self.say("hamster.swaps.has", colour=colour, holder=holder)
            telling.why_line = f"hamster.swaps.has.{asked[1]}.{asked[0]}"

    def _call(self, view: View) -> Call | None:
        """Return the call under way: a new pair's example, or the reason for the right card."""
        call, round_ = None, view.round
        if self.swapping:
            since, (one, other) = self.began + SWAPPED, self.swapping
            if view.canvas.passed(since + EXAMPLE):
                since, one, other = since + EXAMPLE, other, one
            call = Call(one, other, since, 1)
        elif round_ and round_.settled and (asked := self._asked(round_.before, round_.roll)):
            dice, since = round_.roll.dice, min(round_.closed, round_.explained)
            call = Call(*asked, since, dice.index(asked[0])) if asked[0] in dice else None
        return call if call and view.canvas.passed(call.since) else None

    @property
    def _pairs(self) -> list[tuple[tuple[str, ...], Ribbon]]:
        count = self.shown + bool(self.swapping)
        return list(zip(self.twist.pairs[:count], RIBBONS, strict=False))

    def arrange(self, view: View) -> None:
        canvas, cards = view.canvas, view.cards
        for (one, other), ribbon in self._pairs:
            cards.tints |= {one: ribbon.tint, other: ribbon.tint}
            cards.holders |= {one: other, other: one}
        if not self.swapping:
            return
        cards.aside = set(COLOURS) - set(self.swapping)
        pose, caught = Pose(), self.began + OWN + CROSSING
        if canvas.passed(self.began + OWN) and not canvas.passed(caught + CAUGHT):
            hop = 22 * canvas.bounce(caught, CAUGHT, 2)
            pose = Pose("-cheer", hop) if canvas.passed(caught) else Pose("-bye")
        cards.poses = {c: Pose(alpha=FAINT) if c in cards.aside else pose for c in COLOURS}
        if (call := self._call(view)) and canvas.passed(call.since + DIE_FLIGHT):
            cards.burst, hop = call.holder, 22 * canvas.bounce(call.since + DIE_FLIGHT, 0.7, 2)
            cards.poses[call.holder] = Pose("-cheer", hop)

    def draw(self, view: View, layer: Layer) -> None:
        if layer is not Layer.CARDS:
            return
        canvas, layout = view.canvas, view.layout
        for pair, ribbon in self._pairs:
            canvas.art(*tied(layout, ribbon, *pair))
        for pair, _ in self._pairs:
            for colour, holder in pair, pair[::-1]:
                self._balloon(view, colour, holder)
        if call := self._call(view):
            box, flown = layout.cards[call.holder], ease(canvas.progress(call.since, DIE_FLIGHT))
            at = between(layout.die(call.place), (box.right - 34, box.top + 44), flown, 30)
            canvas.art(f"die/{call.die}", at, MESSENGER)

    def _balloon(self, view: View, colour: str, holder: str) -> None:
        canvas, at = view.canvas, held_by(view.layout, holder)
        if colour in self.swapping:  # one passes over the other
            t = ease(canvas.progress(self.began + OWN, CROSSING))
            lift = 70 if colour == self.swapping[0] else -70
            at = between(held_by(view.layout, colour), at, t, lift)
        # Once the dice have passed, everyone needs to see all balloons for the next roll.
        aside = holder in view.cards.aside and (self.swapping or not view.passed)
        faint = aside or (self.table.rolling and view.cards.gone(holder))
        canvas.art(f"swap/{colour}", at, BALLOON, alpha=FAINT if faint else 1)

    def prefetch(self, view: View) -> None:
        for pair, ribbon in zip(self.twist.pairs, RIBBONS, strict=False):
            view.canvas.art(*tied(view.layout, ribbon, *pair))
            for colour in pair:
                view.canvas.art(f"swap/{colour}", (0, 0), BALLOON)
                for rim in SAND, PAINT[colour]:
                    view.canvas.panel(view.layout.cards[colour], ribbon.tint, 24, rim)


LOOK = SwapsLook
