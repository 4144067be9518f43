"""The parents' corner. Home needs it at once, so its own dialogs are imported when opened."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.data import desktop
from common.data.safe_files import Trouble
from common.family.bedtime import GAMES, MINUTES
from common.family.settings import LOUDEST, PACES, SPEECH
from common.language import LANGUAGES, Words
from common.screens.gate import ask_a_parent
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import GOLD, WHITE
from common.ui.parts.widgets import button

PARENTS_HOLD = 2.0
PACE_ICONS = dict(zip(PACES, ("snail", "walk", "hare"), strict=True))


def sound_button(canvas: Canvas, app: App, box: FRect) -> None:
    muted = app.settings.muted
    button(canvas, "sound", box, "mute" if muted else "sound", partial(app.set, "muted", not muted))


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
        self._unlocked = False
        self._evening_was = replace(app.bedtime)

    def _for_parents(self, act: Callable[[], object]) -> None:
        """A child can learn to hold the cog. The four numbers are asked once in a visit."""

        def unlock() -> None:
            self._unlocked = True
            act()

        if self._unlocked:
            act()
        else:
            ask_a_parent(self.app, unlock)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1120, 612), self.say("parents.title"), art.icon("gear"))
        for i, (name, draw) in enumerate(
            (
                ("sound", self._sound),
                ("speech", self._speech),
                ("pace", self._pace),
                ("screen", self._screen),
                ("evening", self._evening),
            )
        ):
            y = board.top + 126 + 74 * i
            label = FRect(board.left + 36, y - 35, 250, 70)
            canvas.text(self.say(f"parents.{name}"), label, 24, left=True)
            draw(canvas, FRect(label.right + 14, y - 31, board.right - label.right - 50, 62))
        self._family(canvas, FRect(board.left + 30, board.bottom - 142, board.w - 60, 120))
        flags(canvas, self.app, (board.left + 30 + 37 * len(LANGUAGES), board.top + 52))
        self.done_button(canvas, board)

    def _sound(self, canvas: Canvas, line: FRect) -> None:
        sound_button(canvas, self.app, FRect(line.topleft, (line.h, line.h)))
        dials = row((line.centerx + 42, line.centery), 2, 336, line.h, 28)
        for (setting, level), box in zip(self._volumes().items(), dials, strict=True):
            self._dial(canvas, box, setting, level)

    def _volumes(self) -> dict[str, int]:
        now = self.app.settings
        return {"volume": now.volume, "speech_volume": now.speech_volume or now.volume}

    def _dial(self, canvas: Canvas, box: FRect, setting: str, volume: int) -> None:
        for icon, step in ("minus", -1), ("plus", 1):
            turn = partial(self._turn, setting, max(1, min(LOUDEST, volume + step)))
            spot = around((box.centerx + (box.w - box.h) / 2 * step, box.centery), box.h)
            button(canvas, icon if setting == "volume" else f"{icon}-speech", spot, icon, turn)
        canvas.text(
            self.say(f"parents.{setting}"), around((box.centerx, box.top + 12), 200, 28), 20
        )
        for level, bar in enumerate(row((box.centerx, box.bottom - 16), LOUDEST, 32, 28, 7), 1):
            on = level <= volume and not self.app.settings.muted
            shape = bar if on else bar.inflate(-14, -12)
            canvas.panel(shape, GOLD if on else WHITE, 8, raised=False)

    def _turn(self, setting: str, volume: int) -> None:
        """The other one stays as it is. The button's click, or a line, gives the new level."""
        vars(self.app.settings).update(self._volumes(), muted=False)
        self.app.set(setting, volume)
        if setting == "speech_volume":
            self.app.narrator.drop(at_once=True)
            self.app.narrator.say("button.play")

    def _speech(self, canvas: Canvas, line: FRect) -> None:
        boxes = row(line.center, len(SPEECH), (line.w - 24) / 3, line.h, 12)
        for mode, icon, box in zip(SPEECH, ("speech", "show", "mute"), boxes, strict=True):
            pick, mine = partial(self.app.set, "speech", mode), mode == self.app.settings.speech
            button(
                canvas, f"speech-{mode}", box, icon, pick, self.say(f"speech.{mode}"), chosen=mine
            )

    def _pace(self, canvas: Canvas, line: FRect) -> None:
        boxes = row(line.center, len(PACES), (line.w - 24) / 3, line.h, 12)
        for (pace, icon), box in zip(PACE_ICONS.items(), boxes, strict=True):
            pick, mine = partial(self.app.set, "pace", pace), pace == self.app.settings.pace
            button(canvas, pace, box, icon, pick, self.say(f"pace.{pace}"), chosen=mine)

    def _screen(self, canvas: Canvas, line: FRect) -> None:
        app, calm = self.app, self.app.settings.calm
        left, right = row(line.center, 2, (line.w - 12) / 2, line.h, 12)
        label = self.say("parents.fullscreen")
        button(
            canvas, "full", left, "fullscreen", app.toggle_fullscreen, label, chosen=app.fullscreen
        )
        toggle = partial(app.set, "calm", not calm)
        button(canvas, "calm", right, "motion", toggle, self.say("parents.calm"), chosen=calm)

    def _evening(self, canvas: Canvas, line: FRect) -> None:
        """Each click on minutes or games gives the next amount."""
        now, say = self.app.bedtime, self.say
        minutes, games = _after(now.limit.minutes, MINUTES), _after(now.limit.games, GAMES)
        choices = (
            ("none", "sun", say("evening.none"), not now.limited, 0, 0),
            (
                "minutes",
                "clock",
                say("evening.minutes", n=now.limit.minutes or minutes),
                now.limit.minutes,
                minutes,
                0,
            ),
            (
                "games",
                "dice",
                say.count("evening.games", now.limit.games or games),
                now.limit.games,
                0,
                games,
            ),
        )
        boxes = row(line.center, len(choices), (line.w - 24) / 3, line.h, 12)
        for (name, icon, label, chosen, *limit), box in zip(choices, boxes, strict=True):
            button(
                canvas,
                f"limit-{name}",
                box,
                icon,
                partial(self._limit, *limit),
                label,
                chosen=bool(chosen),
            )

    def _limit(self, minutes: int, games: int) -> None:
        def limit() -> None:
            self.app.bedtime.set_limit(minutes, games)
            self.app.save()

        if self._evening_was.is_loosened_by(minutes, games):
            self._for_parents(limit)
        else:
            limit()

    def _charts(self) -> None:
        from common.screens.parents.charts import Charts

        self.app.scenes.push(Charts(self.app))

    def _family(self, canvas: Canvas, line: FRect) -> None:
        doors: list[tuple[str, str, Callable[[], None], str]] = [
            ("players", "person", self._players, "parents.players")
        ]
        doors.append(("voices", "mic", self._voices, "voices.title"))
        doors.append(("access", "switch", self._access, "access.title"))
        doors.append(("charts", "chart", self._charts, "charts.title"))
        if self._album:
            doors.append(("album", "album", self._album, "album.title"))
        for game in self.app.games:
            if game.stickers:
                save = partial(self._stickers, game.name, game.stickers)
                doors.append((f"stickers-{game.name}", "sticker", save, f"{game.name}.stickers"))
        folder = "warning" if self.app.store.behind else "folder"
        doors.append(("data", folder, self._data, "parents.data"))
        boxes = row(line.center, len(doors), (line.w + 12) / len(doors) - 12, line.h, 12)
        for (name, icon, act, label), box in zip(doors, boxes, strict=True):
            guarded = (
                act if name in ("charts", "album", "data") else partial(self._for_parents, act)
            )
            button(canvas, name, box, icon, guarded, self.say(label))

    def _stickers(self, game: str, make: Callable[[Words], bytes]) -> None:
        path = self.app.store.folder / f"{game}-stickers.pdf"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(make(self.say))
        except OSError:
            self.app.tell(Trouble("cannot_write", path))
            return
        self.app.tell(Trouble("written", path))
        with suppress(OSError):
            desktop.show(path)

    def _access(self) -> None:
        from common.screens.parents.access import Access

        self.app.scenes.push(Access(self.app))

    def _voices(self) -> None:
        from common.screens.parents.voices import Voices

        self.app.scenes.push(Voices(self.app))

    def _players(self) -> None:
        from common.screens.parents.family_list import FamilyList

        self.app.scenes.push(FamilyList(self.app))

    def _data(self) -> None:
        from common.screens.parents.data_page import DataPage

        self.app.scenes.push(DataPage(self.app, self._for_parents))


def _after(amount: int, amounts: tuple[int, ...]) -> int:
    return next((more for more in amounts if more > amount), amounts[0])
