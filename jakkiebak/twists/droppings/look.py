"""Droppings at the table: a wrong tile may be a squelch, and a jump may end in a plop."""

from collections.abc import Sequence
from typing import Any

from common.api import READY, Clip, Cursor, Spoken, around, art, between, ease, sweep
from jakkiebak.computer import Computer
from jakkiebak.rules import Flip, Move, keys_of
from jakkiebak.table.ground import NEST, spotlight
from jakkiebak.table.look import Layer, Prompt, YardLook
from jakkiebak.table.view import View
from jakkiebak.twists.droppings import close_ups
from jakkiebak.twists.droppings.close_ups import PAID, POPS, SETTLES, SITS, STEPS_IN
from jakkiebak.twists.droppings.computer import best_egg
from jakkiebak.twists.droppings.drawings import MOODS, dropping, where_to
from jakkiebak.twists.droppings.rules import Dropped, Stepped, at_stake, free_eggs, mess, placing

KEY = "jakkiebak.droppings"
SLIP, PLOP, HOP = 2.8, 2.0, 0.8
SWIRL, WARNING = 68, 70
ALARM = art.burst("#ff8a3c")
"""In a colour that is no player's."""
EGG_BUTTON = {24: 60, 20: 64}
"""On a long track the eggs stand close."""
HIGHEST_NUMBER = 12


