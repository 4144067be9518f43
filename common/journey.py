"""The rules of the journey that both games share: stages, par and stars (docs/rules.md)."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from common.fields import Field
from common.match import AnyMatch
from common.twists import Twist, Twisted

LANDS, STAGES_IN_A_LAND = 4, 6
STAGES = LANDS * STAGES_IN_A_LAND
MOST_STARS = 3
TRIES = 3
"""After so many losses, the next stage opens anyway."""
LEEWAY = 2
"""What the limit has over par, and what each loss adds."""
LEARNING = 0.3


class Stage(NamedTuple):
    number: int
    twists: tuple[str, ...] = ()
    """Any that is new at this stage comes first."""
    hardness: float = 1
    """How often simulated players missed, compared with the first stage."""
    more_pictures: int = 0


@dataclass(frozen=True, kw_only=True)
class Against(Twist):
    """Playing together, against the wolf or the cat. Off the journey, `stage` is 0."""

    name = "together"
    rank = -1
    stage: int = 0
    par: int = 0

    @staticmethod
    def read_stage(setup: Field) -> dict[str, int]:
        if setup.get("stage", None).value is None:
            return {}
        return {"stage": setup["stage"].whole(1, STAGES), "par": setup["par"].whole(0, 999)}

    @property
    def limit(self) -> int:
        """The stones or tokens with which the wolf or the cat wins."""
        raise NotImplementedError

    @property
    def paws(self) -> tuple[int, ...]:
        """Each seat's milliseconds, in a game that has a time limit."""
        return ()

    def taken(self, state: Any) -> int:
        """Return the stones or tokens that the wolf or the cat has."""
        raise NotImplementedError

    @property
    def star_marks(self) -> tuple[int, ...]:
        """For each star, the stone or token that knocks it over. The first to fall is first."""
        marks = self.par - 2, self.par, self.limit
        return tuple(min(mark, self.limit) for mark in marks) if self.stage else ()

    def stars(self, state: Any) -> int:
        if not state.winners:
            return 0
        return sum(self.taken(state) < mark for mark in self.star_marks)

    def report_stage(self, state: Any) -> dict[str, object]:
        return {"stars": self.stars(state)} if self.stage else {}


def against_in(match: AnyMatch) -> Against | None:
    """Return the terms of this match if it is played against the wolf or the cat."""
    return match.setup.twist(Against) if isinstance(match.setup, Twisted) else None


def stage_of(match: AnyMatch) -> Against | None:
    """Return the terms of this match if it is a stage of the journey."""
    against = against_in(match)
    return against if against and against.stage else None


def land_of(stage: int) -> int:
    """Return the land of a stage, from 0."""
    return (stage - 1) // STAGES_IN_A_LAND


def par_for(length: int, miss_rate: float, hardness: float, most: int) -> int:
    """Return the misses to be expected in so many eggs or rounds."""
    return max(4, min(round(length * miss_rate * hardness), most))


def next_miss_rate(miss_rate: float, misses: int, reached: int, hardness: float = 1) -> float:
    """Return the miss rate after a try in which `reached` eggs were sought, or rounds played."""
    return miss_rate + LEARNING * (min(1, misses / (reached * hardness)) - miss_rate)
