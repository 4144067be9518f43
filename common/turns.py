"""Whose turn it is. Seats are numbered clockwise, from 0."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Turns:
    seats: int
    current: int

    def passed(self) -> "Turns":
        """Hand the turn to the left-hand neighbour.

        >>> Turns(seats=3, current=2).passed().current
        0
        """
        return Turns(self.seats, (self.current + 1) % self.seats)
