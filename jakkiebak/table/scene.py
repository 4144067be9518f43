"""The Jakkiebak table: clicks and computer players' choices become flips."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.players import Spoken
from common.screens.play.table import Table
from common.ui.announcements import Announcement
from common.ui.input.inputs import Click, Input, Press
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.pointing import HESITATION, point_at, sweep
from common.ui.parts.widgets import button, sign
from common.ui.scene import Part
from jakkiebak.computer import Computer
from jakkiebak.fair_play import light
from jakkiebak.record import Race, flips_of
from jakkiebak.rules import Flip, Setup, State, sought
from jakkiebak.table.announcements import (
    PONDERING,
    after_flip,
    captions_to_come,
    find,
    hint,
    standing,
)
from jakkiebak.table.beats import HURRIED, TURN_OVER, Beat, beat
from jakkiebak.table.bedtime import draw_beside_the_track
from jakkiebak.table.commentary import row_and_house, to_find, turned
from jakkiebak.table.flock import Flock
from jakkiebak.table.layout import Layout
from jakkiebak.table.pluck import Pluck, plucks_to_come
from jakkiebak.table.view import THINKER, View

COMPUTER_THINKS = 1.3
"""Long enough for a child to see what it is looking for, and to guess along."""


def _caption(canvas: Canvas, layout: Layout, words: str) -> None:
    sign(canvas, words, layout.caption, 26, layout.caption_width)


class Farmyard(Table[Setup, State, int, Flip]):
    first_focus = "tile-0"
    view_type = View

    def __init__(self, app: App, match: Race, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        self.beats: list[Beat] = []
        self.computers: dict[int, Computer] = {}
        self.flock = Flock(match, self.pokes)
        self._run = 0
        self.hurried = False
        """From a click in a computer's turn, until it is a person's again."""
        self._begun = False
        self._pointing_since = 0.0
        self._asked: tuple[int, str] | None = None
        """The last choice that was put to a player: after how many actions, and of what."""
        self._called: int | None = None
        self.announce(standing(match, self.say))

    def enter(self) -> None:
        super().enter()
        if self.purpose is Purpose.PLAY:
            self._seat_computers()
            if self.in_play and not self.app.bedtime.over:
                self.match.amend(dusk=None)  # a new day
            light(self.match, self.app.chance)

    def greet(self) -> None:
        self._asked = self._called = None
        self.announce(*self.whats_next(0))

    def whats_next(self, delay: float) -> list[Announcement]:
        tap = self.awaiting_tap
        return [standing(self.match, self.say, tap), *hint(self.match, delay, tap)]

    @property
    def described(self) -> bool:
        """Whether the narrator tells all that happens, in place of her usual remarks."""
        return self.app.settings.ring_speaks and self.purpose is Purpose.PLAY

    def announce(self, *announcements: Announcement, cut: bool = True) -> None:
        if self.described:
            announcements, cut = tuple(news._replace(speech=()) for news in announcements), False
        super().announce(*announcements, cut=cut)

    def describe(self, *lines: Spoken) -> None:
        """It cuts off a question that has been answered, but never what an earlier tile showed."""
        if self.described:
            answered = self._asked is not None and self._asked[0] == len(self.match.actions) - 1
            self.speak(*lines, cut=answered)

    def words_for(self, shown: Beat) -> tuple[Spoken, ...]:
        return turned(self.match, shown)

    def question(self) -> tuple[Spoken, ...]:
        if self.awaiting_tap:
            return standing(self.match, self.say, awaiting_tap=True).speech[1:]
        return to_find(self.match, () if self.computer else self.lit)

    @property
    def _choice(self) -> tuple[int, str]:
        return len(self.match.actions), self.first_choice

    @property
    def _telling(self) -> bool:
        return self.described and self.app.narrator.speaking and not self._exploring

    @property
    def awaits_a_choice(self) -> bool:
        """While a lesson shows something, the ring would have only the way out to offer."""
        if self.purpose is Purpose.LESSON and not self.learners_go:
            return False
        unasked = self.described and self._asked != self._choice
        return self.ready and not (unasked or self._telling)

    @property
    def learners_go(self) -> bool:
        return any(map(self.offers, range(len(self.match.setup.coop))))

    def _ask(self) -> None:
        """Bring the ring back to what can be chosen, and say what that is."""
        self._asked, seat = self._choice, self.match.state.turns.current
        if self.described:
            call: list[Spoken] = [self.match.players[seat], *["turn"] * (not self.computer)]
            self.speak(*call * (seat != self._called), *self.question())
            self._called = seat
        if self.computer:
            return
        if self.buttons.focus.partition("-")[0] != self.first_choice.partition("-")[0]:
            self.buttons.focus = self.first_choice
        self.app.scenes.refresh()
        if self.described and not self.app.has_switch(self.chooser):
            self.buttons.rest_on(self.buttons.ringed(self.app.scenes.frame().hotspots))

    def _seat_computers(self) -> None:
        for seat, player in enumerate(self.match.players):
            if player.computer:
                tiles = len(self.match.setup.coop)
                self.computers[seat] = Computer(player.computer, tiles, self.app.chance)
        for _, flip in flips_of(self.match) if self.computers else ():
            self._show_computers(flip)

    @property
    def first_choice(self) -> str:
        return "begin" if self.awaiting_tap else self.first_focus

    @property
    def in_play(self) -> bool:
        return self.purpose is Purpose.PLAY and not self.match.over

    @property
    def awaiting_tap(self) -> bool:
        return self.match.setup.tap and self.in_play and not (self._begun or self.computer)

    @property
    def lit(self) -> tuple[int, ...]:
        return self.match.setup.lit_for(len(self.match.actions))

    @property
    def ready_at(self) -> float:
        if not self.beats:
            return 0
        # Nobody can choose among lit tiles before they light up.
        return max(self.beats[-1].ready, self.beats[-1].thinks if self.lit else 0)

    @property
    def ready(self) -> bool:
        return not self.match.over and self.now >= self.ready_at

    @property
    def computer(self) -> Computer | None:
        """The computer player whose turn it is, if it is one's."""
        return self.computers.get(self.match.state.turns.current)

    def view_on(self, canvas: Canvas) -> View:
        return self.view_type(canvas, self.say, self.match, self.beats, self.pokes)

    def offer_choices(self, canvas: Canvas, layout: Layout) -> None:
        """A switch's ring has named the row already."""
        arrows = self.app.settings.ring_speaks and not self.app.has_switch(self.chooser)
        for tile, box in enumerate(layout.tiles):
            choose, reach = partial(self.choose, tile), self.offers(tile)
            says = row_and_house(tile, len(layout.tiles)) if arrows else ()
            spot = Hotspot(f"tile-{tile}", box, choose, 30, 0, "", says, reach=reach)
            canvas.hotspots.append(spot)

    def offers(self, tile: int) -> bool:
        """Whether a person may turn it, now or as soon as the table is ready."""
        return not (self.computer or self.awaiting_tap) and self.match.allows(tile)

    def draw_table(self, canvas: Canvas) -> None:
        view = self.view_on(canvas)
        view.draw(self.awaiting_tap)
        _caption(canvas, view.layout, self.announced.caption or "")
        self.draw_side(canvas, view)
        self.draw_hint(canvas, view)
        if self.in_play and self.match.setup.dusk is not None:
            draw_beside_the_track(canvas, self.say("jakkiebak.last_round"))
        self.offer_choices(canvas, view.layout)
        if self.awaiting_tap and not view.showing:
            piece = view.layout.egg(self.match.state.positions[self.match.state.turns.current])
            thinker, bubble = around(view.layout.thinker, THINKER), view.layout.bubble
            for name, spot in ("begin", thinker), ("bubble", bubble), ("piece", around(piece, 84)):
                begin = Hotspot(name, spot, self._begin, 42, 0, "cluck", (), reach=name == "begin")
                canvas.hotspots.append(begin)
        elif self._can_hurry and canvas.passed(self._computers_since):
            x, y = view.layout.thinker
            button(canvas, "hurry", around((x + 88, y - 114), 64), "hurry", self._hurry)

        if self.purpose is not Purpose.LESSON:
            self.flock.offer(canvas, view.layout)
        self.draw_close_up(canvas)

    def draw_close_up(self, canvas: Canvas) -> None:
        if self.beats and self.beats[-1].staged:
            Pluck(canvas, self.match.players, self.beats[-1]).draw()

    @property
    def plucking(self) -> bool:
        return (
            bool(self.beats)
            and self.beats[-1].staged
            and self.beats[-1].hops <= self.now < self.beats[-1].lands
        )

    def _end_pluck(self) -> None:
        last, early = self.beats[-1], self.beats[-1].lands - self.now
        self.beats[-1] = replace(last, hops=last.hops - early, lands=self.now)
        self.announce(
            *(
                news._replace(delay=max(0, news.delay - last.lands + last.turned))
                for news in self.news_of(last)
                if news.delay >= last.thinks - last.turned
            ),
            cut=False,
        )

    def wind_down(self) -> None:
        if self.match.setup.dusk is None:
            self.match.amend(dusk=len(self.match.actions))
            self.save()
            self.sound("dusk")
            self.speak("jakkiebak.last_round", cut=False)

    def carry_on(self) -> None:
        self.match.amend(dusk=None)
        self.save()

    @property
    def prefetch_key(self) -> object:
        return super().prefetch_key, self.match.state.turns, self.match.state.piles

    def notice_place(self, stage: FRect) -> FRect:
        """Over the cards, for the top of the window is part of the track."""
        card = Layout(stage, len(self.match.setup.coop), 1).cards[0]
        return around(card.center, card.w, 400)

    def swap_place(self, stage: FRect) -> FRect:
        return around(self.notice_place(stage).center, 216, 88)

    def draw_last_game(self, canvas: Canvas, words: str) -> None:
        draw_beside_the_track(canvas, words)

    def prefetch_table(self, canvas: Canvas) -> None:
        view = self.view_type(canvas, self.say, self.match, ())
        if self.match.over:
            view.prefetch_triumph()
        else:
            view.prefetch()
        for words in captions_to_come(self.match, self.say, self.awaiting_tap):
            _caption(canvas, view.layout, words)

    def prefetch_parts(self) -> list[Part]:
        last = self.beats[-1] if self.beats else None
        moments = (last.plucks, last.thinks, last.ends) if last else ()
        return [
            *plucks_to_come(self.match, last, self.now),
            *self.future_frames(*(moment + 0.01 for moment in moments)),
            *super().prefetch_parts(),
        ]

    def draw_side(self, canvas: Canvas, view: View) -> None:
        view.draw_cards()

    def draw_hint(self, canvas: Canvas, view: View) -> None:
        if self.awaiting_tap:
            x, y = view.layout.thinker
            point_at(canvas, (x - 10, y), max(self.ready_at + 0.5, self._pointing_since))
        elif self.in_play and not self.computer:
            sweep(
                canvas,
                view.layout.round_the_coop,
                max(self.ready_at, self._pointing_since) + HESITATION,
            )

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        due = self.in_play or (self.purpose is Purpose.LESSON and self.learners_go)
        if due and self.ready and self._asked != self._choice and not self._telling:
            self._ask()
        if not self.in_play:
            return changed
        shown = max(self.ready_at, self.beats[-1].thinks) if self.beats else self.ready_at
        thinks = HURRIED if self.hurried else COMPUTER_THINKS * self.pace
        if self.computer and self.now >= shown + thinks and not self._telling:
            self.move_for(self.computer)
            changed = True
        return changed

    def move_for(self, computer: Computer) -> None:
        self.perform(computer.choose(sought(self.match.setup, self.match.state), self.lit))

    def handle(self, event: Input) -> bool:
        if (
            self.plucking
            and isinstance(event, Click | Press)
            and event != Press(pygame.KSCAN_ESCAPE)
        ):
            if not (isinstance(event, Click) and event.again):  # the flip's own double-click
                self._end_pluck()
            return True
        if isinstance(event, Click):
            self.flock.poke_at(event.at, self.app.scenes.size, thinker=not self.awaiting_tap)
        if isinstance(event, Click) and self._can_hurry and self.now >= self._computers_since:
            self._hurry()
        return False

    @property
    def _can_hurry(self) -> bool:
        return self.in_play and self.computer is not None and not self.hurried

    @property
    def _computers_since(self) -> float:
        """A person's own wrong tile is not to be hurried."""
        last = self.beats[-1] if self.beats else None
        return last.thinks if last and last.flip.player not in self.computers else 0

    def _hurry(self) -> None:
        self.hurried = self.computer is not None

    def _begin(self) -> None:
        self._begun, self._pointing_since = True, self.now
        begun = standing(self.match, self.say)._replace(speech=())
        seek = Announcement(PONDERING, speech=(find(self.match),))
        self.announce(begun, seek, *hint(self.match, 0, False))

    def choose(self, tile: int) -> None:
        if self.awaiting_tap:
            self._pointing_since = self.now
            return
        if self.ready and self.offers(tile) and not self._lingering(tile):
            self.perform(tile)

    def perform(self, action: int) -> None:
        before, by_computer = self.match.state, self.computer is not None
        flip = self.commit(action)
        self._show_computers(flip)
        while self.beats and self.beats[0].ends <= self.now:
            del self.beats[0]
        pace, linger = (HURRIED, False) if self.hurried else (self.pace, by_computer)
        self.beats.append(self.beat_for(flip, before, pace, linger))
        self.hurried &= self.computer is not None
        self._begun &= flip.right
        self._sound_out(self.beats[-1])

    def beat_for(self, flip: Flip, before: State, pace: float, linger: bool) -> Beat:
        return beat(flip, before, self.match.state, self.now, self.beats, pace, linger)

    def save(self) -> None:
        """The next lit tiles go into the record too: stopping and resuming draws no new ones."""
        light(self.match, self.app.chance)
        super().save()

    def _show_computers(self, flip: Flip) -> None:
        for computer in self.computers.values():
            computer.see(flip)

    def news_of(self, shown: Beat) -> list[Announcement]:
        return after_flip(self.match, shown, self._run, self.say, self.awaiting_tap)

    def _sound_out(self, shown: Beat) -> None:
        self.sound("flip")
        self.announce(*self.news_of(shown))
        self.describe(*self.words_for(shown))
        self._run = self._run + 1 if shown.flip.right else 0
        if shown.flip.right:
            self.sound("hop", shown.lands - self.now)
        if shown.flip.jumped:
            self.sound("jump", shown.hops - self.now)

    def _lingering(self, tile: int) -> bool:
        """A click on a tile that is still up, and plainly wrong now, is a slow double-click."""
        wanted = sought(self.match.setup, self.match.state)
        return any(
            b.flip.tile == tile and b.flip.picture != wanted and self.now < b.closes + TURN_OVER
            for b in self.beats
        )

    def last_move_takes(self) -> float:
        return super().last_move_takes() + (3 * self.pace + 1 if self.match.state.asleep else 1.6)
