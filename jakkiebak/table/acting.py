"""What each bird and its rider are doing at one moment. All of it is over within ten seconds."""

from collections.abc import Sequence
from typing import NamedTuple

from common.api import SHOWN, Canvas, Clip, Pokes
from jakkiebak.rules import Flip, Hop, State
from jakkiebak.table.tiles import TURN_OVER

POKED = ("happy", "startled", "proud", "cross")
WINGBEAT = 0.09
GASP, SULK = 0.7, 0.7
BLINK, PECK = 0.14, 0.16


class Act(NamedTuple):
    mood: str = "calm"
    pose: str = "stand"
    tile: int | None = None
    """The tile that it has turned to watch."""
    looks_back: bool = False
    rise: float = 0
    """Off the ground, as a share of its size."""


OWN_TURN = (
    *(Act("calm", pose) for pose in ("stand", "blink", "peck")),
    *(Act("happy", pose) for pose in ("stand", "up", "down")),
    Act("startled"),
    Act("cross"),
)
REPERTOIRE = (*OWN_TURN, Act("calm", "watch"), Act("startled", "fret"))
"""Every drawing that play calls for, so that all can be prefetched."""


class Acting:
    def __init__(
        self,
        canvas: Canvas,
        state: State,
        clips: Sequence[Clip],
        pokes: Pokes,
        threatened: Sequence[int],
    ) -> None:
        self.canvas, self.state, self.clips, self.pokes = canvas, state, clips, pokes
        self.threatened = threatened
        self.since = clips[-1][SHOWN] if clips else 0

    def act(self, seat: int) -> Act:
        if self.state.asleep:
            return Act("asleep")
        if self.state.lost:
            return Act("startled")
        return (
            self._luck(seat)
            or self._triumph(seat)
            or self._poked(seat)
            or self._fretting(seat)
            or self._watching(seat)
            or self._idling(seat)
        )

    def during(self, start: float, seconds: float) -> bool:
        return self.canvas.passed(start) and not self.canvas.passed(start + seconds)

    def flap(self, start: float, seconds: float) -> str:
        if self.canvas.calm or not self.during(start, seconds):
            return "stand"
        beats = max(2, round(seconds / WINGBEAT))
        return ("up", "down")[int(beats * self.canvas.progress(start, seconds)) % 2]

    def _luck(self, seat: int) -> Act | None:
        for clip in reversed(self.clips):
            flip, hop = clip.event(Flip), clip.event(Hop)
            if flip and seat == flip.player and flip.right:
                flight = clip["lands"] - clip["hops"]
                if self.during(clip["hops"], flight + 0.45):
                    return Act("happy", self.flap(clip["hops"], 0 if clip.close_ups else flight))
            elif flip and seat == flip.player:
                seen = clip["turned"] + TURN_OVER
                if self.during(seen, min(GASP + SULK, clip["closes"] - seen)):
                    return Act("cross" if self.canvas.passed(seen + GASP) else "startled")
            elif hop and seat in hop.jumped:
                over = clip["lands"] if clip.close_ups else clip["plucks"] + GASP
                if self.during(clip["plucks"], over - clip["plucks"]):
                    return Act("startled")
                if clip.before.piles.held[seat] and self.during(over, SULK):
                    return Act("cross")
        return None

    def _triumph(self, seat: int) -> Act | None:
        if seat not in self.state.winners:
            return None
        start = self.since + 0.45
        return Act("happy", self.flap(start, 1.5), rise=0.08 * self.canvas.bounce(start, 1.5, 3))

    def _poked(self, seat: int) -> Act | None:
        count = self.pokes.count(self.canvas, f"chicken-{seat}")
        return None if count is None else Act(POKED[count % len(POKED)])

    def _fretting(self, seat: int) -> Act | None:
        if seat not in self.threatened:
            return None
        glances = (self.during(self.since + at, 0.7) for at in (0.6, 4))
        back = not self.canvas.calm and any(glances)
        shiver = self.canvas.bounce(self.since + 1.3, 0.8, 6)
        return Act("startled", "fret", looks_back=back, rise=0.03 * shiver)

    def _watching(self, seat: int) -> Act | None:
        """Only a tile that stays up: in a quick run the whole flock would spin."""
        if self.canvas.calm or not self.clips or not (flip := self.clips[-1].event(Flip)):
            return None
        turned, closes = self.clips[-1]["turned"], self.clips[-1]["closes"]
        up, notices = closes - turned, turned + TURN_OVER + 0.05 * seat
        if seat != flip.player and up > 1 and self.during(notices, up - TURN_OVER):
            return Act("calm", "watch", flip.tile)
        return None

    def _idling(self, seat: int) -> Act:
        """One after another, and never in step."""
        if self.canvas.calm:
            return Act()
        waits = (seat - self.state.turns.current) % len(self.state.positions)
        start = self.since + 0.9 * waits
        if any(self.during(start + at, PECK) for at in (3.4, 3.4 + 2 * PECK)):
            return Act("calm", "peck")
        if any(self.during(start + at, BLINK) for at in (1.1, 5.2)):
            return Act("calm", "blink")
        return Act(rise=0 if waits else 0.035 * self.canvas.bounce(start + 1.6, 0.9, 2))
