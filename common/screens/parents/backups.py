"""Saving a backup and bringing one in, with no path to type."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.data import backup
from common.data.places import Place, backups_in, places
from common.players import printable
from common.refusal import Refusal
from common.screens.gate import Gate
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

FOR_PARENTS = ("button.parents",)
"""What the narrator says of these buttons."""
ROWS = 4
LOOK_AGAIN = 1.0
"""Seconds after which a drive that has just been plugged in is listed."""


class Transfer(Dialog):
    """Waits while a backup is written or read, and then says how it went."""

    first_focus = "done"

    def __init__(
        self, app: App, kind: str, work: Callable[[], str], then: Callable[[], object], name: str
    ) -> None:
        """`work` returns what to tell. `then` follows a success, and a failure names `name`."""
        super().__init__(app)
        self._kind, self._work, self._then, self._name = kind, work, then, name
        self._result: Future[str] = Future()
        self._told, self._failed = "", False

    def enter(self) -> None:
        # As a job of the write queue, so that no save changes the folder meanwhile.
        self.app.store.files.queue.add(self, self._run)
        self._look()

    def _run(self) -> None:
        try:
            self._result.set_result(self._work())
        except Exception as error:
            self._result.set_exception(error)

    def _look(self) -> None:
        if not self._result.done():
            self.after(0.1, self._look)
            return
        try:
            self._told = self._result.result()
        except Refusal as refusal:
            cause, self._failed = refusal.explain(self.say), True
            self._told = self.say(f"backup.{self._kind}.failed", name=self._name, cause=cause)

    def escape(self) -> None:
        if self._told:
            super().escape()
            if not self._failed:
                self._then()

    def draw(self, canvas: Canvas) -> None:
        icon = art.icon("warning" if self._failed else f"backup-{self._kind}")
        board = self.board(canvas, (960, 330), self.say(f"backup.{self._kind}"), icon)
        words = around((board.centerx, board.top + 206), board.w - 80, 190)
        canvas.text(self._told or self.say("backup.wait"), words, 26)
        if self._told:
            self.done_button(canvas, board)


class _Choice(Dialog):
    """A list of what is on the laptop's drives just now."""

    first_focus = "no"
    kind: str

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager("places")
        self._look()

    def find(self) -> list[tuple[Place, str, Callable[[], None]]]:
        """For each row: its place, its words, and what it does."""
        raise NotImplementedError

    def name_of(self, place: Place) -> str:
        return self.say(f"places.{place.kind}", name=printable(place.path.name or place.path.drive))

    def _look(self) -> None:
        self._rows = self.find()
        self.after(LOOK_AGAIN, self._look)

    def draw(self, canvas: Canvas) -> None:
        icon = art.icon(f"backup-{self.kind}")
        board = self.board(canvas, (1000, 560), self.say(f"backup.{self.kind}"), icon)
        hint = self.say(f"backup.{self.kind}.hint" if self._rows else "backup.none")
        canvas.text(hint, around((board.centerx, board.top + 140), board.w - 80, 84), 24)
        y = board.top + 360
        if not self._rows:
            canvas.art(art.icon("usb"), (board.centerx, y), 220)
        arrows = (board.left + 54, y), (board.right - 54, y)
        for i, (place, label, act) in enumerate(
            self._pager.draw(canvas, self._rows, ROWS, *arrows)
        ):
            box = FRect(board.left + 104, board.top + 200 + 84 * i, board.w - 208, 70)
            picture = "usb" if place.kind == "drive" else "folder"
            button(canvas, f"place-{i}", box, picture, act, label, says=FOR_PARENTS)
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)


class SaveBackup(_Choice):
    kind = "save"

    def __init__(self, app: App, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows once a backup has been saved."""
        super().__init__(app)
        self._then = then

    def find(self) -> list[tuple[Place, str, Callable[[], None]]]:
        return [(place, self.name_of(place), partial(self._save, place)) for place in places()]

    def _save(self, place: Place) -> None:
        store, name = self.app.store, self.name_of(place)
        in_memory = store.unsaved()

        def work() -> str:
            path, left_out = backup.save(store.folder, in_memory, place.path)
            told = self.say("backup.save.done", name=name, file=path.name)
            return f"{told} {self.say('backup.left_out', n=left_out)}" if left_out else told

        self.app.scenes.push(Transfer(self.app, self.kind, work, self._saved, name))

    def _saved(self) -> None:
        self.escape()
        self._then()


class BringIn(_Choice):
    kind = "bring"

    def find(self) -> list[tuple[Place, str, Callable[[], None]]]:
        found = [(place, path) for place in places() for path in backups_in(place)]
        return [
            (
                place,
                f"{self.name_of(place)} · {printable(path.name)}",
                partial(_bring_in, self.app, path, self.escape),
            )
            for place, path in sorted(found, key=lambda each: each[1].stem, reverse=True)
        ]


def offer_to_bring_in(app: App, path: Path) -> None:
    """For a backup that was dropped on the window, or given on the command line."""
    question = app.say("gate.backup", file=printable(path.name))
    app.scenes.push(Gate(app, question, partial(_bring_in, app, path), "backup-bring"))


def _bring_in(app: App, path: Path, then: Callable[[], object] = lambda: None) -> None:
    def work() -> str:
        backup.bring_in(path, app.store.folder)
        app.store.files.queue.retry_all()  # the store finds the new files at once
        return app.say("backup.bring.done")

    app.scenes.push(Transfer(app, "bring", work, then, printable(path.name)))
