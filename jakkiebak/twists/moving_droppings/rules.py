"""The rule of moving droppings (ours)."""

from dataclasses import dataclass

from jakkiebak.rules import Events, Move, Setup, State, YardTwist
from jakkiebak.twists.droppings.rules import mess, turn_to

IN_A_ROW = 2


@dataclass(frozen=True)
class MovingDroppings(YardTwist):
    name = "moving-droppings"
    needs = ("droppings",)
    rank = 1

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        """The player puts her dropping down after any frightened birds, and then flips on."""
        if state.run != IN_A_ROW or state.winners:
            return state
        return turn_to(state, state.turns.current, *mess(state).waiting, events[0].player)


def moving(state: State) -> bool:
    """Return whether the seat at turn has earned the move, and was not frightened into it."""
    return mess(state).waiting == (state.turns.current,)


TWIST = MovingDroppings
