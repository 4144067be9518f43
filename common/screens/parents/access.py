"""The one page for a child who plays with a switch or other keys, or sees or hears poorly."""

from functools import partial

import pygame
from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family.roster import tag
from common.family.settings import RING_PACES
from common.players import Player
from common.ui.input.inputs import Click, Input, Press
from common.ui.input.keyboard import ARROWS, COMMANDS
from common.ui.input.pads import PadPress
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, GOLD, WHITE
from common.ui.parts.buttons import CONFIRM
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button, pressable

ROOM = 5


class Access(Dialog):
    first_focus = "done"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager("family")
        self._asked = ""
        """The command whose other key is about to be pressed."""

    @property
    def reads_the_switch(self) -> bool:
        return bool(self._asked)

    def claims(self, key: int) -> bool:
        return bool(self._asked)

    def handle(self, event: Input) -> bool:
        if not (self._asked and isinstance(event, Press | Click | PadPress)):
            return False
        if isinstance(event, Press):
            # The usual keys keep their meaning, or a child could put their own switch out of use.
            none = event.key in (*COMMANDS.values(), *CONFIRM, pygame.KSCAN_TAB)
            others = {c: 0 if k == event.key else k for c, k in self.app.settings.own_keys.items()}
            self.app.set("own_keys", others | {self._asked: 0 if none else event.key})
        self._asked = ""
        return True

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1120, 680), self.say("access.title"), art.icon("switch"))
        x, top, wide = board.centerx, board.top, board.w - 80
        canvas.text(self.say("access.who"), around((x, top + 112), wide, 36), 24)
        self._draw_players(canvas, (x, top + 196))
        self._draw_pace(canvas, around((x - 265, top + 308), 510, 68))
        self._toggle(canvas, "two_switches", "steps", around((x + 265, top + 308), 510, 68))
        canvas.text(self.say("access.how"), around((x, top + 384), wide, 66), 20)
        helps = ("ring_speaks", "speech"), ("clear_view", "eye"), ("subtitles", "ear")
        for (name, icon), box in zip(helps, row((x, top + 470), 3, 336, 78, 16), strict=True):
            self._toggle(canvas, name, icon, box)
        words = self.say("access.press" if self._asked else "access.keys")
        canvas.text(words, around((x, top + 552), wide, 36), 22)
        for name, box in zip(COMMANDS, row((x, top + 614), 7, 140, 72, 10), strict=True):
            self._draw_key(canvas, name, box)
        self.done_button(canvas, board)

    def _toggle(self, canvas: Canvas, name: str, icon: str, box: FRect) -> None:
        on = getattr(self.app.settings, name)
        toggle, label = partial(self._set, name, not on), self.say(f"access.{name}")
        button(canvas, name, box, icon, toggle, label, chosen=on, says=())

    def _set(self, name: str, on: bool) -> None:
        self.app.set(name, on)
        if name == "subtitles":  # so that the new band shows what it is for
            self.app.narrator.write("ask.parents")

    def _draw_key(self, canvas: Canvas, command: str, box: FRect) -> None:
        """The usual key, and beside it the family's own."""
        caps, own = self.app.inputs.caps, self.app.settings.own_keys.get(command)
        ask = partial(setattr, self, "_asked", command)
        top = pressable(canvas, Hotspot(f"key-{command}", box, ask, 16, says=()))
        canvas.panel(top, GOLD if command == self._asked else CREAM, 16)
        arrow = COMMANDS[command] in ARROWS
        usual = caps[COMMANDS[command]] if arrow else self.say(f"access.{command}")
        canvas.text(usual, FRect(top.left + 8, top.top + 8, 74, 56), 32 if arrow else 20)
        cap = around((top.right - 32, top.centery), 46)
        canvas.panel(cap, WHITE, 10, raised=False)
        if own and caps[own] == "?":
            canvas.art(art.icon("yes"), cap.center, 32)
        elif own:
            canvas.text(caps[own], cap.inflate(-6, -6), 26)

    def _draw_players(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        (x, y), family = centre, self.app.family
        members = self.pager.draw(canvas, family.members, ROOM, (x - 510, y), (x + 510, y))
        *boxes, last = row(centre, len(members) + 1, 148, 120, 10)
        for member, box in zip(members, boxes, strict=True):
            name, on = f"switch-{tag(family, member)}", family.of(member).switch
            toggle, label = partial(self._give_switch, member, not on), member.called(self.say)
            button(canvas, name, box, face(member), toggle, label, chosen=on, says=())
        on, label = self.app.settings.one_switch, self.say("access.everyone")
        toggle = partial(self.app.set, "one_switch", not on)
        button(canvas, "switch-all", last, art.icon("hands"), toggle, label, chosen=on, says=())

    def _give_switch(self, member: Player, on: bool) -> None:
        self.app.family.of(member).switch = on
        self.app.save()

    def _draw_pace(self, canvas: Canvas, box: FRect) -> None:
        pace = self.app.settings.ring_pace
        for icon, step, side in ("snail", 1, -1), ("hare", -1, 1):
            other = max(0, min(len(RING_PACES) - 1, pace + step))
            spot = around((box.centerx + side * (box.w - box.h) / 2, box.centery), box.h)
            turn = partial(self.app.set, "ring_pace", other)
            button(canvas, f"ring-{icon}", spot, icon, turn, says=())
        seconds = self.say.decimal(RING_PACES[pace], 1)
        canvas.text(self.say("access.pace", seconds=seconds), box.inflate(-170, 0), 24)
