"""The game stands still."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

import pygame
from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame
from common.app.seats import friends_seats, may_get_up
from common.match import AnyMatch
from common.players import Player
from common.screens.parents.corner import PARENTS_HOLD, ParentsCorner, unsaved_mark
from common.screens.parents.sound_button import sound_button
from common.screens.play.arriving import Arriving
from common.screens.play.getting_up import GettingUp
from common.screens.play.rules_page import RulesPage
from common.ui.input.inputs import Input, Press
from common.ui.input.keyboard import ARROWS
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import LEAF
from common.ui.parts.buttons import CONFIRM
from common.ui.parts.faces import face
from common.ui.parts.widgets import button

SETTLING = 0.4
"""Seconds in which a click on the house is still one that was meant for the table."""
CALM = 1.0
"""Enter works the house only after so many seconds without drumming."""
STEERING = (*ARROWS, pygame.KSCAN_TAB, pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT)


class Pause(Dialog):
    asks = ("ask.pause",)
    first_focus = "resume"

    def __init__(
        self, app: App, game: AnyGame, players: tuple[Player, ...], match: AnyMatch | None = None
    ) -> None:
        super().__init__(app)
        self.game, self.players = game, players
        self.match = match if match and not match.over else None
        self._drummed_at = -inf

    @property
    def invites(self) -> tuple[str, ...]:
        return ("resume",)

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Press) or event.key in STEERING:
            return False
        drumming, self._drummed_at = self.now < self._drummed_at + CALM, self.now
        return drumming and event.key in CONFIRM and self.buttons.focus == "leave"

    def draw(self, canvas: Canvas) -> None:
        app, say = self.app, self.say
        board = self.board(canvas, (1060, 620) if self.match else (780, 460), say("pause.title"))
        if self.match:
            self._draw_seats(canvas, self.match, board)
        resume = around((board.centerx, board.bottom - 276), 420, 116)
        button(canvas, "resume", resume, "play", self.escape, say("pause.resume"), fill=LEAF)
        doors: list[tuple[str, str, Callable[[], None], str, float]] = [
            ("parents", "gear", self.door(ParentsCorner), "parents", PARENTS_HOLD),
            ("leave", "home", self._leave, "home", 0),
        ]
        if self.game.pictures:
            doors.insert(0, ("rules", "book", self.door(RulesPage, self.game), "rules.title", 0))
        if self.game.lesson:
            lesson = self.door(self.game.teaching_table, self.players)
            doors.insert(0, ("show", "show", lesson, "lesson.show", 0))
        boxes = row((board.centerx, board.bottom - 116), len(doors), 166, 150, 16)
        for (name, icon, act, label, hold), box in zip(doors, boxes, strict=True):
            button(canvas, name, box, icon, act, say(label), hold=hold)
            if name == "parents":
                unsaved_mark(canvas, app, box)
        sound_button(canvas, app, around((board.right - 52, board.top + 52), 64))

    def _draw_seats(self, canvas: Canvas, match: AnyMatch, board: FRect) -> None:
        *boxes, last = row((board.centerx, board.top + 184), len(match.players) + 1, 130, 140, 14)
        for seat, (player, box) in enumerate(zip(match.players, boxes, strict=True)):
            act, name = partial(self._change, match, seat), player.called(self.say)
            button(canvas, f"seat-{seat}", box, face(player), act, name, says=(player,))
            if player.computer or may_get_up(match, seat):
                badge = box.right - 16, box.top + 8
                canvas.panel(around(badge, 46), radius=23, raised=False)
                canvas.art(art.icon("chair" if player.computer else "door"), badge, 32)
        arrive, label = partial(self._arrive, match), self.say("seat.arrive")
        button(canvas, "arrive", last, "plus", arrive, label, says=("seat.arrive",))

    def _change(self, match: AnyMatch, seat: int) -> None:
        if match.players[seat].computer:
            self.app.scenes.push(Arriving(self.app, match, seat))
        elif may_get_up(match, seat):
            self.app.scenes.push(GettingUp(self.app, match, seat))
        else:
            self._refuse("seat.last")

    def _arrive(self, match: AnyMatch) -> None:
        anew = not friends_seats(match)
        if anew and len(match.players) >= self.game.seats[-1]:
            self._refuse("seat.full")
        elif anew and replace(self.app.bedtime, at_table="").over:  # once this is left
            self._refuse("seat.late")
        else:
            self.app.scenes.push(Arriving(self.app, match))

    def _refuse(self, why: str) -> None:
        self.app.scenes.notify(self.say(why))
        self.speak(why)

    def _leave(self) -> None:
        if self.now >= SETTLING:
            self.app.scenes.home()

    def prefetch(self, canvas: Canvas) -> None:
        self.app.scenes.stack[0].preview(canvas)
