"""The parents' corner. Home needs it at once, so its pages are imported when opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.language import LANGUAGES, Words
from common.screens.parents.lock import Lock
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row
from common.ui.palette import SAND
from common.ui.parts.widgets import button

PARENTS_HOLD = 2.0


def flags(canvas: Canvas, app: App, centre: Point, named: bool = False) -> None:
    boxes = row(centre, len(LANGUAGES), 190 if named else 66, 58, 14 if named else 8)
    for language, box in zip(LANGUAGES, boxes, strict=True):
        button(
            canvas,
            f"language-{language}",
            box,
            art.load(f"flag/{language}"),
            partial(app.set_language, language),
            Words(language)("language.name") if named else "",
            chosen=language == app.say.language,
            says=(f"{language}/button.language",),
        )


def unsaved_mark(canvas: Canvas, app: App, on: FRect) -> None:
    """Draw a warning on a button that leads to the parents' corner, while saving fails."""
    if app.store.behind:
        canvas.art(art.icon("warning"), (on.left + 8, on.bottom - 8), 36)


def warn_of_unsaved(app: App) -> None:
    from common.screens.parents.unsaved import Unsaved

    app.scenes.push(Unsaved(app))


def offer_backup(app: App, path: Path) -> None:
    from common.screens.parents.backups import offer_to_bring_in

    offer_to_bring_in(app, path)


class ParentsCorner(Dialog):
    asks = ("ask.parents",)
    first_focus = "done"

    def __init__(self, app: App, album: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._album = album
        self._lock = Lock(app)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1120, 612), self.say("parents.title"), art.icon("gear"))
        doors = self._doors()
        for line, y in (doors[:3], 212), (doors[3:], 408):
            boxes = row((board.centerx, board.top + y), len(line), 1056 / len(line) - 16, 176, 16)
            for (name, icon, text, act), box in zip(line, boxes, strict=True):
                label, says = (
                    self.say(text),
                    ("button.album" if name == "album" else "button.parents",),
                )
                button(canvas, name, box, icon, act, label, fill=SAND, says=says)
        flags(canvas, self.app, (board.centerx, board.bottom - 58), named=True)
        self.done_button(canvas, board)

    def _doors(self) -> list[tuple[str, str, str, Callable[[], object]]]:
        from common.screens.parents.charts import Charts
        from common.screens.parents.data_page import DataPage
        from common.screens.parents.evening_page import EveningPage
        from common.screens.parents.family_list import FamilyList
        from common.screens.parents.screen_page import ScreenPage
        from common.screens.parents.sound_page import SoundPage

        lock, folder = self._lock, "warning" if self.app.store.behind else "folder"
        pages = {"evening": EveningPage, "sounds": SoundPage, "screen": ScreenPage}
        return [
            *((name, p.icon, p.title, self.door(p, lock)) for name, p in pages.items()),
            ("players", "person", "parents.players", partial(lock.open_for, self.door(FamilyList))),
            ("charts", "chart", "charts.title", self.door(Charts)),
            *([("album", "album", "album.title", self._album)] if self._album else []),
            ("data", folder, "parents.data", self.door(DataPage, lock.open_for)),
        ]
