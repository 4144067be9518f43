"""Adding, renaming and removing the family's players."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family import roster
from common.players import Player
from common.screens.newcomer import Newcomer
from common.screens.parents.namesakes import Namesakes
from common.screens.parents.removal import Removal
from common.ui.input.inputs import Input
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.parts.faces import face
from common.ui.parts.name_field import NameField
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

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

    def enter(self) -> None:
        self.after(0, self._ask_about_namesakes)

    def _ask_about_namesakes(self) -> None:
        for both in roster.namesakes(self.app.family)[:1]:
            self.app.scenes.push(Namesakes(self.app, *both))

    def handle(self, event: Input) -> bool:
        return self.name_field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (980, 560), self.say("parents.players"), art.icon("person"))
        x, y = board.centerx, board.bottom - 62
        members = self.pager.draw(
            canvas, self.app.family.everyone, ROOM, (x - 400, y), (x + 400, y)
        )
        for i, member in enumerate(members):
            line = FRect(board.left + 30 + 470 * (i % 2), board.top + 112 + 82 * (i // 2), 450, 64)
            self._draw_member(canvas, member, line)
        new = around((x, y), 320, 64)
        button(canvas, "new", new, "new-face", self._add, self.say("parents.new"))
        self.done_button(canvas, board)

    def _draw_member(self, canvas: Canvas, member: Player, line: FRect) -> None:
        who, called = roster.tag(self.app.family, member), member.called(self.say)
        head, age, bin_ = (around((line.left + x, line.centery), 62) for x in (32, 350, 418))
        button(
            canvas,
            f"face-{who}",
            head,
            face(member),
            partial(self._change, member, "face"),
            says=(member,),
        )
        field, rename = FRect(line.left + 70, line.top, 242, line.h), partial(self._rename, member)
        self.name_field.draw(canvas, f"name-{who}", field, called, rename)
        picture = art.load(f"age/{member.age}") if member.age else "scales"
        button(canvas, f"age-{who}", age, picture, partial(self._change, member, "age"))
        button(canvas, f"remove-{who}", bin_, "trash", partial(self._ask, member))

    def leave(self) -> None:
        self.name_field.finish()

    def _free(self, name: str, asker: str) -> bool:
        owner = roster.named(self.app.family, name)
        if taken := owner is not None and owner.id != asker:
            self.app.scenes.notify(self.say("notice.name_taken", name=name))
        return not taken

    def _add(self) -> None:
        last_page = partial(setattr, self.pager, "page", len(self.app.family.members) // ROOM)
        self.app.scenes.push(Newcomer(self.app, lambda _: last_page()))

    def _change(self, member: Player, what: str) -> None:
        roster.vouch_for(self.app.family, [member])
        lacking = replace(member, face="") if what == "face" else replace(member, age="")
        self.app.scenes.push(Newcomer(self.app, lambda _: None, lacking))

    def _rename(self, member: Player, name: str) -> None:
        if self._free(name, member.id):
            roster.vouch_for(self.app.family, [member])
            roster.rename(self.app.family, member, name)
            self.app.save()

    def _ask(self, member: Player) -> None:
        self.app.scenes.push(Removal(self.app, member))
