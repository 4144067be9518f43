"""The corner's page "Your data": backups, the folder, and emptying the album."""

from collections.abc import Callable
from functools import partial

from common.app.app import App
from common.app.dialog import Dialog
from common.data import desktop
from common.data.safe_files import Trouble
from common.players import printable
from common.screens.gate import Gate
from common.screens.parents.backups import FOR_PARENTS, BringIn, SaveBackup
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.parts.widgets import button


class DataPage(Dialog):
    first_focus = "done"

    def __init__(self, app: App, for_parents: Callable[[Callable[[], object]], None]) -> None:
        """`for_parents` does something once the four numbers have been given."""
        super().__init__(app)
        self._for_parents = for_parents

    def draw(self, canvas: Canvas) -> None:
        app, store = self.app, self.app.store
        icon = art.icon("warning" if store.behind else "folder")
        board = self.board(canvas, (1120, 420), self.say("parents.data"), icon)
        where = "parents.unsaved" if store.behind else "parents.kept_in"
        words = around((board.centerx, board.top + 146), board.w - 80, 84)
        canvas.text(self.say(where, folder=printable(str(store.folder))), words, 24)
        doors: list[tuple[str, str, Callable[[], None], str]] = [
            ("save", "backup-save", lambda: app.scenes.push(SaveBackup(app)), "backup.save"),
            ("bring", "backup-bring", lambda: app.scenes.push(BringIn(app)), "backup.bring"),
            ("folder", "folder", self._open_folder, "parents.open_folder"),
            ("erase", "trash", self._erase, "parents.erase"),
        ]
        boxes = row((board.centerx, board.bottom - 120), len(doors), 254, 160, 14)
        for (name, picture, act, label), box in zip(doors, boxes, strict=True):
            guarded = act if name == "erase" else partial(self._for_parents, act)
            button(canvas, name, box, picture, guarded, self.say(label), says=FOR_PARENTS)
        self.done_button(canvas, board)

    def _open_folder(self) -> None:
        folder = self.app.store.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            desktop.show(folder)
        except OSError:
            self.app.tell(Trouble("cannot_show", folder))

    def _erase(self) -> None:
        """A deletion always asks its own question."""
        self.app.scenes.push(Gate(self.app, self.say("gate.history"), self.app.empty_the_album))
