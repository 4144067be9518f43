"""The step on which a way to play is chosen, each shown as a small scene of that game."""

from functools import partial
from typing import Any

from pygame import FRect

from common.app.game import AnyGame
from common.app.screen import Screen
from common.screens.seating.party import PartyScreen
from common.screens.seating.twists import TwistChoice
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, GOLD
from common.ui.parts.widgets import corner_button, pressable, sign, tick
from common.ui.scene import Door

NAMED = ("printed", "droppings", "swaps", "together")
"""The ways that have a caption, `ways.NAME`. Any other shows its picture alone."""


def draw_way(canvas: Canvas, way: AnyGame, box: FRect) -> None:
    """Draw the way's picture, whatever its shape, as large as fits in the box."""
    picture = art.load(f"way/{way.key}")
    canvas.art(picture, box.center, min(box.w, box.h * picture.width / picture.height))


def _name_of(way: AnyGame) -> str:
    return way.rules.way or "printed"


class Ways(Screen):
    asks = ("ask.way",)

    def __init__(self, setup: PartyScreen[Any, Any, Any, Any]) -> None:
        self.first_focus = f"way-{_name_of(setup.game)}"
        super().__init__(setup.app)
        self.setup = setup

    @property
    def invites(self) -> tuple[str, ...]:
        return ("way-",)

    def draw(self, canvas: Canvas) -> None:
        ways, (x, y) = self.setup.ways, canvas.box.center
        canvas.backdrop(self.setup.game.place)
        sign(canvas, self.say("ways.title"), (x, y - 302), 40)
        width = min(424, (canvas.box.w - 20) / len(ways) - 20)
        cards = row((x, y - 4), len(ways), width, (width - 28) * 5 / 6 + 100, 20)
        for way, card in zip(ways, cards, strict=True):
            self._draw_card(canvas, way, card)
        if offered := self.setup.twists_on_offer:
            self._draw_twists(canvas, offered, around((x, y + 290), 440, 92))
        corner_button(canvas, "back", self.escape)

    def _draw_twists(self, canvas: Canvas, offered: list[str], box: FRect) -> None:
        """One button, with the twists that are on, or else some that could be."""
        choice = partial(TwistChoice, self.setup)
        door = Door(choice, lambda: self.app.scenes.push(choice()))
        top = pressable(canvas, Hotspot("twists", box, door, 46, says=("button.twists",)))
        canvas.panel(top, GOLD if self.setup.twists else CREAM, 46)
        shown = self.setup.twists or offered[:3]
        for place, name in enumerate(shown):
            canvas.art(f"twist/{name}", (top.left + 60 + 68 * place, top.centery), 70)
        left = top.left + 36 + 68 * len(shown)
        canvas.text(
            self.say("twists.title"), FRect(left, top.top + 8, top.right - left - 24, 76), 30
        )

    def _draw_card(self, canvas: Canvas, way: AnyGame, box: FRect) -> None:
        name, chosen = _name_of(way), way is self.setup.game
        spot = Hotspot(f"way-{name}", box, partial(self._choose, way), 34, says=(f"way.{way.key}",))
        card = pressable(canvas, spot)
        canvas.panel(card, GOLD if chosen else CREAM, 34)
        draw_way(canvas, way, FRect(card.left + 14, card.top + 14, card.w - 28, card.h - 100))
        if name in NAMED:
            words = around((card.centerx, card.bottom - 45), card.w - 36, 72)
            canvas.text(self.say(f"ways.{name}"), words, 32)
        if chosen:
            tick(canvas, (card.right - 10, card.top + 10))

    def _choose(self, way: AnyGame) -> None:
        self.setup.choose_way(way)
        self.escape()
        self.setup.speak(f"way.{way.key}")
