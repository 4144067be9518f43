"""A crown lands on one die as the dice stop."""

from common.api import art
from hamster.rules import Verdict
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.view import View
from hamster.twists.crown.rules import crowned

CROWN, GLOW = 88, 156
VELVET = "#a678e2"
"""No hamster's colour, which could be taken for a hint."""
ON_TOP = 47
"""How far above the middle of its die the crown sits, clear of the die's shape."""


class CrownLook(BurrowLook):
    def settled(self, round_: Round) -> None:
        if crowned(round_.roll) is not None:
            self.table.sound("crown")

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if (die := crowned(verdict.roll)) is not None:
            colour = verdict.roll.dice[die]
            telling.why = self.say("hamster.crown.why", colour=self.say(f"colour.{colour}"))
            telling.why_line = f"hamster.crown.{colour}"

    def arrange(self, view: View) -> None:
        if view.round and (die := crowned(view.round.roll)) is not None:
            view.tray.decides, view.cards.sent = die, {}

    def draw(self, view: View, layer: Layer) -> None:
        round_, canvas = view.round, view.canvas
        if not (round_ and round_.settled) or (die := crowned(round_.roll)) is None:
            return
        x, y = view.layout.die(die)
        if layer is Layer.BANK:
            canvas.art(art.dot(VELVET), (x, y), GLOW)
        elif layer is Layer.DICE:
            sway = canvas.bounce(round_.judge.opened, 0.5, 2) - canvas.bounce(view.closed, 1, 3)
            canvas.art("crown/crown", (x + 9 * sway, y - ON_TOP), CROWN)

    def prefetch(self, view: View) -> None:
        view.canvas.art(art.dot(VELVET), (0, 0), GLOW)
        view.canvas.art("crown/crown", (0, 0), CROWN)


LOOK = CrownLook