class DroppingsLook(YardLook):
    def name_of(self, option: Any) -> str | None:
        return f"egg-{option['egg']}" if "egg" in keys_of(option) else None

    def prefer(self, computer: Computer, options: Sequence[Move]) -> Sequence[Move]:
        setup, state = self.match.setup, self.match.state
        return [{"egg": best_egg(computer, setup, state)}] if placing(state) else options

    def show(self, event: Any, t: Cursor) -> None:
        players, before, speed = self.match.players, t.clip.before, 2 if self.table.hurried else 1
        if isinstance(event, Stepped):
            seconds = SLIP / speed
            steps_in, sits = (t.meanwhile().wait(share * seconds) for share in (STEPS_IN, SITS))
            steps_in.caption(self.say(f"{KEY}.squelch")).sound("dropping-squelch")
            sits.sound("dropping-bump").say(f"{KEY}.stepped", teaches=True)
            if event.feather is not None:
                t.meanwhile().wait(PAID * seconds).sound("pluck")
            t.mark("plucks").close_up(close_ups.slip(players, before, event), seconds)
        elif isinstance(event, Dropped) and mess(before).eggs[event.player] is not None:
            t.caption(self.say(f"{KEY}.plop")).mark("moves").sound("dropping-pop")
            t.wait(HOP / speed).mark("settles").sound("dropping-plop")
        elif isinstance(event, Dropped):
            seconds = PLOP / speed
            t.caption(self.say(f"{KEY}.plop")).sound("dropping-strain")
            t.meanwhile().wait(POPS * seconds).sound("dropping-pop")
            t.meanwhile().wait(SETTLES * seconds).sound("dropping-plop")
            t.close_up(close_ups.plop(players, before, event.player), seconds)

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        if isinstance(event, Dropped):
            return f"{KEY}.careful", *self._in_words(event.egg)
        return (f"{KEY}.stepped",) if isinstance(event, Stepped) else ()

    def _in_words(self, egg: int) -> tuple[Spoken, ...]:
        """An egg is named by the bird that will come to it first."""
        eggs, birds = len(self.match.setup.track), enumerate(self.match.state.positions)
        steps, seat = min(((egg - at) % eggs, seat) for seat, at in birds)
        if 1 < steps <= HIGHEST_NUMBER:
            return f"number.{steps}", f"{KEY}.ahead", self.match.players[seat]
        return f"{KEY}.just_ahead" if steps == 1 else f"{KEY}.far_ahead", self.match.players[seat]

    @property
    def _risky(self) -> bool:
        return self.table.flipping and at_stake(self.match.setup, self.match.state) is not None

    def prompt(self, usual: Prompt) -> Prompt:
        if placing(self.match.state):
            caption = self.say(f"{KEY}.choose", name=self.table.at_turn.called(self.say))
            return Prompt(caption, (f"{KEY}.where",), urgent=True)
        if self.table.described and self._risky and not self.table.awaiting_tap:
            return usual._replace(lines=(f"{KEY}.careful", *usual.lines))
        return usual

    def warn(self, t: Cursor) -> None:
        if self._risky:
            t.wait(0.3).sound("dropping-giggle")
            if not self.table.at_turn.computer:
                t.say(f"{KEY}.careful", remark=True)

    def arrange(self, view: View) -> None:
        for egg in view.state.blocked:  # as under a bird, there is no picture to seek by mistake
            view.eggs.pop(egg, None)
        if placing(view.state):
            view.shut, view.sought, view.threatened = True, [], [view.thinker]
            view.thought = where_to(view.colours[view.thinker])

    def draw(self, view: View, layer: Layer) -> None:
        canvas, layout, state = view.canvas, view.layout, view.state
        owner = at_stake(self.match.setup, state) if view.sought else None
        # No tail may hide the dropping at stake. Only the bird that jumps it passes over it.
        in_front = None if view.showing and view.last and view.last.after.run else owner
        free = free_eggs(self.match.setup, state) if placing(state) else []
        if layer is Layer.GROUND:
            for egg in free:
                lit = spotlight(view.colours[view.thinker])
                canvas.art(lit, layout.egg(egg), 88 * layout.egg_scale)
        laid = {seat: egg for seat, egg in enumerate(mess(state).eggs) if egg is not None}
        for seat, egg in laid.items():
            if layer is Layer.TRACK:
                nest = art.dot(NEST[view.colours[seat]])
                canvas.art(nest, layout.egg(egg), 74 * layout.egg_scale)
            over_birds = seat == in_front or _hops_to(view, seat) is not None
            if layer is (Layer.BIRDS if over_birds else Layer.TRACK):
                self._draw_dropping(view, seat, egg, seat == owner)
        if layer is Layer.THOUGHT and owner is not None:
            self._draw_warning(view, owner)
        if layer is Layer.TOP and free:
            self._offer_eggs(view, free)

    def _draw_dropping(self, view: View, seat: int, egg: int, staked: bool) -> None:
        canvas, (x, y), last = view.canvas, view.layout.egg(egg), view.last
        new = last and Dropped(seat, egg) in last.events
        if last and (to := _hops_to(view, seat)) is not None:
            flown = ease(canvas.progress(last["moves"], last["settles"] - last["moves"]))
            x, y = between((x, y), view.layout.egg(to), flown, 70)
        mood, hop = "calm", 0.0
        if staked or new:
            mood, hop = "cheeky", 12 * canvas.bounce(view.since, 1.2, 3)
        if staked:
            canvas.art(ALARM, (x, y), _swirl(view) * 1.2)
            missed = last and view.showing and (flip := last.event(Flip)) and not flip.right
            mood = "giggling" if last and missed and canvas.passed(last["turned"] + 0.4) else mood
        canvas.art(dropping(view.colours[seat], mood), (x, y - 4 - hop), _swirl(view))

    def _draw_warning(self, view: View, owner: int) -> None:
        """At the feet of whoever is about to choose, holding the feather that it would cost."""
        canvas, (x, y) = view.canvas, view.layout.thinker
        x, y = x + 66, y + 72
        canvas.art(ALARM, (x, y), WARNING * 1.3)
        if owner != view.thinker and (tail := view.tail(view.thinker)):
            canvas.art(art.turned(art.load(f"feather/{tail[-1]}"), 70), (x + 34, y + 14), 72)
        canvas.art(dropping(view.colours[owner], "cheeky"), (x, y - 4), WARNING)

    def _offer_eggs(self, view: View, free: list[int]) -> None:
        canvas, layout, table = view.canvas, view.layout, self.table
        for egg in free:
            if canvas.hover == f"egg-{egg}":
                ghost = dropping(view.colours[view.thinker], "cheeky")
                canvas.art(ghost, layout.egg(egg), _swirl(view))
            box = around(layout.egg(egg), EGG_BUTTON.get(layout.eggs, 88))
            table.offer(canvas, f"egg-{egg}", box, self._in_words(egg) if table.described else ())
        if table.in_play and table.choices:
            last = max(free, key=lambda egg: layout.egg(egg)[0])
            sweep(
                canvas,
                lambda t: layout.egg(last - (1 - t) * layout.eggs / 2),
                table.last(READY) + 1,
            )

    def prefetch(self, view: View) -> None:
        view.canvas.art(ALARM, (0, 0), _swirl(view) * 1.2)
        for seat, colour in enumerate(view.colours):
            self._draw_warning(view, seat)
            for mood in MOODS:
                view.canvas.art(dropping(colour, mood), (0, 0), _swirl(view))
        # A slip is drawn ahead while its tile is up, but a plop comes at once.
        if placing(view.state) and mess(view.state).eggs[view.thinker] is None:
            close_ups.plop(self.match.players, view.state, view.thinker).prefetch(view.canvas)


def _hops_to(view: View, seat: int) -> int | None:
    """Return the egg to which this seat's dropping is on its way, if it is being moved."""
    last = view.last
    dropped = last.event(Dropped) if last and view.showing and "moves" in last.marks else None
    return dropped.egg if dropped and dropped.player == seat else None


def _swirl(view: View) -> float:
    return SWIRL * (1 if view.layout.eggs >= 20 else 1.25)


LOOK = DroppingsLook
