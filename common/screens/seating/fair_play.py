"""Fair play, in the open: who gets what help, and a plus and a minus to change that."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family.roster import member_for
from common.players import MOST_NUDGE, Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, LEAF, SAND
from common.ui.parts.faces import face
from common.ui.parts.widgets import button, pressable

Help = tuple[Art, str]


class FairPlay(Dialog):
    """`describe` says what each of the players would get."""

    asks = ("ask.parents",)
    first_focus = "done"

    def __init__(
        self, app: App, players: list[Player], describe: Callable[[], list[Help]], game: str
    ) -> None:
        super().__init__(app)
        self.players, self.describe, self.game = players, describe, game

    def draw(self, canvas: Canvas) -> None:
        settings, count = self.app.settings, len(self.players)
        board = self.board(canvas, (1170, 660), self.say("option.fair"), art.icon("scales"))
        on = settings.fair
        known = any(player.age or member_for(self.app.family, player) for player in self.players)
        if on:
            how = self.say("fair.how" if known else "fair.strangers")
            canvas.text(how, around((board.centerx, board.top + 118), 1080, 44), 24)
        boxes = row((board.centerx, board.top + 364), count, min(274, 1146 / count - 10), 426, 10)
        for seat, (box, help_) in enumerate(zip(boxes, self.describe(), strict=True)):
            canvas.panel(box, SAND, raised=False)
            canvas.art(face(self.players[seat]), (box.centerx, box.top + 68), 112)
            if on and known:
                self._draw_help(canvas, help_, box)
                self._draw_nudges(canvas, seat, box)
            else:
                canvas.text(self.say("fair.none"), around(box.center, box.w - 24, 72), 22)
        switch = around((board.centerx, board.bottom - 40), 420, 58)
        toggle = partial(self.app.set, "fair", not on)
        label = self.say("fair.on" if on else "fair.off")
        button(canvas, "fair", switch, "scales", toggle, label, chosen=bool(on))
        self.done_button(canvas, board)

    def _draw_help(self, canvas: Canvas, help_: Help, box: FRect) -> None:
        picture, words = help_
        canvas.panel(FRect(box.left + 8, box.top + 134, box.w - 16, 188), CREAM, raised=False)
        canvas.art(picture, (box.centerx, box.top + 192), 96)
        canvas.text(words, around((box.centerx, box.top + 279), box.w - 32, 74), 21)

    def _draw_nudges(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        if player.computer:
            return
        nudges = self.app.family.of(player).nudges
        clicks = nudges.get(self.game, 0)
        for icon, step in ("minus", -1), ("plus", 1):
            x = box.centerx + 43 * step
            if abs(nudge := clicks + step) <= MOST_NUDGE:
                change = partial(nudges.update, {self.game: nudge})
                button(canvas, f"{icon}-{seat}", around((x, box.bottom - 44), 68), icon, change)
            for star in row((x, box.top + 335), max(0, clicks * step), 20, 20, 0):
                canvas.art(art.icon("star"), star.center, 20)


class FairQuestion(Dialog):
    """Asked once, in two pictures, the first time that ages differ."""

    asks = ("ask.fair",)
    first_focus = "fair"

    def __init__(self, app: App, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.then = then

    @property
    def invites(self) -> tuple[str, ...]:
        return "fair", "unfair"

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (980, 520), self.say("fair.ask"), art.icon("scales"))
        yes, no = row((board.centerx, board.top + 296), 2, 420, 360, 40)
        for name, box, on in ("fair", yes, True), ("unfair", no, False):
            answer, fill = partial(self._answer, on), LEAF if on else SAND
            top = pressable(canvas, Hotspot(name, box, answer))
            canvas.panel(top, fill)
            canvas.art("fair/on" if on else "fair/off", (top.centerx, top.top + 146), 380)
            words = around((top.centerx, top.bottom - 44), top.w - 30, 64)
            canvas.text(self.say("fair.yes" if on else "fair.no"), words, 28)

    def _answer(self, on: bool) -> None:
        self.app.settings.fair = on
        self.escape()
        self.then()
