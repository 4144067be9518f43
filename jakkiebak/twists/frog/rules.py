"""The rule of the frog (ours)."""

from dataclasses import dataclass

from jakkiebak.rules import Setup, State, YardTwist, free_after


@dataclass(frozen=True)
class Frog(YardTwist):
    name = "frog"
    clashes = ("boots", "snow", "droppings")
    optional = True

    def eggs_sought(self, setup: Setup, state: State, eggs: list[int]) -> list[int]:
        return eggs if state.to_go == 1 else [*eggs, free_after(setup, state, eggs[-1])]


TWIST = Frog
