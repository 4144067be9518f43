"""The list of games. Their rules are needed at once, and their screens only later."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from common.app.game import AnyGame


class Games(Sequence["AnyGame"]):
    def __init__(self, games: Sequence[AnyGame | str]) -> None:
        """A name is that of a folder whose `record.py` has RULES and whose `game.py` has GAME."""
        self._given = games
        self.rulebooks = [
            import_module(f"{g}.record").RULES if isinstance(g, str) else g.rules for g in games
        ]

    @cached_property
    def _games(self) -> list[AnyGame]:
        return [import_module(f"{g}.game").GAME if isinstance(g, str) else g for g in self._given]

    def __getitem__(self, index: Any) -> Any:
        return self._games[index]

    def __len__(self) -> int:
        return len(self._given)
