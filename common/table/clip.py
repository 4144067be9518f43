"""The showing of one action, written with a cursor in the order in which it happens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from common.players import Spoken
from common.ui.announcements import Announcement
from common.ui.paint.art import Art
from common.ui.paint.canvas import Backdrop, Canvas, Veil

if TYPE_CHECKING:
    from common.table.table import AnyTable

T = TypeVar("T")
SHOWN, READY, ENDS = "shown", "ready", "ends"
"""Marks: when the table shows the next question, when it takes an answer, and, for a last action
that is long to watch, when the results may come."""
STILL_CHANGES = 0.33
POSES = 40
"""So many moments of a close-up are drawn ahead."""


class CloseUp(NamedTuple):
    """A scene that takes the table's place for a moment. A click or a key skips it."""

    draw: Callable[[Canvas, float], None]
    """Draws it at a share of its time."""
    stills: tuple[float, float] = (0, 1)
    """The two shares that tell it with "Less movement"."""

    def show(self, canvas: Canvas, start: float, end: float) -> None:
        if canvas.passed(start) and not canvas.passed(end):
            scenery = takewhile(lambda s: isinstance(s.source, Backdrop | Veil), canvas.sprites)
            canvas.sprites[:], canvas.lettering[:] = list(scenery), []
            still = self.stills[canvas.passed(start + STILL_CHANGES * (end - start))]
            self.draw(canvas, still if canvas.calm else canvas.progress(start, end - start))

    def prefetch(self, canvas: Canvas) -> None:
        for pose in range(POSES):
            self.draw(canvas, pose / POSES)


@dataclass(eq=False)
class Clip:
    """An action's events, the states on either side of it, and its named moments."""

    before: Any
    after: Any
    events: Sequence[Any]
    marks: dict[str, float] = field(default_factory=dict)
    close_ups: list[tuple[CloseUp, float, float]] = field(default_factory=list)

    def __getitem__(self, mark: str) -> float:
        return self.marks[mark]

    def event(self, kind: type[T]) -> T | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    def cut(self, start: float, now: float, end: float) -> None:
        """Bring all from `start` on sooner, so that what would end at `end` ends now."""
        early = end - now
        self.marks = {name: at - early * (at >= start) for name, at in self.marks.items()}
        self.close_ups = [(c, a - early, b - early) for c, a, b in self.close_ups if a > start]


@dataclass
class Cursor:
    """A pen that moves along the timeline. Each method returns it, so that steps can be chained."""

    table: "AnyTable"
    clip: Clip
    at: float

    def wait(self, seconds: float) -> Self:
        self.at += seconds
        return self

    def linger(self, seconds: float) -> Self:
        """Wait for people to take something in: longer or shorter, at the family's pace."""
        return self.wait(seconds * self.table.pace)

    def until(self, *moments: float) -> Self:
        self.at = max([self.at, *moments])
        return self

    def meanwhile(self, mark: str = "") -> Self:
        """Return a second cursor, here or at a mark, for what happens at the same time."""
        return replace(self, at=self.clip[mark] if mark else self.at)

    def mark(self, *names: str) -> Self:
        self.clip.marks |= dict.fromkeys(names, self.at)
        return self

    def do(self, act: Callable[[], object]) -> Self:
        self.table.timeline.add(self.at, act)
        return self

    def sound(self, name: str) -> Self:
        return self.do(partial(self.table.sound, name))

    def caption(self, words: str, picture: Art | None = None) -> Self:
        return self._news(Announcement(caption=words, picture=picture))

    def say(
        self, *lines: Spoken, remark: bool = False, teaches: bool = False, always: bool = False
    ) -> Self:
        """A `remark` is left out unless the narrator has had a rest.

        A lesson has its own words, and keeps only the lines that `teach`. A table that is described
        for a player who cannot see it keeps none. Lines that are `always` needed are kept by both.
        """
        table = self.table
        if not always and (table.described or (table.teaching and not teaches)):
            return self
        return self._news(Announcement(speech=lines, remark=remark and not table.teaching))

    def close_up(self, close_up: CloseUp, seconds: float) -> Self:
        self.clip.close_ups.append((close_up, self.at, self.at + seconds))
        return self.wait(seconds)

    def _news(self, announcement: Announcement) -> Self:
        self.table.timeline.add(self.at, partial(self.table.tell, announcement), news=True)
        return self
