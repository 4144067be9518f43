"""The rule of snow (ours)."""

from dataclasses import dataclass

from common.api import Company
from jakkiebak.rules import Events, Move, Setup, State, YardTwist, ending, free_after


@dataclass(frozen=True)
class Snow(YardTwist):
    """Its part of the state is the egg that is covered, if any."""

    name = "snow"
    clashes = ("frog",)
    rank = 1  # it must know whether the lap is over
    optional = True

    @classmethod
    def suits(cls, company: Company) -> bool:
        """Without sight there is no looking ahead."""
        return not company.unseen

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        if not events[0].right or ending(state):
            return state.with_part(self, None)
        return state.with_part(self, free_after(setup, state, state.positions[events[0].player]))


def covered(state: State) -> int | None:
    egg: int | None = state.part(Snow)
    return egg


TWIST = Snow
