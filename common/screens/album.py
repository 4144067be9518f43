"""The album: every game played, and a page for each of the family."""

from contextlib import suppress
from functools import partial
from time import strptime

from pygame import FRect

from common.app.album import Entry, Page, entry_for
from common.app.app import App
from common.app.screen import Screen
from common.data.family import as_now, member_for
from common.screens.album_page import draw_page
from common.screens.replay import Replay
from common.ui import art
from common.ui.canvas import Canvas, around, row
from common.ui.faces import face
from common.ui.pager import Pager
from common.ui.palette import LEAF
from common.ui.widgets import button, corner_button, sign

ACTIONS_A_TURN = 300
"""Records are read a few at a time between frames, so that thousands freeze nothing."""
COST_OF_A_FILE = 40
TABS = 6
LINES = 5


class Album(Screen):
    asks = ("ask.album",)
    first_focus = "page-0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.open = 0
        self.tabs, self.lines = Pager("tabs"), Pager("games")
        self._start_reading()

    def enter(self) -> None:
        self.app.store.shelves.look_again()

    def advance(self, seconds: float) -> bool:
        if changed := self._changes != self.app.store.shelves.changes:
            self._start_reading()
        return super().advance(seconds) or changed

    def _start_reading(self) -> None:
        shelves = self.app.store.shelves
        self._changes = shelves.changes
        self.pages = [Page(None), *map(Page, self.app.settings.family)]
        self.unread = shelves.newest_first()[::-1]
        self.cancel_timers()
        self._read_on()

    def _read_on(self) -> None:
        work = 0
        while self.unread and work < ACTIONS_A_TURN:
            path = self.unread.pop()
            match = self.app.store.load(path)
            work += COST_OF_A_FILE
            if match and match.actions:
                work += len(match.actions)
                match.players = as_now(self.app.settings, match.players)
                entry = entry_for(path, match, self.app.game_of(match).talent)
                members = [member_for(self.app.settings, player) for player in match.players]
                for page in self.pages:
                    page.add(entry, members)
        if self.unread:
            self.after(0.001, self._read_on)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("place/meadow")
        x, y = canvas.box.center
        self._draw_tabs(canvas, (x + 40, y - 288))
        page = self.pages[self.open]
        columns = [x + 320] if page.member else [x - 280, x + 280]
        middle = sum(columns) / len(columns)
        if page.member:
            draw_page(canvas, self.app, page, FRect(x - 584, y - 218, 620, 552))
        arrows = (middle - 220, y + 304), (middle + 220, y + 304)
        for i, entry in enumerate(
            self.lines.draw(canvas, page.entries, LINES * len(columns), *arrows)
        ):
            box = around((columns[i // LINES], y - 174 + 96 * (i % LINES)), 530, 86)
            self._draw_entry(canvas, entry, box, f"game-{i}")
        if self.unread or (not page.entries and self.app.store.shelves.surveying):
            canvas.passed(canvas.now + 0.2)  # look again
            sign(canvas, self.say("album.reading"), (middle, y + 304), 22, 340, art.icon("album"))
        elif not page.entries:
            canvas.art(art.icon("album"), (middle, y - 30), 200)
            sign(canvas, self.say("album.empty"), (middle, y + 120), 26, 520)
        corner_button(canvas, "back", self.escape)

    def _draw_tabs(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        x, y = centre
        shown = self.tabs.draw(canvas, range(len(self.pages)), TABS, (x - 506, y), (x + 506, y))
        for number, box in zip(shown, row(centre, len(shown), 148, 106, 10), strict=True):
            member = self.pages[number].member
            picture = face(member) if member else art.icon("album")
            label = member.called(self.say) if member else self.say("album.all")
            turn = partial(self._turn_to, number)
            button(
                canvas,
                f"page-{number}",
                box,
                picture,
                turn,
                label,
                chosen=number == self.open,
                says=(member,) if member else None,
            )

    def _draw_entry(self, canvas: Canvas, entry: Entry, box: FRect, name: str) -> None:
        canvas.panel(box)
        canvas.art(f"place/box-{entry.game}", (box.left + 50, box.centery), 76)
        canvas.text(self._date(entry), FRect(box.left + 94, box.top + 10, 96, box.h - 20), 20)
        step = min(62, 252 / len(entry.players))
        for seat, player in enumerate(entry.players):
            spot = box.left + 196 + step * (seat + 0.5), box.centery + 7
            canvas.art(face(player), spot, min(56, step + 2))
            if seat in entry.winners:
                canvas.art("crown", (spot[0], spot[1] - 30), 32)
        go, act = around((box.right - 44, box.centery - 2), 64), partial(self._open, entry)
        if entry.winners:
            button(canvas, name, go, "eye", act)
        else:
            button(canvas, name, go, "play", act, fill=LEAF, says=("button.continue",))

    def _date(self, entry: Entry) -> str:
        with suppress(ValueError):
            year, month, day = strptime(entry.started[:10], "%Y-%m-%d")[:3]
            return self.say(
                "album.date", day=day, month=self.say("album.months").split()[month - 1], year=year
            )
        return ""

    def _turn_to(self, number: int) -> None:
        self.open, self.lines.page = number, 0

    def _open(self, entry: Entry) -> None:
        if (match := self.app.store.load(entry.path)) and match.over:
            self.app.scenes.push(Replay(self.app, match))
        elif match:
            self.app.sit_down(match)
