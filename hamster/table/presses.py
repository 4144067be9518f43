"""What a key, a gamepad's button or a click on a card does at the burrow's table."""

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

import pygame

from common.api import POINTER, READY, Input, PadPress, Plugged, Press
from hamster.keys.controls import Controls, nearest_seat

if TYPE_CHECKING:
    from hamster.table.scene import Burrow

KEYBOARD_RESTS = 6.0


class Presses:
    def __init__(self, table: "Burrow") -> None:
        self.table, self._keys_told = table, -inf

    def handle(self, event: Input) -> bool:
        table = self.table
        match event:
            case Press(pygame.KSCAN_ESCAPE):
                return False
            case Press() | PadPress() if table.held_up:
                table.urged_at = table.now
            case Press(pygame.KSCAN_SPACE) if table.ready:
                table.roll()
            case Press(key):  # also a stray one, which must not work a button in mid-game
                cards = [controls.card_for_key(key) for controls in self._holding("")]
                self._press_any(cards, nearest_seat(key, table.controls))
            case PadPress(pad, way):
                self._press_any([each.card_for_pad(pad, way) for each in self._holding(pad)])
            case Plugged(pad, present=False) if self._had(pad):
                table.interrupt()
            case _:
                return False
        return True

    def _holding(self, device: str) -> list[Controls]:
        """Together, the roller may use any device that is nobody's. "" is the keyboard."""
        table = self.table
        controls, state = list(table.controls), table.match.state
        spare = not device or all(mine.device != device for mine in controls)
        if spare and state.together and (roller := state.turns.current) in table.people:
            controls[roller] = replace(controls[roller], device=device)
        return controls

    def _had(self, pad: str) -> bool:
        before = self.table.controls_with([*self.table.app.inputs.pads.present, pad])
        return any(controls.device == pad for controls in before)

    def _press_any(self, cards: list[str | None], meant: int | None = None) -> None:
        for seat, card in enumerate(cards):
            if card:
                self.table.press(seat, card)
        if not any(cards):
            self._show_keys([] if meant is None else [meant])

    def _show_keys(self, seats: list[int]) -> None:
        """Show the keyboard, but not over the round's winner, nor all through any drumming."""
        table = self.table
        at = max(table.now, table.last(READY))
        if table.now > table.hints.keyboard_at + KEYBOARD_RESTS or not seats:
            table.hints.keyboard_at = at
        for seat in seats:
            table.hints.hops[seat] = at
        if table.ready and not table.app.narrator.speaking and table.now > self._keys_told + 20:
            self._keys_told = table.now
            table.speak(*[table.match.players[seats[0]]] if len(seats) == 1 else (), "hamster.keys")

    def click(self, card: str) -> None:
        """Between rolls a click is a poke, which still shows whose hand it would be."""
        table = self.table
        seat, round_, table.urged_at = self.pointer_seat(), table.rolling, table.now
        if table.held_up:
            return
        if table.ready:
            self.poke(card)
        if seat is None:
            self._show_keys(table.people)
            return
        hands = len(round_.judge.hands) if round_ else 0
        if round_:
            table.press(seat, card)
        if not round_ or len(round_.judge.hands) == hands:
            table.hints.ghost = seat, card, table.now

    def pointer_seat(self) -> int | None:
        """Return who has the mouse: its owner, the only person, or together the roller."""
        table = self.table
        state, people = table.match.state, table.people
        seats = [seat for seat, mine in enumerate(table.controls) if mine.device == POINTER]
        if len(people) == 1 or (state.together and state.turns.current in people):
            seats.append(state.turns.current if people[1:] else people[0])
        return seats[0] if seats else None

    def poke(self, card: str) -> None:
        table = self.table
        table.pokes.poke(card, "squeak")
        table.hints.dice_at = table.now
