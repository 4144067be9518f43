"""The ring that steps over the cards for someone with a switch. Like the judge, it has no clock."""

from collections.abc import Sequence
from math import inf

from common.api import BOUNCE, FIRST_STEP
from hamster.rules import COLOURS

BY_HAND = 2.0
"""Seconds that are allowed for a step, when a second switch makes it."""


def lap(pace: float) -> float:
    return len(COLOURS) * (pace if pace < inf else BY_HAND)


class Ring:
    """It always sets off from the first card, so it tells nothing. It only steps by itself at a
    finite `pace`."""

    def __init__(self, pace: float, now: float, stops: Sequence[str] = COLOURS) -> None:
        self.pace, self.stops = pace, stops
        self.next_step = now + FIRST_STEP * pace
        self.left = dict.fromkeys(stops, now)
        """When it last left each stop, or else when it set off."""
        self._place = 0
        self._pressed: dict[int, float] = {}

    @property
    def on(self) -> str:
        return self.stops[self._place % len(self.stops)]

    def advance(self, now: float) -> bool:
        """Returns whether it has moved."""
        place = self._place
        while now >= self.next_step:
            self._step(self.next_step)
        return place != self._place

    def press(self, now: float, steps: bool = False, seat: int = 0) -> str | None:
        """The stop that this press chooses, if it is neither a tremor nor a step."""
        if now < self._pressed.get(seat, -inf) + BOUNCE:
            return None
        self._pressed[seat] = now
        if steps and self.pace == inf:
            self._step(now)
            return None
        return self.on

    def _step(self, now: float) -> None:
        self.left[self.on], self.next_step = now, now + self.pace
        self._place += 1
