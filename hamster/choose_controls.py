"""One player picks their own keys, the pointer or a gamepad."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from common.app.app import App
from common.app.dialog import Dialog
from common.players import POINTER, Player
from common.ui import art
from common.ui.canvas import Canvas, around, row
from common.ui.inputs import Input, Press
from common.ui.pads import PadPress
from common.ui.palette import PAINT
from common.ui.widgets import button
from hamster.controls import COMPUTER, Controls, Keys, seat_controls, unsuitable
from hamster.keycaps import cap_of, held_cards, key_cap, keycap
from hamster.rules import COLOURS


class ControlsDialog(Dialog):
    """Changes the set-up's own list of players, and calls `keep` after each change."""

    def __init__(self, app: App, players: list[Player], keep: Callable[[], None]) -> None:
        super().__init__(app)
        self.players, self.keep = players, keep

    @property
    def controls(self) -> list[Controls]:
        return seat_controls(self.players, self.app.inputs.pads.present)

    def objection(self, key: int, seat: int, own: Keys) -> str | None:
        """Why `seat` cannot add this key to `own`, if it cannot."""
        if reason := unsuitable(key):
            return self.say(reason)
        if key in own:
            return self.say("keys.twice", key=self.app.inputs.caps[key])
        for other, controls in enumerate(self.controls):
            if other != seat and key in controls.keys and controls.device != COMPUTER:
                name = self.players[other].called(self.say)
                return self.say("keys.taken", key=self.app.inputs.caps[key], name=name)
        return None

    def give(self, seat: int, keys: Keys, device: str = "") -> None:
        for other, player in enumerate(self.players):
            if device and player.device == device:
                self.players[other] = replace(player, device="")
        self.players[seat] = replace(self.players[seat], keys=keys, device=device)
        self.keep()


class ChooseControls(ControlsDialog):
    first_focus = "choose"

    def __init__(
        self, app: App, players: list[Player], keep: Callable[[], None], seat: int
    ) -> None:
        super().__init__(app, players, keep)
        self.seat = seat
        self.chosen: Keys | None = None
        """The keys pressed so far, while choosing."""
        self.message = self.say("keys.try")

    def handle(self, event: Input) -> bool:
        match event:
            case PadPress(pad):
                self._use(pad, "keys.pad")
            case Press(pygame.KSCAN_ESCAPE) if self.chosen is not None:
                self.chosen, self.message = None, self.say("keys.try")
            case Press(key) if self.chosen is not None:
                self._take(key, self.chosen)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        player, controls = self.players[self.seat], self.controls[self.seat]
        board = self.board(canvas, (940, 640), player.called(self.say), art.chicken(player.chicken))
        self._draw_cards(canvas, (board.centerx, board.top + 204), controls)
        canvas.text(self.message, around((board.centerx, board.top + 450), board.w - 60, 56), 26)
        usual, own, pointer, pad = row((board.centerx, board.bottom - 84), 4, 210, 124, 16)
        say, keys = self.say, not controls.device and self.chosen is None
        chose = self.chosen is not None or (keys and controls.keys == player.keys)
        button(
            canvas,
            "usual",
            usual,
            "keyboard",
            self._usual,
            say("keys.usual"),
            chosen=keys and not chose,
        )
        button(canvas, "choose", own, "pencil", self._choose, say("keys.choose"), chosen=chose)
        points = controls.device == POINTER
        button(canvas, "pointer", pointer, "mouse", self._point, say("keys.mouse"), chosen=points)
        has_pad = bool(controls.device) and not points
        button(canvas, "pad", pad, "gamepad", self._ask_pad, say("keys.gamepad"), chosen=has_pad)
        self.done_button(canvas, board)

    def _draw_cards(self, canvas: Canvas, centre: tuple[float, float], controls: Controls) -> None:
        inputs, chosen = self.app.inputs, self.chosen
        held = held_cards(controls, inputs)
        for i, (colour, box) in enumerate(zip(COLOURS, row(centre, 4, 170, 210, 44), strict=True)):
            if chosen is None:
                lit, cap = colour in held, cap_of(controls, colour, inputs)
            else:
                lit = i == len(chosen)
                cap = key_cap(chosen[i], colour, inputs) if i < len(chosen) else "?" * lit
            canvas.panel(box, rim=PAINT[colour])
            canvas.art(f"hamster/{colour}{'-cheer' * lit}", box.center, 144)
            keycap(canvas, around((box.centerx, box.bottom + 46), 68), colour, cap, lit)

    def _choose(self) -> None:
        self.chosen = ()
        self._ask(0)

    def _ask(self, index: int) -> None:
        self.message = self.say("keys.press", colour=self.say(f"colour.{COLOURS[index]}"))

    def _take(self, key: int, chosen: Keys) -> None:
        if objection := self.objection(key, self.seat, chosen):
            self.message = objection
        elif len(chosen) + 1 < len(COLOURS):
            self.chosen = (*chosen, key)
            self._ask(len(self.chosen))
        else:
            self.give(self.seat, (*chosen, key))
            self.chosen, self.message = None, self.say("keys.try")

    def _usual(self) -> None:
        self.give(self.seat, ())
        self.chosen, self.message = None, self.say("keys.try")

    def _point(self) -> None:
        self._use(POINTER, "keys.pointer")

    def _ask_pad(self) -> None:
        self.chosen = None
        self.message = self.say("keys.which_pad" if self.app.inputs.pads.present else "keys.no_pad")

    def _use(self, device: str, message: str) -> None:
        self.give(self.seat, self.players[self.seat].keys, device)
        self.chosen, self.message = None, self.say(message)
