"""A screen that reads stored games a few at a time, so that thousands freeze nothing."""

from collections.abc import Iterator

from common.app.screen import Screen

ACTIONS_A_TURN = 1200
COST_OF_A_FILE = 40


class AlbumReader(Screen):
    def enter(self) -> None:
        self.app.store.saved_games.rescan()

    def advance(self, seconds: float) -> bool:
        if changed := self._changes != self.app.store.saved_games.changes:
            self.start_reading()
        return super().advance(seconds) or changed

    def read(self) -> Iterator[int]:
        """Read what the screen shows. After each game that is replayed, yield its actions."""
        raise NotImplementedError

    def start_reading(self) -> None:
        self._changes: int = self.app.store.saved_games.changes
        self._reading = self.read()
        self.unread = True
        """Whether there is more to read."""
        self.app.count_eggs()
        self.cancel_timers()
        self._read_on()

    def _read_on(self) -> None:
        work = 0
        for actions in self._reading:
            work += COST_OF_A_FILE + actions
            if work >= ACTIONS_A_TURN:
                self.after(0.001, self._read_on)
                return
        self.unread = False
