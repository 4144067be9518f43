"""The toys that tables once had."""

from typing import Any

from common.ui.parts.toys import Toys

toys = property(lambda table: Toys(table.game.place, table.pokes))


def poke_next(self: Any) -> None:
    self.poked = getattr(self, "poked", -1) + 1
    if self._toys:
        toy = self._toys[self.poked % len(self._toys)]
        self._pokes.poke(toy.name, toy.sound)
