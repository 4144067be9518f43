"""One player picks their own keys, the pointer or a gamepad."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import FRect

from common.api import (
    ARROWS,
    PAINT,
    POINTER,
    App,
    Canvas,
    Dialog,
    Input,
    PadPress,
    Player,
    Press,
    around,
    between,
    button,
    ease,
    face,
    row,
)
from hamster.keys.controls import COMPUTER, USUAL_KEYS, Controls, Keys, seat_controls, unsuitable
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.keycaps import cap_of, held_cards, key_cap, keycap
from hamster.keys.switches import with_switches
from hamster.rules import COLOURS

HANDOVER = 0.9


class ControlsDialog(Dialog):
    """Changes the set-up's own list of players, and calls `keep` after each change."""

    def __init__(self, app: App, players: list[Player], keep: Callable[[], None]) -> None:
        super().__init__(app)
        self.players, self.keep = players, keep

    @property
    def controls(self) -> list[Controls]:
        own = seat_controls(self.players, self.app.inputs.pads.present, self.app.family.members)
        return with_switches(self.app, self.players, own)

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
    asks = ("ask.keys",)
    first_focus = "choose"

    def __init__(
        self, app: App, players: list[Player], keep: Callable[[], None], seat: int
    ) -> None:
        super().__init__(app, players, keep)
        self.seat = seat
        self.chosen: Keys | None = None
        """The keys pressed so far, while choosing."""
        self.message = self.say("keys.try")
        self._hops = [-9.0] * len(players)
        self._loser: int | None = None

    @property
    def invites(self) -> tuple[str, ...]:
        return ("usual", "choose", "pointer", "pad") if self.chosen is None else ()

    def claims(self, key: int) -> bool:
        return self.chosen is not None and key in ARROWS

    def handle(self, event: Input) -> bool:
        match event:
            case PadPress(pad) if pad not in self.app.inputs.pads.present or self._works_the_ring(
                pad
            ):
                return False
            case PadPress(pad):
                self._use(pad, "keys.pad")
                self.buttons.focus = "done"
            case Press(pygame.KSCAN_ESCAPE) if self.chosen is not None:
                self.chosen, self.message = None, self.say("keys.try")
            case Press(key) if self.chosen is not None:
                self._take(key, self.chosen)
            case _:
                return False
        return True

    def _works_the_ring(self, pad: str) -> bool:
        """Whoever came here with nothing but a gamepad must get out with it too."""
        hers = self.controls[self.seat].device == pad
        return hers and self.buttons.focus_shown and self.chosen is None

    def draw(self, canvas: Canvas) -> None:
        player, controls = self.players[self.seat], self.controls[self.seat]
        board = self.board(canvas, (1080, 690), player.called(self.say), face(player))
        self._draw_cards(canvas, (board.centerx, board.top + 174), controls)
        band = around((board.centerx, board.top + 412), board.w - 60, 178)
        KeyboardPicture(band, self.players, self.controls, self.app.inputs).draw(canvas, self._hops)
        self._draw_handover(canvas, band)
        canvas.text(self.message, around((board.centerx, board.top + 286), board.w - 60, 56), 24)
        usual, own, pointer, pad = row((board.centerx, board.bottom - 90), 4, 210, 124, 16)
        say, keys = self.say, not controls.device and self.chosen is None
        chose = self.chosen is not None or (keys and controls.keys not in USUAL_KEYS)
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
        for i, (colour, box) in enumerate(
            zip(COLOURS, row((centre[0] - 40, centre[1]), 4, 124, 152, 112), strict=True)
        ):
            if chosen is None:
                lit, cap = colour in held, cap_of(controls, colour, inputs)
            else:
                lit = i == len(chosen)
                cap = key_cap(chosen[i], colour, inputs) if i < len(chosen) else "?" * lit
            canvas.panel(box, rim=PAINT[colour])
            canvas.art(f"hamster/{colour}{'-cheer' * lit}", box.center, 102)
            keycap(canvas, around((box.right + 44, box.centery + 30), 64), colour, cap, lit)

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
        own = self.players[self.seat].keys
        self.give(self.seat, own if own in USUAL_KEYS else ())
        if self.controls[self.seat].device:  # the mouse is hers unless she has keys of her own
            free = (g for g in USUAL_KEYS if all(c.device or c.keys != g for c in self.controls))
            mine = self.controls[self.seat].keys
            self.give(self.seat, mine if mine in USUAL_KEYS else next(free, mine))
        self.chosen, self.message = None, self.say("keys.try")

    def _point(self) -> None:
        self._use(POINTER, "keys.pointer")

    def _ask_pad(self) -> None:
        self.chosen = None
        self.message = self.say("keys.which_pad" if self.app.inputs.pads.present else "keys.no_pad")

    def _use(self, device: str, message: str) -> None:
        had = [
            s for s, mine in enumerate(self.controls) if mine.device == device and s != self.seat
        ]
        self.give(self.seat, self.players[self.seat].keys, device)
        self.chosen, self.message = None, self.say(message)
        self._hops[self.seat], self._loser = self.now, had[0] if had else None
        for loser in had:
            self._hops[loser] = self.now + HANDOVER
            self.message = self.say("keys.given_up", name=self.players[loser].called(self.say))

    def _draw_handover(self, canvas: Canvas, band: FRect) -> None:
        """Whoever had the mouse or the gamepad moves over to the keys."""
        if self._loser is not None and (t := canvas.progress(self._hops[self.seat], HANDOVER)) < 1:
            picture = KeyboardPicture(band, self.players, self.controls, self.app.inputs)
            spot = between(picture.head(self.seat), picture.head(self._loser), ease(t), 90)
            canvas.art(face(self.players[self._loser]), spot, 96)
