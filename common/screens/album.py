"""The album: a picture of every game played, and of those of each of the family."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from common.app.album import Entry, Page, date_of, entry_for
from common.app.album_reader import AlbumReader
from common.app.app import App
from common.family.roster import as_now, member_for
from common.screens.play.replay import Replay
from common.screens.snapshot import snapshot
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import LEAF
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button, corner_button, pressable, sign
from common.ui.scene import Door, Part, Scene

TABS = 6
ACROSS, DOWN = 2, 2


class Album(AlbumReader):
    asks = ("ask.album",)
    first_focus = "page-0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.open = 0
        self.tabs, self.lines = Pager("tabs"), Pager("games")
        self._listed: dict[str, Entry] = {}
        self.pages: list[Page] = []
        """Everybody's first, then one for each of the family."""
        self.start_reading()

    def read(self) -> Iterator[int]:
        self.pages = [Page(member, []) for member in (None, *self.app.family.members)]
        self.open = min(self.open, len(self.pages) - 1)
        for path in self.app.store.saved_games.newest_first():
            if (match := self.app.store.load(path)) and match.actions:
                match.players = as_now(self.app.family, match.players)
                entry = entry_for(path, match, self.app.game_of(match))
                members = [member_for(self.app.family, player) for player in match.everyone]
                for page in self.pages:
                    if page.member is None or page.member in members:
                        page.entries.append(entry)
            yield len(match.actions) if match else 0

    def prefetch_parts(self) -> list[Part]:
        return [(((newest := self._listed.get("game-0")) and newest.path), self.prefetch)]

    def prefetch(self, canvas: Canvas) -> None:
        """On a large screen a table takes longer than a pointer rests, and the others share it."""
        if self.on_stage:
            self.app.scenes.prefetch_behind("game-0", canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("place/meadow")
        x, y = canvas.box.center
        self._draw_tabs(canvas, (x + 40, y - 288))
        self._draw_games(canvas, self.pages[self.open])
        corner_button(canvas, "back", self.escape)

    def _draw_games(self, canvas: Canvas, page: Page) -> None:
        middle, y = canvas.box.center
        arrows = (middle - 568, y + 33), (middle + 568, y + 33)
        for i, entry in enumerate(self.lines.draw(canvas, page.entries, ACROSS * DOWN, *arrows)):
            down, across = divmod(i, ACROSS)
            box = around((middle - 269 + 538 * across, y - 97 + 260 * down), 524, 248)
            self._draw_entry(canvas, entry, box, f"game-{i}")
        if self.unread or (not page.entries and self.app.store.saved_games.scanning):
            canvas.passed(canvas.now + 0.2)  # look again
            sign(canvas, self.say("album.reading"), (middle, y + 320), 22, 340, art.icon("album"))
        elif not page.entries:
            canvas.art(art.icon("album"), (middle, y - 30), 200)
            sign(canvas, self.say("album.empty"), (middle, y + 120), 26, 520)

    def _draw_tabs(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        x, y = centre
        shown = self.tabs.draw(canvas, range(len(self.pages)), TABS, (x - 506, y), (x + 506, y))
        for number, box in zip(shown, row(centre, len(shown), 148, 106, 10), strict=True):
            member = self.pages[number].member
            member = member and (member_for(self.app.family, member) or member)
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
                says=(member, "button.games") if member else None,
            )

    def _draw_entry(self, canvas: Canvas, entry: Entry, box: FRect, name: str) -> None:
        self._listed[name] = entry
        door = Door(partial(self._table, entry), partial(self._open, entry))
        says = None if entry.over else ("button.continue",)
        card = pressable(canvas, Hotspot(name, box, door, says=says))
        canvas.panel(card)
        canvas.still(snapshot, (card.left + 12, card.top + 12, card.w - 24, card.h - 56), entry)
        date = around((card.centerx, card.bottom - 24), 240, 34)
        canvas.text(date_of(entry.started, self.say), date, 20)
        badge = around((card.right - 40, card.bottom - 26), 56, 40)
        if not entry.over:
            canvas.panel(badge, LEAF, raised=False)
        canvas.art(art.icon("eye" if entry.over else "play"), badge.center, 34)

    def _turn_to(self, number: int) -> None:
        self.open, self.lines.page = number, 0

    def _table(self, entry: Entry) -> Scene:
        match = self.app.store.load(entry.path)
        return self.app.table_of(match) if match else self

    def _open(self, entry: Entry) -> None:
        if (match := self.app.store.load(entry.path)) and match.over:
            self.app.scenes.push(Replay(self.app, match))
        elif match:
            self.app.sit_down(match)
