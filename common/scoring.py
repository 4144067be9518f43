"""Who holds what. A score is the size of a seat's pile of feathers or tokens."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Piles:
    """A pile for each seat. Pieces are numbered, so that each can be followed round the table."""

    held: tuple[tuple[int, ...], ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(pile) for pile in self.held)

    @property
    def leaders(self) -> tuple[int, ...]:
        """Every seat that is level on the highest score.

        >>> Piles(((0, 3), (1,), (2, 4))).leaders
        (0, 2)
        """
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def holds_all(self, seat: int) -> bool:
        return len(self.held[seat]) == sum(self.scores)

    def award(self, seat: int, piece: int) -> "Piles":
        return self._with(seat, (*self.held[seat], piece))

    def give_back(self, seat: int) -> "Piles":
        """Take the seat's newest piece out of the game, if it has one."""
        return self._with(seat, self.held[seat][:-1])

    def take_all(self, seat: int, others: Iterable[int]) -> "Piles":
        piles = self
        for other in others:
            piles = piles._with(seat, piles.held[seat] + piles.held[other])._with(other, ())
        return piles

    def _with(self, seat: int, pile: tuple[int, ...]) -> "Piles":
        return Piles((*self.held[:seat], pile, *self.held[seat + 1 :]))
