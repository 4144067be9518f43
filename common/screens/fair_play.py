"""Fair play, in the open: one click for each player's age group, and who gets what help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.players import AGES, MOST_NUDGE, Player
from common.ui import art
from common.ui.art import Art
from common.ui.canvas import Canvas, around, row
from common.ui.palette import SAND
from common.ui.player_card import portrait
from common.ui.widgets import button

Help = tuple[Art, str]


class FairPlay(Dialog):
    """Changes the set-up's own list of players; `describe` says what each would get."""

    first_focus = "done"

    def __init__(self, app: App, players: list[Player], describe: Callable[[], list[Help]]) -> None:
        super().__init__(app)
        self.players, self.describe = players, describe

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1170, 660), self.say("option.fair"), art.icon("scales"))
        canvas.text(self.say("fair.how"), around((board.centerx, board.top + 118), 1080, 52), 21)
        boxes = row((board.centerx, board.top + 368), len(self.players), 274, 430, 10)
        for seat, (box, (picture, words)) in enumerate(zip(boxes, self.describe(), strict=True)):
            canvas.panel(box, SAND, raised=False)
            self._draw_player(canvas, seat, box)
            if self.app.settings.choices.get("fair"):
                canvas.art(picture, (box.centerx, box.top + 300), 84)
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
        canvas.art(portrait(player, art.chicken(player.chicken)), (box.left + 56, box.top + 56), 92)
        canvas.text(player.called(self.say), FRect(box.left + 106, box.top + 24, 158, 64), 28)
        if player.computer:
            canvas.art(art.icon("robot"), (box.centerx, box.top + 162), 84)
            return
        for age, spot in zip(AGES, row((box.centerx, box.top + 156), 3, 80, 80, 6), strict=True):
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
        canvas.text(group, around((box.centerx, box.top + 224), box.w - 24, 32), 22)

    def _draw_nudges(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        for icon, step in ("minus", -1), ("plus", 1):
            if abs(nudge := player.nudge + step) <= MOST_NUDGE:
                spot = around((box.centerx + 94 * step, box.top + 300), 58)
                change = partial(self._change, seat, replace(player, nudge=nudge))
                button(canvas, f"{icon}-{seat}", spot, icon, change)
        for notch in range(abs(player.nudge)):
            x = box.centerx + (67 + 18 * notch) * (1 if player.nudge > 0 else -1)
            canvas.art(art.icon("star"), (x, box.top + 256), 20)

    def _say_age(self, seat: int, age: str) -> None:
        player = self.players[seat]
        same = player.name or player.age in ("", age)  # a guest of another age is someone else
        self._change(seat, replace(player, age=age, id=player.id if same else ""))

    def _change(self, seat: int, player: Player) -> None:
        self.players[seat] = player
