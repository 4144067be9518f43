"""Adding, renaming and removing the family's players."""

from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.data import family
from common.players import CHICKENS, Player
from common.screens.gate import Gate
from common.ui import art
from common.ui.canvas import Canvas, around
from common.ui.inputs import Input
from common.ui.name_field import NameField
from common.ui.pager import Pager
from common.ui.widgets import button

ROOM = 8


class FamilyList(Dialog):
    first_focus = "done"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.name_field = NameField()
        self.pager = Pager("family")

    @property
    def typing(self) -> bool:
        return self.name_field.active

    def handle(self, event: Input) -> bool:
        return self.name_field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (980, 560), self.say("parents.players"), art.icon("person"))
        x, y = board.centerx, board.bottom - 62
        members = self.pager.draw(
            canvas, self.app.settings.family, ROOM, (x - 400, y), (x + 400, y)
        )
        for i, member in enumerate(members):
            line = FRect(board.left + 30 + 470 * (i % 2), board.top + 112 + 82 * (i // 2), 450, 64)
            canvas.art(art.chicken(member.chicken), (line.left + 34, line.centery), 68)
            field, rename = (
                FRect(line.left + 76, line.top, 296, line.h),
                partial(self._rename, member),
            )
            self.name_field.draw(
                canvas, f"name-{member.name}", field, member.called(self.say), rename
            )
            bin_, remove = around((line.right - 34, line.centery), 64), partial(self._ask, member)
            button(canvas, f"remove-{member.name}", bin_, "trash", remove)
        canvas.art(art.icon("plus"), (x - 196, y), 48)
        self.name_field.draw(
            canvas, "new", around((x, y), 320, 64), self.say("parents.new"), self._add
        )
        self.done_button(canvas, board)

    def _free(self, name: str, asker: str = "") -> bool:
        owner = family.named(self.app.settings, name)
        if owner and owner.id != asker:
            self.app.scenes.notify(self.say("notice.name_taken", name=name))
            return False
        return bool(name)

    def _add(self, name: str) -> None:
        settings = self.app.settings
        if self._free(name):
            self.pager.page = len(settings.family) // ROOM
            family.enrol(settings, Player(name, CHICKENS[len(settings.family) % len(CHICKENS)]))
            self.app.save_settings()

    def _rename(self, member: Player, name: str) -> None:
        if self._free(name, member.id):
            family.rename(self.app.settings, member, name)
            self.app.save_settings()

    def _ask(self, member: Player) -> None:
        question = self.say("gate.player", name=member.called(self.say))
        self.app.scenes.push(Gate(self.app, question, partial(self._remove, member)))

    def _remove(self, member: Player) -> None:
        family.remove(self.app.settings, member)
        self.app.save_settings()
