"""What follows a game that is really being played: saving, bedtime, minding a seat, and music."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any

from common.app.seats import may_get_up, minder
from common.journey import against_in
from common.players import Player
from common.screens.dusk import draw_sunset, step_of
from common.screens.play.getting_up import draw_swap
from common.ui.audio.music import Tune
from common.ui.paint.canvas import Canvas, Hotspot
from common.ui.palette import GOLD
from common.ui.parts.widgets import CORNER, pressable

if TYPE_CHECKING:
    from common.table.table import AnyTable

LAST_GAME_SHOWN = 4.0
SAVED_EVERY = 10
"""Seconds of the evening's limit."""
NEAR = 2
"""Stones or tokens."""
LONG_WHILE = 45.0
"""Seconds without a move, after which a friend offers to mind the seat."""


class Listener:
    def __init__(self, table: "AnyTable") -> None:
        self.table, self.app, self.match = table, table.app, table.match

    def hear(self, events: Sequence[Any]) -> None:
        """An action has been played."""

    def advance(self, seconds: float) -> bool:
        """Time has passed in the game. Returns whether there is something new to draw."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw over the table."""


class Saving(Listener):
    """Saves every action. At the end, it hands out eggs and cups, and lets fair play learn."""

    def hear(self, events: Sequence[Any]) -> None:
        self.app.store.save(self.match)
        if self.match.over:
            self.app.finish(self.match)


class Evening(Listener):
    """Counts the time towards bedtime, and tells of the last game."""

    def __init__(self, table: "AnyTable") -> None:
        super().__init__(table)
        self._told = self._over = False
        self._told_at = -inf

    def hear(self, events: Sequence[Any]) -> None:
        if self.match.over:
            self.app.bedtime.finish_a_game(self.app.moment(), announced_as_last=self._told)

    def advance(self, seconds: float) -> bool:
        table, bedtime = self.table, self.app.bedtime
        before, used = (step_of(bedtime), self._told, self._over), bedtime.evening.seconds_used
        bedtime.play(seconds, self.app.moment(), self.match.id)
        if used // SAVED_EVERY != bedtime.evening.seconds_used // SAVED_EVERY:
            self.app.save()
        if bedtime.last_game and not (self._told or table.busy):
            self._told, self._told_at = True, table.now
            table.sound("dusk")
            table.speak("evening.last", cut=False)
        self._told &= bedtime.last_game
        if bedtime.over != self._over:
            self._over = bedtime.over
            table.bedtime_changed(self._over)
        return before != (step_of(bedtime), self._told, self._over)

    def draw(self, canvas: Canvas) -> None:
        draw_sunset(canvas, self.app.bedtime, (canvas.box.right - CORNER, CORNER))
        if not (self.table.busy or canvas.passed(self._told_at + LAST_GAME_SHOWN)):
            self.table.draw_last_game(canvas, self.table.say("evening.last"))


class Minding(Listener):
    """After a long while without a move, a friend offers to mind the seat that is waited for."""

    def __init__(self, table: "AnyTable") -> None:
        super().__init__(table)
        self._offer: tuple[int, Player] | None = None

    def hear(self, events: Sequence[Any]) -> None:
        self._offer = None

    def advance(self, seconds: float) -> bool:
        seat, players = self.table.waited_for, self.match.players
        due = self.table.now >= self.table.moved_at + LONG_WHILE and may_get_up(self.match, seat)
        due &= not self.app.has_switch(players[seat])  # a switch player may simply need long
        if due == bool(self._offer):
            return False
        self._offer = (seat, minder(self.app, self.match, seat)) if due else None
        if due:
            self.table.speak(players[seat], "seat.mind")
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._offer:
            (seat, friend), box = self._offer, self.table.swap_place(canvas.box)
            accept = partial(self._accept, seat, friend)
            top = pressable(canvas, Hotspot("mind", box, accept, 30, says=("seat.mind",)))
            canvas.panel(top, GOLD, 30)
            draw_swap(canvas, top, self.match.players[seat], friend)

    def _accept(self, seat: int, friend: Player) -> None:
        self.table.halt()
        if not self.match.over:
            self.app.hand_over(self.match, seat, friend)


class Accompanist(Listener):
    """Chooses the table's music, which tightens when the wolf or the cat is nearly there."""

    def __init__(self, table: "AnyTable") -> None:
        super().__init__(table)
        self.hear(())

    def hear(self, events: Sequence[Any]) -> None:
        against = against_in(self.match)
        near = against and 0 < against.limit - against.taken(self.match.state) <= NEAR
        self.tune = Tune("tiptoe" if near else self.table.game.place.removeprefix("place/"))


LISTENERS = Evening, Saving, Minding
