"""The rule of the patient wolf (ours)."""

from dataclasses import dataclass

from jakkiebak.rules import Events, Move, Setup, State, YardTwist
from jakkiebak.twists.together.rules import taken


@dataclass(frozen=True)
class Waited:
    """A wrong tile has left the wolf sitting."""


@dataclass(frozen=True)
class PatientWolf(YardTwist):
    """Its part of the state is whether he has had his stone for the egg that is sought."""

    name = "patient-wolf"
    needs = ("together",)

    def extra_stones(self, before: State, move: Move) -> int:
        return -1 if before.part(self) else 0

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        missed = not events[0].right
        if missed and taken(state) == taken(before):
            events.append(Waited())
        return state.with_part(self, missed)


TWIST = PatientWolf
