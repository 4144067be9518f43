"""When each part of a flip is shown. The rules are instant; the table catches up."""

from dataclasses import dataclass

from jakkiebak.rules import Flip, State

TURN_OVER = 0.22
RIGHT_SHOWN = 0.45
WRONG_SHOWN = 2.0
FEATHER_FLIGHT = 0.9
HAND_OVER = 0.3
PLUCK, WINNING_PLUCK = 2.1, 3.2
GRAB = 0.32
"""The share of a staged pluck that has passed when the feathers come loose."""
HURRIED = 0.45
"""The pace of a computer's turn after a click. A wrong tile is still up for 0.9 s."""


@dataclass(frozen=True)
class Beat:
    flip: Flip
    before: State
    after: State
    turned: float
    closes: float
    hops: float
    lands: float
    staged: bool = False
    """Whether the leap is shown large, in the middle of the screen."""

    @property
    def plucks(self) -> float:
        """The feathers come loose at the top of the jump."""
        return self.hops + (self.lands - self.hops) * (GRAB if self.staged else 0.5)

    @property
    def thinks(self) -> float:
        """When the next picture to find comes up: never beside the face of this tile."""
        if self.flip.right:
            return max(self.closes + TURN_OVER / 2, self.lands if self.flip.jumped else 0)
        return self.closes + TURN_OVER

    @property
    def ready(self) -> float:
        """When the next flip may come: at once in a run, but a miss is for everyone to learn."""
        if self.staged:
            return self.lands
        return self.turned if self.flip.right else self.thinks + HAND_OVER

    @property
    def ends(self) -> float:
        return max(self.closes + TURN_OVER, self.plucks + FEATHER_FLIGHT + 0.8, self.ready)


def beat(
    flip: Flip,
    before: State,
    after: State,
    now: float,
    earlier: list[Beat],
    pace: float,
    linger: bool,
) -> Beat:
    face_up = now + TURN_OVER
    hops = max([face_up, *(other.lands for other in earlier)])
    if not flip.right:
        return Beat(flip, before, after, now, face_up + WRONG_SHOWN * pace, hops, hops)
    shown = RIGHT_SHOWN * (2 * pace if linger else 1)  # a computer's tile is news to everyone
    if after.piles != before.piles and (pace > HURRIED or after.winners):
        hops = max(hops, face_up + 0.25)  # the tile is seen first
        lasts = WINNING_PLUCK if after.winners else PLUCK
        return Beat(flip, before, after, now, face_up + shown, hops, hops + lasts, staged=True)
    hurry = 0.5 if hops > face_up else 1  # catch up with a quick player
    flight = (0.6 + 0.15 * len(flip.jumped) if flip.jumped else 0.36) * hurry
    return Beat(flip, before, after, now, face_up + shown, hops, hops + flight)
