"""Reads every game into the album's pages, a few at a time, so that thousands freeze nothing."""

from common.app.album import Page, entry_for
from common.app.screen import Screen
from common.family.roster import as_now, member_for

ACTIONS_A_TURN = 300
COST_OF_A_FILE = 40


class AlbumReader(Screen):
    """A screen that has the pages: everybody's first, then one for each of the family."""

    def enter(self) -> None:
        self.app.store.saved_games.rescan()

    def advance(self, seconds: float) -> bool:
        if changed := self._changes != self.app.store.saved_games.changes:
            self.start_reading()
        return super().advance(seconds) or changed

    def start_reading(self) -> None:
        saved = self.app.store.saved_games
        self._changes: int = saved.changes
        self.pages = [Page(None), *map(Page, self.app.settings.family)]
        self.unread = saved.newest_first()[::-1]
        self.app.count_eggs()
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
                members = [member_for(self.app.settings, player) for player in match.everyone]
                for page in self.pages:
                    page.add(entry, members)
        if self.unread:
            self.after(0.001, self._read_on)
