"""Together at the table: one hen, her home, the wolf, and the faces of those who take turns."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import tau
from typing import Any

from common.api import (
    CREAM,
    ENDS,
    GOLD,
    PAINT,
    SAND,
    Clip,
    Cursor,
    Spoken,
    around,
    art,
    face,
    pokeable,
    row,
)
from jakkiebak.rules import Hop
from jakkiebak.table.layout import TRACK_RADIUS
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.tiles import TURN_OVER
from jakkiebak.table.view import Bird, View
from jakkiebak.twists.together.path import Path
from jakkiebak.twists.together.pictures import HEN
from jakkiebak.twists.together.prowler import FEW, GETAWAY, GRAB, WOLF, Prowler
from jakkiebak.twists.together.rules import LONGEST_TURN, Crept, Relayed, taken

KEY = "jakkiebak.together"
TIPTOE = 0.9


def _nearness(left: int) -> str:
    return {1: f"{KEY}.last", FEW: f"{KEY}.near"}.get(left, f"{KEY}.nearer")


class TogetherLook(YardLook):
    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Crept):  # he waits until the wrong tile has had a look
            up = t.clip["closes"] - t.clip["turned"]
            wolf = t.meanwhile("turned").wait(0.6 * up).mark("creeps").sound("wolf-tiptoe")
            if event.left in (1, FEW):
                wolf.say(_nearness(event.left))
            wolf.wait(min(TIPTOE, 0.4 * up + TURN_OVER)).mark("arrives")
            if not event.left:
                t.until(wolf.wait(GRAB).sound("wolf-getaway").at)
                wolf.wait(0.5 + GETAWAY).mark(ENDS)
        elif isinstance(event, Relayed):  # a click meant for a fourth must not spend the next turn
            t.meanwhile("turned").wait(TURN_OVER).caption(self.say(f"{KEY}.three"))
            t.wait(0.7)
            if not self.table.at_turn.computer:
                t.say(self.table.at_turn, "turn", remark=True)
        elif isinstance(event, Hop) and t.clip.after.winners:
            t.meanwhile().wait(0.7).sound("wolf-sulk").wait(3.2).mark(ENDS)

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        if self.match.over:
            return self.table.prompt.lines if event is clip.events[-1] else ()
        return (_nearness(event.left),) if isinstance(event, Crept) else ()

    def prompt(self, usual: Prompt) -> Prompt:
        line = f"{KEY}.home" if self.match.state.winners else f"{KEY}.robbed"
        return Prompt(self.say(line), (line,)) if self.match.over else usual

    def arrange(self, view: View) -> None:
        """The track is turned so that his path ends at her home."""
        state, layout, home = view.state, view.layout, self.match.setup.start[0]
        layout.turn = tau * 5 / 8 - tau * home / layout.eggs
        layout.notice = around(
            (layout.board.centerx - 14, layout.centre[1] - 296), layout.board.w, 88
        )
        layout.board = around((layout.board.centerx, layout.centre[1] - 136), layout.board.w, 260)
        if state.winners:  # whoever brought her home stays on
            view.thinker = max(range(len(view.riders)), key=lambda s: state.piles.held[s][-1:])
        elif state.lost and view.last:  # there is no turn to hand over
            view.thinker = view.last.before.turns.current
        hop = view.hops[-1] if view.hops else Bird(0, view.state.positions[0])
        view.birds = [hop._replace(seat=view.thinker)]
        view.riders = [replace(player, chicken=HEN) for player in view.riders]
        view.tails, view.cards, view.nests = [() for _ in view.riders], False, {}
        steps = self._steps(view)
        ahead = {
            (home + step) % layout.eggs for step in range(steps + 1, layout.eggs + bool(steps))
        }
        view.eggs = {
            egg: shown for egg, shown in view.eggs.items() if egg in {*ahead, *view.sought}
        }
        if view.ended:
            view.thought = art.load("wolf/run-0" if state.lost else "wolf/pie")

    def _steps(self, view: View) -> int:
        steps = round(view.birds[0].egg - self.match.setup.start[0]) % view.layout.eggs
        return steps or view.layout.eggs * bool(self.match.state.winners)

    def _prowler(self, view: View) -> Prowler:
        path = Path(view.layout, self.twist.wolf)
        return Prowler(view.canvas, path, self.match.state, view.last, self.table.pokes)

    def draw(self, view: View, layer: Layer) -> None:
        if layer is Layer.GROUND:
            self._prowler(view).draw_path()
            self._draw_lap(view)
        elif layer is Layer.THOUGHT and len(view.riders) > 1 and not view.ended:
            self._draw_turn_so_far(view)
        elif layer is Layer.TOP:  # the wolf comes last, as he runs off in front of everything
            prowler = self._prowler(view)
            if len(view.riders) > 1:
                self._draw_faces(view, prowler.path)
            prowler.draw_wolf()
            if not (self.match.over or self.table.teaching):
                x, y = prowler.path.stones[taken(self.match.state)]
                poke = partial(self.table.pokes.poke, "wolf", "boing")
                view.canvas.hotspots.append(
                    pokeable("wolf", around((x, y - WOLF * 0.44), 84), poke)
                )

    def _draw_lap(self, view: View) -> None:
        """Eggs that she has passed are footprints, so what is left of the lap is plain to see."""
        canvas, layout, home = view.canvas, view.layout, self.match.setup.start[0]
        for radius, size in (
            (TRACK_RADIUS + 84, 60),
            (TRACK_RADIUS + 52, 76),
            (TRACK_RADIUS, 112),
        ):
            canvas.art(art.dot(CREAM), layout.egg(home, radius), size)
        x, y = layout.centre
        cheer = canvas.bounce(view.since, 1.2, 3) if view.state.winners else 0
        canvas.art("wolf/home", (x - 290, y + 286 - 10 * cheer), 112)
        for step in range(1, self._steps(view)):
            canvas.art(art.dot(CREAM, 0.55), layout.egg(home + step), 50)
            canvas.art(art.icon("steps"), layout.egg(home + step), 34)

    def _draw_turn_so_far(self, view: View) -> None:
        """Three places for ticks: when they are full, the next player rides."""
        canvas, last = view.canvas, view.last
        found = last and view.showing and last.event(Hop) and canvas.passed(last["hops"])
        for number, box in enumerate(row(view.layout.bubble.midtop, LONGEST_TURN, 40, 40, 6)):
            done = number < view.state.run + bool(found)
            canvas.panel(box, CREAM if done else SAND, 20, raised=False)
            if done:
                canvas.art(art.icon("yes"), box.center, 30)
            else:
                canvas.art(art.icon("steps"), box.center, 24, alpha=0.45)

    def _draw_faces(self, view: View, path: Path) -> None:
        canvas, side, seats = view.canvas, path.side, len(view.riders)
        room = min(64, (side.w - 40) / seats)
        places = row((side.centerx - 14, side.top + 34), seats, room, room, 2)
        for seat in sorted(range(seats), key=lambda seat: seat == view.thinker):
            riding, at = seat == view.thinker and not view.ended, places[seat].center
            size = min(72, room * 1.4) if riding else room - 4
            rim = PAINT[view.colours[seat]] if riding else None
            canvas.panel(around(at, size), GOLD if riding else CREAM, size / 2, rim, False)
            canvas.art(
                face(view.riders[seat], "glad" if view.state.winners else ""), at, size * 0.9
            )

    def prefetch(self, view: View) -> None:
        self._prowler(view).prefetch()


LOOK = TogetherLook
