"""When the hen changes riders, and when the wolf moves."""

from dataclasses import replace

from jakkiebak.rules import Flip, State
from jakkiebak.table.beats import HAND_OVER, TURN_OVER, Beat, beat

TIPTOE, LICK = 0.9, 0.8
GRAB, GETAWAY = 1.0, 2.6


class Relay(Beat):
    """The third right tile. A click meant for a fourth must not spend the next turn."""

    @property
    def thinks(self) -> float:
        return max(super().thinks, self.lands + 0.7)

    @property
    def ready(self) -> float:
        return self.thinks + HAND_OVER


def lap_beat(
    flip: Flip,
    before: State,
    after: State,
    now: float,
    earlier: list[Beat],
    pace: float,
    linger: bool,
) -> Beat:
    # A pile grows with every step here, which at the printed table would stage a pluck.
    shown = replace(beat(flip, before, before, now, earlier, pace, linger), after=after)
    handed = flip.right and after.turns.current != flip.player and not after.winners
    return Relay(**vars(shown)) if handed else shown


def creeps(miss: Beat) -> tuple[float, float]:
    """His start, and his seconds: he waits until the wrong tile has had a look."""
    shown = miss.closes - miss.turned
    return miss.turned + 0.6 * shown, min(TIPTOE, 0.4 * shown + TURN_OVER)
