"""The ring that steps over the rows of a screen, and then along one, for someone with a switch."""

from collections.abc import Sequence

from pygame import FRect

from common.ui.paint.canvas import Hotspot

FEW = 4
"""So many choices are visited one by one."""
ROW_LAPS = 2
"""After so many laps of a row, it was the wrong one."""
LAPS = 6
"""After so many laps without a press, the ring waits for one, and the laptop can rest."""


def rows_of(spots: Sequence[Hotspot]) -> list[list[Hotspot]]:
    """In reading order."""
    rows: list[list[Hotspot]] = []
    for spot in sorted(spots, key=lambda spot: spot.box.centery):
        first = rows[-1][0].box if rows else None
        if first and spot.box.centery - first.centery < min(first.h, spot.box.h) / 2:
            rows[-1].append(spot)
        else:
            rows.append([spot])
    rows = [sorted(row, key=lambda spot: spot.box.centerx) for row in rows]
    return [[spot] for row in rows for spot in row] if len(spots) <= FEW or len(rows) == 1 else rows


class Scanner:
    """Steps a switch's ring through hotspots, by name, so it keeps its place as they move."""

    def __init__(self, spots: Sequence[Hotspot], first: str) -> None:
        self.names = {spot.name for spot in spots}
        self._rows = [[spot.name for spot in row] for row in rows_of(spots)]
        stem = first.partition("-")[0]
        alike = (i for i, row in enumerate(self._rows) for name in row if name.startswith(stem))
        self.row = next((i for i, row in enumerate(self._rows) if first in row), next(alike, 0))
        self._place: int | None = None
        """How far the ring has gone along the row that was chosen."""
        self._steps = 0

    @property
    def resting(self) -> bool:
        return self._steps >= LAPS * len(self._rows)

    @property
    def rows_above(self) -> int:
        """A button by itself is no row."""
        return sum(len(row) > 1 for row in self._rows[: self.row])

    def ringed(self, spots: Sequence[Hotspot]) -> list[Hotspot]:
        names = self._rows[self.row] if self._rows else []
        names = names if self._place is None else [names[self._place % len(names)]]
        return [spot for spot in spots if spot.name in names]

    def box(self, spots: Sequence[Hotspot]) -> FRect | None:
        boxes = [spot.box for spot in self.ringed(spots)]
        return boxes[0].unionall(boxes) if boxes else None

    def step(self) -> None:
        if self._place is None:
            self.row, self._steps = (self.row + 1) % max(1, len(self._rows)), self._steps + 1
        elif self._place + 1 < ROW_LAPS * len(self._rows[self.row]):
            self._place += 1
        else:
            self._place = None

    def wake(self) -> None:
        self._steps = 0

    def choose(self, spots: Sequence[Hotspot]) -> Hotspot | None:
        """None if it was a row that was chosen."""
        ringed = self.ringed(spots)
        self._place = 0 if len(ringed) > 1 else None
        return ringed[0] if len(ringed) == 1 else None
