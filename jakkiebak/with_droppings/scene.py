"""The table with droppings: a wrong tile may be a squelch, and a jump may end in a plop."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

import pygame

from common.players import Spoken
from common.ui.announcements import Announcement
from common.ui.input.inputs import Click, Input, Press
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.pointing import HESITATION, sweep
from common.ui.scene import Part
from jakkiebak.computer import Computer
from jakkiebak.droppings import Drop, Messy, Squelch, at_stake, free_eggs, play
from jakkiebak.rules import Flip, State, sought
from jakkiebak.table.announcements import PONDERING, hint, standing
from jakkiebak.table.beats import WRONG_SHOWN, Beat
from jakkiebak.table.layout import Layout
from jakkiebak.table.scene import Farmyard
from jakkiebak.table.view import View
from jakkiebak.with_droppings.beats import (
    PAID,
    PLOP,
    POPS,
    SETTLES,
    SITS,
    STEPS_IN,
    Plop,
    Slip,
    slip,
)
from jakkiebak.with_droppings.close_ups import CloseUp, Plopping, Slipping
from jakkiebak.with_droppings.commentary import egg_in_words
from jakkiebak.with_droppings.view import MessyView, eggs_jumped, messy

KEY = "jakkiebak.droppings"
EGG_BUTTON = {24: 60, 20: 64}
"""On a long track the eggs stand close."""


def _prefetch(close_up: Callable[[Canvas], CloseUp], canvas: Canvas) -> None:
    close_up(canvas).prefetch()


class MessyYard(Farmyard):
    view_type = MessyView
    plop: Plop | None = None

    @property
    def state(self) -> Messy:
        return messy(self.match.state)

    @property
    def placing(self) -> bool:
        return bool(self.state.waiting)

    @property
    def awaiting_tap(self) -> bool:
        return super().awaiting_tap and not self.placing

    @property
    def ready_at(self) -> float:
        if self.plop:
            return self.plop.ends
        return max(super().ready_at, self.beats[-1].thinks if self.beats and self.placing else 0)

    @property
    def first_choice(self) -> str:
        return "egg" if self.placing else super().first_choice

    def question(self) -> tuple[Spoken, ...]:
        if self.placing:
            return () if self.computer else (f"{KEY}.where",)
        risk = not self.awaiting_tap and at_stake(self.match.setup, self.state) is not None
        return *[f"{KEY}.careful"] * risk, *super().question()

    def words_for(self, shown: Beat) -> tuple[Spoken, ...]:
        return *super().words_for(shown), *[f"{KEY}.stepped"] * isinstance(shown, Slip)

    def view_on(self, canvas: Canvas) -> View:
        view = MessyView(canvas, self.say, self.match, self.beats, self.pokes)
        view.plop = self.plop
        return view

    def offer_choices(self, canvas: Canvas, layout: Layout) -> None:
        if not self.placing:
            super().offer_choices(canvas, layout)
        elif canvas.passed(self.ready_at) and not self.computer:
            size = EGG_BUTTON.get(layout.eggs, 88)
            for egg in free_eggs(self.match.setup, self.state):
                box, put = around(layout.egg(egg), size), partial(self.put_down, egg)
                says = egg_in_words(self.match, egg) if self.app.settings.ring_speaks else ()
                canvas.hotspots.append(Hotspot(f"egg-{egg}", box, put, 30, sound="", says=says))

    def draw_hint(self, canvas: Canvas, view: View) -> None:
        if not self.placing:
            super().draw_hint(canvas, view)
        elif self.in_play and not self.computer:
            layout, free = view.layout, free_eggs(self.match.setup, self.state)
            last = max(free, key=lambda egg: layout.egg(egg)[0])
            sweep(canvas, lambda t: layout.egg(last - (1 - t) * layout.eggs / 2), self.ready_at + 1)

    def draw_close_up(self, canvas: Canvas) -> None:
        players, last = self.match.players, self.beats[-1] if self.beats else None
        if plop := self.plop:
            Plopping(canvas, players, plop.state, plop.seat).draw(plop.starts, plop.ends)
        elif last and isinstance(last.flip, Squelch):
            Slipping(canvas, players, last.before, last.flip).draw(last.hops, last.lands)
        else:
            super().draw_close_up(canvas)

    def prefetch_parts(self) -> list[Part]:
        """Also the close-up that is on its way, or that the next action may bring."""
        setup, state, players = self.match.setup, self.state, self.match.players
        last, coming = self.beats[-1] if self.beats else None, []
        if last and isinstance(last.flip, Squelch) and self.now < last.lands:
            coming.append((last.before, last.flip))
        if not (self.match.over or self.placing):
            wrong = setup.coop.index(sought(setup, state)) - 1
            if isinstance(flip := play(setup, state, wrong % len(setup.coop))[1], Squelch):
                coming.append((state, flip))
        parts: list[Part] = [
            (
                ("slip", was),
                partial(_prefetch, partial(Slipping, players=players, before=was, flip=f)),
            )
            for was, f in coming
        ]
        if self.placing:
            plop = partial(Plopping, players=players, before=state, seat=state.turns.current)
            parts.append((("plop", state), partial(_prefetch, plop)))
        return [*parts, *super().prefetch_parts()]

    def handle(self, event: Input) -> bool:
        """As with the pluck, a click or a key ends the plop and does nothing else."""
        pressed = isinstance(event, Click | Press) and event != Press(pygame.KSCAN_ESCAPE)
        if not (pressed and self.plop and self.now < self.plop.ends):
            return super().handle(event)
        if not (isinstance(event, Click) and event.again):
            self.plop = self.plop._replace(ends=self.now)
            self.announce(*self.news_after_plop(0), cut=False)
        return True

    def move_for(self, computer: Computer) -> None:
        if self.placing:
            self.perform(Drop(computer.place(self.match.setup, self.state)))
        else:
            super().move_for(computer)

    def put_down(self, egg: int) -> None:
        if self.ready and self.placing and not self.computer:
            self.perform(Drop(egg))

    def perform(self, action: int | Drop) -> None:
        if isinstance(action, Drop):
            self._let_fall(action)
            return
        if self.beats and isinstance(self.beats[-1], Slip):
            self.beats.clear()
        self.plop = None
        super().perform(action)

    def _let_fall(self, drop: Drop) -> None:
        before, lasts = self.state, PLOP / 2 if self.hurried else PLOP
        self.commit(cast(int, drop))  # the printed table knows only tiles
        self.beats.clear()
        self.plop = Plop(before.turns.current, before, self.now, self.now + lasts)
        self.hurried &= self.computer is not None
        self.announce(
            Announcement(0, self.say(f"{KEY}.plop"), sound="dropping-strain"),
            Announcement(POPS * lasts, sound="dropping-pop"),
            Announcement(SETTLES * lasts, sound="dropping-plop"),
            *self.news_after_plop(lasts),
        )
        self.describe(f"{KEY}.careful", *egg_in_words(self.match, drop.egg))

    def beat_for(self, flip: Flip, before: State, pace: float, linger: bool) -> Beat:
        if isinstance(flip, Squelch):
            return slip(flip, before, self.state, self.now, pace)
        shown = super().beat_for(flip, before, pace, linger)
        if flip.right and not flip.jumped and eggs_jumped(shown, len(self.match.setup.track)):
            self.sound("jump", shown.hops - self.now)
            return replace(shown, lands=shown.hops + 0.65)
        return shown

    def news_of(self, shown: Beat) -> list[Announcement]:
        news, thinks = super().news_of(shown), shown.thinks - shown.turned
        if self.placing:
            return [*(told for told in news if told.delay < thinks), *self.whats_next(thinks)]
        if isinstance(shown, Slip):
            news += self._squelch(shown)
        return [*news, *self._warning(thinks)]

    def news_after_plop(self, delay: float) -> list[Announcement]:
        if self.placing:
            return self.whats_next(delay)
        then = standing(self.match, self.say, self.awaiting_tap)
        return [
            then._replace(delay=delay, sound="turn", speech=()),
            *self._warning(delay),
            Announcement(delay + PONDERING, speech=then.speech),
            *hint(self.match, delay, self.awaiting_tap),
        ]

    def _squelch(self, shown: Slip) -> list[Announcement]:
        steps, sits, paid = (shown.at(share) - shown.turned for share in (STEPS_IN, SITS, PAID))
        return [
            Announcement(steps, self.say(f"{KEY}.squelch"), sound="dropping-squelch"),
            Announcement(sits, sound="dropping-bump", speech=(f"{KEY}.stepped",)),
            Announcement(paid, sound="pluck" if shown.after.piles != shown.before.piles else ""),
        ]

    def _warning(self, delay: float) -> list[Announcement]:
        if self.match.over or at_stake(self.match.setup, self.state) is None:
            return []
        words = () if self.computer else (f"{KEY}.careful",)
        return [Announcement(delay + 0.3, sound="dropping-giggle", speech=words, remark=True)]

    def whats_next(self, delay: float) -> list[Announcement]:
        if not self.placing:
            return super().whats_next(delay)
        player = self.match.players[self.state.turns.current]
        words = () if player.computer else (player, f"{KEY}.where")
        caption = self.say(f"{KEY}.choose", name=player.called(self.say))
        return [
            Announcement(delay, caption, sound="turn", speech=words),
            Announcement(delay + 1.5 * HESITATION, speech=words),
        ]

    def last_move_takes(self) -> float:
        """A squelch comes only after its tile has been seen."""
        slipped = any(isinstance(last, Squelch) for _, last in list(self.match.history())[-1:])
        return super().last_move_takes() + slipped * (WRONG_SHOWN * self.pace + 0.5)
