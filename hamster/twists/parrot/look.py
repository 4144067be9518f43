"""The dice turn into a parrot. Every verdict is cleared away, so that it has to be remembered."""

from functools import partial
from typing import Any

from common.api import Cursor, art
from hamster.rules import Verdict
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.view import View
from hamster.twists.parrot.rules import is_parrot

PARROT, GLOW, BUBBLE = 156, 220, 132
LIT = 2.5
"""Seconds for which a verdict stays on the table."""
FLAPS, FLAP = 6, 0.14


class ParrotLook(BurrowLook):
    def settled(self, round_: Round) -> None:
        if is_parrot(round_.roll):
            self.table.sound("parrot")

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if is_parrot(verdict.roll):
            telling.why, telling.why_line = self.say("hamster.parrot.why"), "twist.parrot"

    def show(self, event: Any, t: Cursor) -> None:
        table = self.table
        if isinstance(event, Verdict) and not (table.teaching or self.match.over):
            t.meanwhile().wait(LIT).do(partial(table.clear_away, table.round))

    def draw(self, view: View, layer: Layer) -> None:
        round_, canvas, (x, y) = view.round, view.canvas, view.layout.tray.center
        if layer is not Layer.DICE or not (round_ and round_.settled and is_parrot(round_.roll)):
            return
        since = view.closed if view.verdict else round_.judge.opened
        beat = FLAPS if canvas.calm else int(FLAPS * canvas.progress(since, FLAPS * FLAP))
        canvas.art(art.burst(), (x - 70, y), GLOW)
        canvas.art("twist/parrot" if beat % 2 else "parrot/squawk", (x - 70, y - 2), PARROT)
        canvas.art("parrot/bubble", (x + 90, y), BUBBLE)
        asked = f"die/{round_.right}" if round_.right else "parrot/again"
        canvas.art(asked, (x + 98, y), 80)

    def prefetch(self, view: View) -> None:
        view.canvas.art(art.burst(), (0, 0), GLOW)
        view.canvas.art("parrot/bubble", (0, 0), BUBBLE)
        view.canvas.art("parrot/again", (0, 0), 80)
        for pose in "twist/parrot", "parrot/squawk":
            view.canvas.art(pose, (0, 0), PARROT)


LOOK = ParrotLook
