"""Together at the table: one hen, her home and the wolf."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from common.api import CREAM, ENDS, SAND, Clip, Cursor, Spoken, around, art, pokeable, row
from jakkiebak.rules import Hop
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.tiles import TURN_OVER
from jakkiebak.table.view import Bird, View
from jakkiebak.twists.together.path import WOLF
from jakkiebak.twists.together.pictures import HEN
from jakkiebak.twists.together.prowler import FEW, GETAWAY, GRAB, Prowler
from jakkiebak.twists.together.rules import LONGEST_TURN, Crept, Relayed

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
        state, layout, home = view.state, view.layout, self.match.setup.start[0]
        if state.winners:  # whoever brought her home stays on
            view.thinker = max(range(len(view.riders)), key=lambda s: state.piles.held[s][-1:])
        elif state.lost and view.last:  # there is no turn to hand over
            view.thinker = view.last.before.turns.current
        hop = view.hops[-1] if view.hops else Bird(0, view.state.positions[0])
        view.birds = [hop._replace(seat=view.thinker)]
        view.riders = [replace(player, chicken=HEN) for player in view.riders]
        view.colours = [HEN for _ in view.riders]
        view.tails, view.nests = [() for _ in view.riders], {}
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

    def draw(self, view: View, layer: Layer) -> None:
        if layer is Layer.GROUND:
            prowler = Prowler(view)
            prowler.draw_path()
            self._draw_lap(view)
            prowler.draw_pie()
        elif layer is Layer.THOUGHT and len(view.riders) > 1 and not view.ended:
            self._draw_turn_so_far(view)
        elif layer is Layer.TOP:  # the wolf comes last, as he runs off in front of everything
            prowler = Prowler(view)
            prowler.draw_wolf()
            prowler.draw_stars()
            if not (self.match.over or self.table.teaching):
                body = around(prowler.path.standing_on(prowler.taken, WOLF), 0.6 * WOLF)
                poke = partial(self.table.pokes.poke, "wolf", "boing")
                view.canvas.hotspots.append(pokeable("wolf", body, poke))

    def _draw_lap(self, view: View) -> None:
        """Eggs that she has passed are footprints, so what is left of the lap is plain to see."""
        canvas, layout, home = view.canvas, view.layout, self.match.setup.start[0]
        canvas.art(art.dot(CREAM), layout.egg(home), 92)
        (x, y), cheer = layout.house.center, canvas.bounce(view.since, 1.2, 3)
        canvas.art("wolf/home", (x, y - 10 * cheer * bool(view.state.winners)), layout.house.w)
        for step in range(1, self._steps(view)):
            canvas.art(art.icon("steps"), layout.egg(home + step), 34, alpha=0.45)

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

    def prefetch(self, view: View) -> None:
        Prowler(view).prefetch()


LOOK = TogetherLook
