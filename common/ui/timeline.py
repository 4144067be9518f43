"""What a scene has planned, on the scene's own clock.

Every time is known ahead, so a frame is a pure function of the time, and the loop can sleep until
the next cue.
"""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from math import inf


@dataclass
class Cue:
    at: float
    act: Callable[[], object]
    news: bool = False
    """True for words that later news makes stale."""


class Timeline:
    def __init__(self) -> None:
        self.cues: list[Cue] = []

    @property
    def next_at(self) -> float:
        return self.cues[0].at if self.cues else inf

    def add(self, at: float, act: Callable[[], object], news: bool = False) -> None:
        insort(self.cues, Cue(at, act, news), key=lambda cue: cue.at)

    def drop_news(self) -> None:
        self.cues = [cue for cue in self.cues if not cue.news]

    def cut(self, now: float, until: float) -> None:
        """Leave out what was planned between now and then. What follows comes that much sooner."""
        self.cues = [Cue(c.at - (until - now), c.act, c.news) for c in self.cues if c.at >= until]

    def advance(self, now: float) -> bool:
        """Do all that is due, and return whether there was anything."""
        due = self.next_at <= now
        while self.next_at <= now:
            self.cues.pop(0).act()
        return due
