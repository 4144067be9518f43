"""Tracks, variants, roles and keys: all that set-up keeps behind one button."""

from functools import partial
from typing import Any

from pygame import FRect

from common.app.screen import Screen
from common.screens.parents.corner import PARENTS_HOLD
from common.screens.play.rules_page import RulesPage
from common.screens.seating.fair_play import FairPlay
from common.screens.seating.party import PartyScreen
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import LEAF
from common.ui.parts.widgets import button, corner_button, sign

SEAT = (282, 462)


class Details(Screen):
    asks = ("ask.more",)
    first_focus = "play"

    def __init__(self, setup: PartyScreen[Any, Any, Any, Any]) -> None:
        super().__init__(setup.app)
        self.setup = setup

    def prefetch(self, canvas: Canvas) -> None:
        self.setup.prefetch(canvas)

    def draw(self, canvas: Canvas) -> None:
        setup, (x, y) = self.setup, canvas.box.center
        canvas.backdrop(setup.game.place)
        sign(canvas, self.say("setup.more"), (x, y - 306), 30)
        count, height = len(setup.players), min(400, SEAT[1] + 10 - setup.band)
        width, middle = min(SEAT[0], 1188 / count - 12), y - 26 - setup.band / 2
        for seat, box in enumerate(row((x, middle), count, width, height, 12)):
            self._draw_seat(canvas, seat, box)
        setup.draw_band(canvas, FRect(x - 590, middle + height / 2 + 8, 1180, setup.band))
        self._draw_options(canvas, (x - 110, y + 282))
        corner_button(canvas, "back", self.escape)
        if setup.game.pictures:
            corner_button(canvas, "book", self.door(RulesPage, setup.game), right=True)

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        setup, player = self.setup, self.setup.players[seat]
        canvas.panel(box)
        footer = FRect(box.left, box.bottom - setup.footer, box.w, setup.footer)
        roles = FRect(box.left + 12, footer.top - 100, box.w - 24, 88)
        name = FRect(box.left + 12, roles.top - 44, box.w - 24, 38)
        chicken = around((box.centerx, name.top - 42), 76)
        floor = chicken.top if setup.pieces else name.top
        setup.draw_portrait(
            canvas, seat, FRect(box.left + 10, box.top + 8, box.w - 20, floor - box.top - 12)
        )
        if setup.pieces:
            swap = partial(self._next_chicken, seat)
            button(canvas, f"chicken-{seat}", chicken, art.chicken(player.chicken), swap)
        canvas.text(player.called(self.say), name, 26)
        width = (roles.w + 8) / max(1, len(setup.roles)) - 8
        spots = row(roles.center, len(setup.roles), width, roles.h, 8)
        for (role, picture), spot in zip(setup.roles, spots, strict=True):
            answer, mine = partial(setup.choices.update, {role: seat}), setup.choices[role] == seat
            label = self.say(f"role.{role}") if width > 100 else ""
            button(canvas, f"{role}-{seat}", spot, art.load(picture), answer, label, chosen=mine)
        setup.draw_footer(canvas, seat, footer)

    def _draw_options(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        setup, options = self.setup, self.setup.options()
        count = len(options) + bool(setup.game.handicap)
        boxes = row(centre, count, min(160, 960 / max(1, count) - 10), 112, 10)
        for option, box in zip(options, boxes, strict=False):
            picture, label = option.picture, option.label
            button(
                canvas,
                option.name,
                box,
                picture,
                option.act,
                label,
                chosen=option.chosen,
                says=option.says,
            )
            if option.suggested:
                canvas.art(art.icon("star"), (box.left + 12, box.top + 8), 48)
        if setup.game.handicap:
            label, on = self.say("option.fair"), setup.is_on("fair")
            button(
                canvas, "fair", boxes[-1], "scales", self._fair, label, chosen=on, hold=PARENTS_HOLD
            )
        play = FRect(boxes[-1].right + 16 if boxes else centre[0], centre[1] - 46, 204, 92)
        button(canvas, "play", play, "play", setup.play, self.say("setup.play"), fill=LEAF)

    def _next_chicken(self, seat: int) -> None:
        self.setup.seating.next_chicken(seat)
        self.sound("cluck")

    def _fair(self) -> None:
        setup = self.setup
        self.app.scenes.push(
            FairPlay(
                self.app, setup.players, lambda: setup.describe_help(setup.skills), setup.game.name
            )
        )
