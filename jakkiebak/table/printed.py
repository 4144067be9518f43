"""A flip, a hop and a pluck, in the order in which they are seen."""

from collections.abc import Sequence
from typing import Any

from common.api import SHOWN, THIN, Clip, Cursor, Spoken, Tune
from jakkiebak.rules import PICTURES, Flip, Hop, tile_of
from jakkiebak.table.look import YardLook
from jakkiebak.table.pluck import GRAB, pluck
from jakkiebak.table.tiles import TURN_OVER, house

RIGHT_SHOWN, WRONG_SHOWN = 0.45, 2.0
PLUCK, WINNING_PLUCK = 2.1, 3.2
HIGHEST_NOTE = 5
SLIDES = "jakkiebak.slides"


def plucked(hop: Hop, clip: Clip) -> list[int]:
    return [seat for seat in hop.jumped if clip.before.piles.held[seat]]


class Printed(YardLook):
    """Its marks: `turned` and `closes` for the tile; `hops`, `plucks` and `lands` for the bird."""

    def name_of(self, option: Any) -> str | None:
        return None if tile_of(option) is None else f"tile-{tile_of(option)}"

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Flip):
            t.mark("turned").sound("flip").wait(TURN_OVER)
            (self._found if event.right else self._missed)(event, t)
        elif isinstance(event, Hop):
            staged = plucked(event, t.clip) and (t.clip.after.winners or not self.table.hurried)
            (self._pluck if staged else self._hop)(event, t)
            t.mark("lands").sound("hop")

    def accompany(self, tune: Tune) -> Tune:
        """A wrong tile is for everyone to learn."""
        shown = (clip.event(Flip) for clip in self.table.clips if self.table.now < clip[SHOWN])
        return tune._replace(level=THIN) if any(f and not f.right for f in shown) else tune

    def _missed(self, flip: Flip, t: Cursor) -> None:
        t.sound("wrong").caption(self.say("jakkiebak.wrong"))
        if not self.match.over:
            t.say(f"tile.{PICTURES[flip.picture]}", remark=True, teaches=True)
        t.linger(WRONG_SHOWN).mark("closes")  # a miss is for everyone to learn

    def _found(self, flip: Flip, t: Cursor) -> None:
        run, hop = t.clip.before.run, t.clip.events[1]
        by_computer = bool(self.match.players[flip.player].computer)
        t.sound(f"right-{min(run, HIGHEST_NOTE)}").caption(self.say("jakkiebak.right"))
        if not (by_computer or plucked(hop, t.clip) or self.match.over) and (hop.jumped or not run):
            t.say("jakkiebak.jump" if hop.jumped else "jakkiebak.right", remark=True)
        if by_computer and not self.table.hurried:  # its tile is news to everyone
            t.meanwhile().linger(2 * RIGHT_SHOWN).mark("closes")
        else:
            t.meanwhile().wait(RIGHT_SHOWN).mark("closes")

    def _hop(self, hop: Hop, t: Cursor) -> None:
        over, landed = abs(hop.steps) - 1, self.table.last("lands")
        seconds = min(1.2, 0.6 + 0.15 * over) if over else 0.36
        if landed > t.at:  # catch up with a quick player
            seconds /= 2
        t.until(landed).mark("hops")
        if hop.steps > 1:
            t.sound("jump")
        elif hop.steps < 0:
            t.sound("slide-back").caption(self.say(SLIDES)).say(SLIDES, remark=True, teaches=True)
        self._squawk(hop, t.wait(seconds / 2).meanwhile())
        t.wait(seconds / 2)

    def _pluck(self, hop: Hop, t: Cursor) -> None:
        clip = t.clip
        seconds = WINNING_PLUCK if clip.after.winners else PLUCK
        t.wait(0.25).until(self.table.last("lands")).mark("hops").sound("jump")
        self._squawk(hop, t.meanwhile().wait(GRAB * seconds))
        t.close_up(pluck(self.match.players, clip.before, clip.after, clip.events), seconds)

    def _squawk(self, hop: Hop, t: Cursor) -> None:
        t.mark("plucks")
        if plucked(hop, t.clip):
            t.sound(f"squawk-{t.clip.before.actions % 2}").say("jakkiebak.plucked")
            t.wait(0.45).sound("pluck")

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        if isinstance(event, Flip):
            return house(event.tile), f"tile.{PICTURES[event.picture]}"
        lines: list[Spoken] = []
        if isinstance(event, Hop) and event.steps > 0:
            lines.append("jakkiebak.jump" if event.jumped else "jakkiebak.right")
            for seat in plucked(event, clip):
                lines += self.match.players[seat], "jakkiebak.plucked"
        elif isinstance(event, Hop):
            lines.append(SLIDES)
        return lines
