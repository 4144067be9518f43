"""The twists that a party has met, to be switched on in an ordinary game."""

from functools import partial
from typing import Any

from pygame import FRect

from common.app.dialog import Dialog
from common.app.twists import clash
from common.screens.seating.party import PartyScreen
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, GOLD
from common.ui.parts.widgets import pressable, tick


class TwistChoice(Dialog):
    first_focus = "done"
    asks = ("ask.twists",)

    def __init__(self, setup: PartyScreen[Any, Any, Any, Any]) -> None:
        super().__init__(setup.app)
        self.setup = setup

    def draw(self, canvas: Canvas) -> None:
        names = self.setup.twists_on_offer
        board = self.board(canvas, (max(700, 220 * len(names) + 60), 480), self.say("twists.title"))
        cards = row((board.centerx, board.top + 276), len(names), 206, 330, 14)
        for name, card in zip(names, cards, strict=True):
            self._draw_card(canvas, name, card)
        self.done_button(canvas, board)

    def _draw_card(self, canvas: Canvas, name: str, box: FRect) -> None:
        on, line = name in self.setup.twists, f"twist.{name}"
        spot = Hotspot(f"twist-{name}", box, partial(self._switch, name), 28, says=(line,))
        card = pressable(canvas, spot)
        canvas.panel(card, GOLD if on else CREAM, 28)
        canvas.art(f"twist/{name}", (card.centerx, card.top + 98), 164)
        canvas.text(self.say(line), around((card.centerx, card.bottom - 76), card.w - 24, 128), 22)
        if on:
            tick(canvas, (card.right - 12, card.top + 12))

    def _switch(self, name: str) -> None:
        """A twist that is switched on puts out any that it clashes with."""
        setup, chosen = self.setup, self.setup.twists
        if name in chosen:
            setup.wanted_twists = [other for other in chosen if other != name]
        else:
            setup.wanted_twists = [*(t for t in chosen if not clash(setup.game, name, t)), name]
            self.speak(f"twist.{name}")
