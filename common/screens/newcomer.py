"""A new player: a face, then an age, then a name if someone can type one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family import roster
from common.players import AGES, Player, free_faces
from common.ui.input.inputs import Input
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import LEAF, SAND
from common.ui.parts.faces import face
from common.ui.parts.name_field import NameField
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import button
from common.ui.scene import Door

ACROSS = 6


class Newcomer(Dialog):
    """Given a `member` or a guest, it asks only for what they lack."""

    def __init__(
        self, app: App, then: Callable[[Player], object], member: Player | None = None
    ) -> None:
        super().__init__(app)
        self.then, self.player = then, member or Player()
        self.name_field = NameField()
        self._asked, self._refused = 0.0, -1.0

    @property
    def step(self) -> str:
        return "face" if not self.player.face else "age" if not self.player.age else "name"

    @property
    def typing(self) -> bool:
        return self.name_field.active

    @property
    def invites(self) -> tuple[str, ...]:
        return () if self.step == "name" else ("face-", *AGES)

    def greet(self) -> None:
        self.asks = (f"ask.{self.step}",)
        super().greet()

    def handle(self, event: Input) -> bool:
        return self.name_field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        picture = face(self.player) if self.step == "age" else None
        board = self.board(canvas, (980, 620), self.say(f"new.{self.step}"), picture)
        x, y = board.centerx, board.centery + 40
        if self.step == "face":
            faces = free_faces(self.app.family.everyone)
            lines = [faces[i : i + ACROSS] for i in range(0, len(faces), ACROSS)]
            for number, line in enumerate(lines):
                centre = x, y + 160 * (number - (len(lines) - 1) / 2)
                for animal, box in zip(line, row(centre, len(line), 144, 144, 12), strict=True):
                    pick = self._answering(face=animal)
                    button(
                        canvas,
                        f"face-{animal}",
                        box,
                        art.load(f"face/{animal}"),
                        pick,
                        says=(f"name.{animal}",),
                    )
        elif self.step == "age":
            for age, box in zip(AGES, row((x, y), len(AGES), 216, 330, 16), strict=True):
                pick, label = self._answering(age=age), self.say(f"years.{age}")
                button(canvas, age, box, art.load(f"age/{age}"), pick, label)
        else:
            self._draw_name(canvas, x, y)
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def _draw_name(self, canvas: Canvas, x: float, y: float) -> None:
        canvas.art(face(self.player), (x, y - 140), 200)
        name = self.player.called(self.say)
        self.name_field.draw(canvas, "name", around((x, y + 10), 420, 72), name, self._name)
        button(canvas, "done", around((x, y + 160), 260, 150), "yes", self._done, fill=LEAF)
        point_at(canvas, (x + 60, y + 170), self._asked + 4)

    def _answering(self, **answer: Any) -> Door:
        following = partial(type(self), self.app, self.then, replace(self.player, **answer))
        return Door(following, partial(self._answer, **answer))

    def _answer(self, **answer: str) -> None:
        self.player = replace(self.player, **answer)  # type: ignore[arg-type]
        self._asked = self.now
        self.greet()
        if self.player.id and self.step == "name":
            self._done()
        elif self.step == "name":
            self.name_field.start("name", self._name)
            self.buttons.focus = "done"

    def _name(self, name: str) -> None:
        self._refused = self.now if roster.named(self.app.family, name) else -1
        if self._refused >= 0:
            self.app.scenes.notify(self.say("notice.name_taken", name=name))
        else:
            self.player = replace(self.player, name=name)

    def _done(self) -> None:
        self.name_field.finish()
        if self._refused == self.now:  # this very click ended a name that is taken
            self.name_field.start("name", self._name)
            self._refused = -1
            return
        if self.player.id:
            if roster.find(self.app.family, self.player):
                roster.change(self.app.family, self.player)
        else:
            self.player = roster.welcome(self.app.family, self.player)
        self.app.save()
        self.escape()
        self.then(self.player)

    def leave(self) -> None:
        """Closing the window loses no name that was being typed."""
        self.name_field.finish()
        if self.player.name and not self.player.id and not self.app.running:
            roster.welcome(self.app.family, self.player)
            self.app.save()


class Newcomers(Newcomer):
    """One after another: beside the name, the next person can already choose an animal."""

    before: tuple[Player, ...] = ()

    def _draw_name(self, canvas: Canvas, x: float, y: float) -> None:
        super()._draw_name(canvas, x - 245, y)
        shelf = FRect(x + 10, y - 236, 450, 476)
        canvas.panel(shelf, SAND, 26)
        canvas.art(art.icon("new-face"), (shelf.left + 48, shelf.top + 40), 56)
        canvas.text(self.say("new.next"), FRect(shelf.left + 86, shelf.top + 18, 340, 44), 26)
        free = free_faces([*self.app.family.everyone, self.player])
        for i, animal in enumerate(free):
            box = around((shelf.left + 72 + 102 * (i % 4), shelf.top + 122 + 98 * (i // 4)), 88)
            picture, pick = art.load(f"face/{animal}"), partial(self._next, animal)
            button(canvas, f"face-{animal}", box, picture, pick, says=("button.new",))

    def _next(self, animal: str) -> None:
        self._done()
        if self.player.id:
            following = Newcomers(self.app, self.then, Player(face=animal))
            following.before = *self.before, self.player
            self.app.scenes.push(following)

    def _done(self) -> None:
        super()._done()
        if self.before and self.player.id:  # several in a row are a parent's work
            roster.vouch_for(self.app.family, [*self.before, self.player])
