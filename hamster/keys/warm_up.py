"""Before the first game with new keys, each player wakes the four hamsters with their own hand."""

from collections.abc import Sequence
from functools import partial

import pygame

from common.api import (
    PAINT,
    POINTER,
    App,
    Canvas,
    Dialog,
    Hotspot,
    Input,
    PadPress,
    Player,
    Press,
    Spoken,
    around,
    draw_ring,
    face,
    point_at,
    row,
    steps,
    tick,
)
from hamster.keys.controls import (
    COMPUTER,
    PLACES,
    SWITCH,
    Controls,
    left_to_right,
    nearest_seat,
    way_of,
)
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.switches import presser
from hamster.ring import Ring
from hamster.rules import COLOURS

ALL_AWAKE = 1.4


class WarmUp(Dialog):
    first_focus = "done"
    teaching = grabs_keyboard = True

    def __init__(self, app: App, players: Sequence[Player], controls: Sequence[Controls]) -> None:
        super().__init__(app)
        self.players, self.controls = players, controls
        self.seats = [s for s in left_to_right(controls) if controls[s].device != COMPUTER]
        self.woken: dict[str, dict[int, float]] = {colour: {} for colour in COLOURS}
        """By whom each hamster has been woken, and when."""
        self.hops = [-9.0] * len(players)
        self.scanners = [seat for seat in self.seats if controls[seat].device == SWITCH]
        self.ring = Ring(app.ring_pace, 0, (*COLOURS, "done")) if self.scanners else None

    @property
    def reads_the_switch(self) -> bool:
        """Also where nobody here has one: the others' buttons are for waking hamsters."""
        return True

    def advance(self, seconds: float) -> bool:
        return super().advance(seconds) | bool(self.ring and self.ring.advance(self.now))

    def greet(self) -> None:
        speech: list[Spoken] = ["hamster.warm_up"]
        for way in "mouse", "keys", "pad", "switch":
            if users := [self.players[s] for s in self.seats if way_of(self.controls[s]) == way]:
                speech += *users, f"hamster.{way}"
        self.speak(*speech)

    @property
    def finished(self) -> bool:
        return all(len(wakers) == len(self.seats) for wakers in self.woken.values())

    def claims(self, key: int) -> bool:
        return any(controls.card_for_key(key) for controls in self.controls)

    def handle(self, event: Input) -> bool:
        if self.ring and presser(event, self.scanners, self.players, self.controls) is not None:
            self._chosen(self.ring.press(self.now, steps(event)))
            return True
        match event:
            case Press(key) if key in PLACES or key == pygame.KSCAN_SPACE:
                cards = [mine.card_for_key(key) for mine in self.controls]
                if (meant := nearest_seat(key, self.controls)) is not None:
                    self.hops[meant] = self.now
            case PadPress(pad, way) if any(mine.device == pad for mine in self.controls):
                cards = [mine.card_for_pad(pad, way) for mine in self.controls]
            case _:
                return False
        for seat, card in enumerate(cards):
            if card:
                self._wake(seat, card)
        return True

    def _chosen(self, stop: str | None) -> None:
        if stop == "done":
            self.escape()
        elif stop:
            for seat in self.scanners:
                self._wake(seat, stop)

    def _click(self, card: str) -> None:
        mice = [seat for seat in self.seats if self.controls[seat].device == POINTER]
        if mice or len(self.seats) == 1:
            self._wake((mice or self.seats)[0], card)
        else:
            self.hops = [self.now] * len(self.players)

    def _wake(self, seat: int, card: str) -> None:
        new, self.woken[card][seat], self.hops[seat] = (
            seat not in self.woken[card],
            self.now,
            self.now,
        )
        self.sound(f"right-{COLOURS.index(card)}")
        if new and self.finished:
            self.after(ALL_AWAKE, partial(self.when_quiet, self.escape))
            self.sound("cheer", 0.3)
            self.speak("hamster.awake")

    def draw(self, canvas: Canvas) -> None:
        title = self.say("hamster.awake" if self.finished else "hamster.warm_up")
        board = self.board(canvas, (1120, 670), title)
        cards = dict(
            zip(COLOURS, row((board.centerx, board.top + 236), 4, 212, 262, 40), strict=True)
        )
        for colour, box in cards.items():
            wakers = self.woken[colour]
            canvas.hotspots.append(
                Hotspot(colour, box, partial(self._click, colour), sound="", says=())
            )
            canvas.panel(box, rim=PAINT[colour], radius=24)
            pose = "-cheer" if len(wakers) == len(self.seats) else "" if wakers else "-asleep"
            hop = 20 * canvas.bounce(max(wakers.values(), default=-9), 0.35)
            canvas.art(f"hamster/{colour}{pose}", (box.centerx, box.centery - hop), 184)
            size = min(60, 240 / len(self.seats))
            heads = row((box.centerx, box.bottom + 44), len(self.seats), size, size, 0)
            for seat, head in zip(self.seats, heads, strict=True):
                canvas.art(
                    face(self.players[seat]), head.center, size, alpha=1 if seat in wakers else 0.3
                )
                if seat in wakers:
                    tick(canvas, (head.right - 12, head.bottom - 2))
        band = around((board.centerx, board.bottom - 112), board.w - 50, 190)
        keyboard = KeyboardPicture(band, self.players, self.controls, self.app.inputs)
        keyboard.draw(canvas, self.hops)
        for seat in self.seats:
            mine, since = self.controls[seat], max(1.5, self.hops[seat] + 2)
            if colour := next((c for c in COLOURS if seat not in self.woken[c]), ""):
                if mine.device == POINTER:
                    point_at(canvas, cards[colour].center, since)
                elif not mine.device:
                    x, y = keyboard.key(mine.keys[COLOURS.index(colour)])
                    point_at(canvas, (x, y + 6), since, small=True)
        self.done_button(canvas, board)
        if self.ring and not self.finished:
            spot = next(spot for spot in canvas.hotspots if spot.name == self.ring.on)
            draw_ring(canvas, spot.box, spot.radius)
            canvas.passed(self.ring.next_step)  # asks for a frame then
