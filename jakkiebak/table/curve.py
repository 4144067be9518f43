"""A line through points, along which things can be spaced evenly."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist

from common.api import Point, between


class Curve:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._lengths = list(accumulate((dist(a, b) for a, b in pairwise(points)), initial=0.0))
        self.length = self._lengths[-1]

    def at(self, share: float) -> Point:
        """Return the point at this share of its length."""
        far = share * self.length
        end = min(bisect(self._lengths, far), len(self.points) - 1)
        before, after = self._lengths[end - 1 : end + 1]
        return between(self.points[end - 1], self.points[end], (far - before) / (after - before))

    def svg(self, left: float, top: float) -> str:
        """Return its points as SVG lists them, in a drawing whose corner is there."""
        return " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in self.points)
