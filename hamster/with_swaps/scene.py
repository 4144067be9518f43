"""The table with swaps: nobody rolls until each new pair has been shown."""

import pygame

from common.ui.announcements import Announcement
from common.ui.input.inputs import Input, Press
from common.ui.input.pads import PadPress
from common.ui.paint.canvas import Canvas
from hamster.rules import COLOURS, Verdict
from hamster.swaps import Pairs, SwapSetup, swapped
from hamster.table.announcements import to_roll
from hamster.table.cards import DIE_FLIGHT
from hamster.table.layout import Layout
from hamster.table.scene import Burrow
from hamster.table.view import View
from hamster.with_swaps.cards import EXAMPLE, UNROLLING, TiedCards, Tying
from hamster.with_swaps.telephone import TELEPHONES

CHEERED = 2.2
"""Seconds from a verdict until a new pair is shown."""
RING = "chime-0"


class SwapView(View):
    held_up = False

    def draw_next_roller(self) -> None:
        if not self.held_up:
            super().draw_next_roller()


class SwapBurrow(Burrow):
    view_type = SwapView
    shown = 0
    """How many pairs this table has shown. So a game that is resumed shows them again."""
    tying: Tying | None = None

    @property
    def unseen(self) -> Pairs:
        return () if self.match.over else swapped(self.match.setup, self.match.state)[self.shown :]

    @property
    def ready(self) -> bool:
        return super().ready and not self.unseen

    def greet(self) -> None:
        if self.tying:  # a pause has cut it short
            self._tie()
        elif not self.unseen:
            super().greet()

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        if self.tying and self.now >= self.tying.ends:
            self.tying, self.shown, changed = None, self.shown + 1, True
            if not self.unseen:
                self.announce(*to_roll(self.match, self.say), cut=False)
        if self.unseen and not self.tying and self._since_verdict >= CHEERED:
            self._tie()
            return True
        return changed

    def _tie(self) -> None:
        self.cancel_timers()
        self.round, self.tying = None, Tying(self.unseen[0], self.now)
        self.pokes.calm_down()
        one, other = sorted(self.tying.pair, key=COLOURS.index)
        names = {"one": self.say(f"colour.{one}"), "other": self.say(f"colour.{other}")}
        caption, can = self.say("hamster.swaps.tied", **names), TELEPHONES[self.shown].can
        rule = ("hamster.swaps.lesson",) * (self.shown == 0)
        self.announce(
            Announcement(0, caption, can, "whoosh-0", (f"hamster.swaps.tied.{one}.{other}", *rule))
        )
        for call in range(2):
            self.after(UNROLLING + DIE_FLIGHT + call * EXAMPLE, self._ring)

    def _ring(self) -> None:
        if self.tying:
            self.sound(RING)

    def _hurry(self) -> None:
        """The first call is always seen to its end."""
        if self.tying:
            self.tying.hurried = True

    def handle(self, event: Input) -> bool:
        match event:
            case Press(pygame.KSCAN_ESCAPE):
                return False
            case Press() | PadPress() if self.unseen:
                self._hurry()
                return True
        return super().handle(event)

    def click(self, card: str) -> None:
        if self.unseen:
            self._hurry()
        else:
            super().click(card)

    def roll(self) -> None:
        self._hurry()
        super().roll()

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        news = super().news_of(verdict)
        if self.round and self.round.asked != self.round.answer:
            news.append(Announcement(DIE_FLIGHT, sound=RING))
        # Nobody is called to roll while a new pair is still to come.
        return [told for told in news if not (self.unseen and "hamster.roll" in told.speech)]

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        if not self.unseen:
            super().draw_hint(canvas, layout)

    def prefetch_table(self, canvas: Canvas) -> None:
        super().prefetch_table(canvas)
        if isinstance(setup := self.match.setup, SwapSetup):
            layout = self._view(canvas).layout
            TiedCards(canvas, layout, None, None, self.pokes, setup.pairs, None).prefetch()

    def _view(self, canvas: Canvas) -> View:
        view = super()._view(canvas)
        assert isinstance(view, SwapView)
        pairs = swapped(self.match.setup, self.match.state)[: self.shown + bool(self.tying)]
        view.held_up = bool(self.unseen)
        view.cards = TiedCards(
            canvas, view.layout, self.round, view.hands, self.pokes, pairs, self.tying
        )
        return view
