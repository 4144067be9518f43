"""Everyone holds a key together, to find out whether the keyboard drops one.

Any two keys register together; a third may not, depending on the wiring. In play everybody goes
for the same colour, so those are the four combinations to try.
"""

from collections.abc import Callable

from common.api import (
    GOLD,
    App,
    Canvas,
    Input,
    Player,
    Press,
    Release,
    around,
    art,
    face,
    row,
    tick,
)
from hamster.keys.choose_controls import ControlsDialog
from hamster.keys.keycaps import cap_of, keycap
from hamster.rules import COLOURS

PATIENCE = 3.0


class KeyboardCheck(ControlsDialog):
    asks = ("button.check",)
    first_focus = "done"
    grabs_keyboard = True

    def __init__(
        self, app: App, players: list[Player], keep: Callable[[], None], then: Callable[[], None]
    ) -> None:
        """`then` is called once the check has been closed, finished or not."""
        super().__init__(app, players, keep)
        self._then = then
        self.seats = [seat for seat, controls in enumerate(self.controls) if not controls.device]
        self.passed = 0 if len(self.seats) > 1 else len(COLOURS)
        self.dropped: int | None = None
        self.refusal: str | None = None

    @property
    def finished(self) -> bool:
        return self.passed == len(COLOURS)

    def escape(self) -> None:
        super().escape()
        self._then()

    def claims(self, key: int) -> bool:
        return any(controls.card_for_key(key) for controls in self.controls)

    def handle(self, event: Input) -> bool:
        if self.finished or not isinstance(event, Press | Release):
            return False
        if isinstance(event, Press) and self.dropped is not None:
            self._try_instead(self.dropped, event.key)
        missing = self._missing()
        if not missing:
            self.passed += 1
        if len(self.seats) - len(missing) < 2 or self.dropped not in missing:
            self.dropped = self.refusal = None
            self.cancel_timers()
            if missing and len(self.seats) - len(missing) >= 2:
                self.after(PATIENCE, self._suspect)
        return False

    def _missing(self) -> list[int]:
        held, controls = self.app.inputs.held, self.controls
        return [seat for seat in self.seats if controls[seat].keys[self.passed] not in held]

    def _suspect(self) -> None:
        missing = self._missing()
        if len(self.seats) - len(missing) >= 2:
            self.dropped = missing[0]

    def _try_instead(self, seat: int, key: int) -> None:
        """A key that gets through while the others are held is known to work with them."""
        keys = self.controls[seat].keys
        others = keys[: self.passed] + keys[self.passed + 1 :]
        self.refusal = self.objection(key, seat, others)
        if self.refusal is None:
            self.give(seat, (*keys[: self.passed], key, *keys[self.passed + 1 :]))

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1000, 600), self.say("check.title"), art.icon("hands"))
        for i, box in enumerate(row((board.centerx, board.top + 136), 4, 64, 64, 22)):
            if i == self.passed:
                canvas.art(art.burst(), box.center, 92)
            canvas.art(f"shape/{COLOURS[i]}", box.center, 54)
            if i < self.passed:
                tick(canvas, box.bottomright)
        width = min(210, (board.w - 40) / max(1, len(self.seats)) - 16)
        boxes = row((board.centerx, board.top + 330), len(self.seats), width, 270, 16)
        for seat, box in zip(self.seats, boxes, strict=True):
            player = self.players[seat]
            down = self.finished or seat not in self._missing()
            canvas.panel(box, rim=GOLD if seat == self.dropped else None)
            canvas.art(face(player), (box.centerx, box.top + 70), 112)
            name = around((box.centerx, box.top + 146), box.w - 28, 36)
            canvas.text(player.called(self.say), name, 26)
            spot = around((box.centerx, box.bottom - 54), 68)
            if self.finished:
                canvas.art(art.icon("yes"), spot.center, 64)
            else:
                colour = COLOURS[self.passed]
                cap = cap_of(self.controls[seat], colour, self.app.inputs)
                keycap(canvas, spot, colour, cap, down)
        canvas.text(
            self._message(), around((board.centerx, board.bottom - 66), board.w - 70, 96), 26
        )
        self.done_button(canvas, board)

    def _message(self) -> str:
        if self.finished:
            return self.say("check.fine")
        if self.dropped is None:
            return self.say("check.hold", colour=self.say(f"colour.{COLOURS[self.passed]}"))
        name = self.players[self.dropped].called(self.say)
        return self.refusal or self.say("check.dropped", name=name)
