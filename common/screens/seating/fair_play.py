"""Fair play, in the open: one click for each player's age group, and who gets what help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family.roster import member_for, new_id, nudge_of, set_nudge
from common.players import AGES, MOST_NUDGE, Player
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import LEAF, SAND
from common.ui.parts.faces import face
from common.ui.parts.widgets import button, pressable

Help = tuple[Art, str]


class FairPlay(Dialog):
    """Changes the set-up's own list of players; `describe` says what each would get."""

    asks = ("ask.parents",)
    first_focus = "done"

    def __init__(
        self, app: App, players: list[Player], describe: Callable[[], list[Help]], game: str = ""
    ) -> None:
        super().__init__(app)
        self.players, self.describe, self.game = players, describe, game

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1170, 660), self.say("option.fair"), art.icon("scales"))
        canvas.text(self.say("fair.how"), around((board.centerx, board.top + 118), 1080, 52), 21)
        count = len(self.players)
        boxes = row((board.centerx, board.top + 368), count, min(274, 1146 / count - 10), 430, 10)
        for seat, (box, (picture, words)) in enumerate(zip(boxes, self.describe(), strict=True)):
            canvas.panel(box, SAND, raised=False)
            self._draw_player(canvas, seat, box)
            if self.app.settings.choices.get("fair"):
                canvas.art(picture, (box.centerx, box.top + 300), min(84, box.w - 124))
                canvas.text(words, around((box.centerx, box.bottom - 46), box.w - 24, 72), 21)
                self._draw_nudges(canvas, seat, box)
        on = self.app.settings.choices.get("fair", 0)
        switch = around((board.centerx, board.bottom - 40), 420, 58)
        toggle = partial(self.app.settings.choices.update, fair=int(not on))
        label = self.say("fair.on" if on else "fair.off")
        button(canvas, "fair", switch, "scales", toggle, label, chosen=bool(on))
        self.done_button(canvas, board)

    def _draw_player(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        canvas.art(face(player), (box.centerx, box.top + 42), 72)
        canvas.text(
            player.called(self.say), around((box.centerx, box.top + 98), box.w - 16, 36), 24
        )
        if player.computer:
            canvas.art(art.icon("robot"), (box.centerx, box.top + 162), 84)
            return
        side = min(80, (box.w - 12) / 3)
        for age, spot in zip(
            AGES, row((box.centerx, box.top + 162), 3, side, side, 3), strict=True
        ):
            pick = partial(self._say_age, seat, age)
            button(
                canvas,
                f"{age}-{seat}",
                spot,
                art.load(f"age/{age}"),
                pick,
                chosen=age == player.age,
            )
        group = self.say(f"age.{player.age or 'unknown'}")
        canvas.text(group, around((box.centerx, box.top + 226), box.w - 24, 32), 22)

    def _draw_nudges(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        if player.computer:
            return
        clicks = nudge_of(self.app.settings, self.game, player)
        for icon, step in ("minus", -1), ("plus", 1):
            if abs(nudge := clicks + step) <= MOST_NUDGE:
                spot = around((box.centerx + (box.w / 2 - 33) * step, box.top + 300), 58)
                change = partial(set_nudge, self.app.settings, self.game, player, nudge)
                button(canvas, f"{icon}-{seat}", spot, icon, change)
        for notch in range(abs(clicks)):
            x = box.centerx + (box.w / 2 - 16 - 18 * notch) * (1 if clicks > 0 else -1)
            canvas.art(art.icon("star"), (x, box.top + 256), 20)

    def _say_age(self, seat: int, age: str) -> None:
        player = self.players[seat]
        same = member_for(self.app.settings, player) or player.age in (
            "",
            age,
        )  # a guest of another age is someone else
        self._change(seat, replace(player, age=age, id=player.id if same else new_id()))

    def _change(self, seat: int, player: Player) -> None:
        self.players[seat] = player


class FairQuestion(Dialog):
    """Asked once, in two pictures, the first time that ages differ."""

    asks = ("ask.fair",)
    first_focus = "fair"

    def __init__(self, app: App, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.then = then

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (980, 520), self.say("fair.ask"), art.icon("scales"))
        yes, no = row((board.centerx, board.top + 296), 2, 420, 360, 40)
        for name, box, on in ("fair", yes, 1), ("unfair", no, 0):
            answer, fill = partial(self._answer, on), LEAF if on else SAND
            top = pressable(canvas, Hotspot(name, box, answer))
            canvas.panel(top, fill)
            canvas.art("fair/on" if on else "fair/off", (top.centerx, top.top + 146), 380)
            words = around((top.centerx, top.bottom - 44), top.w - 30, 64)
            canvas.text(self.say("fair.yes" if on else "fair.no"), words, 28)

    def _answer(self, on: int) -> None:
        self.app.settings.choices["fair"] = on
        self.escape()
        self.then()
