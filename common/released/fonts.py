"""Retired parts of the search for a font."""

from collections.abc import Sequence

Spans = tuple[Sequence[int], Sequence[int]]
