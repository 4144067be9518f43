"""The Jakkiebak table: whose turn it is, what they are asked, and how computer friends answer."""

from collections.abc import Sequence
from functools import partial
from math import inf
from random import Random
from typing import Any

from pygame import FRect

from common.api import (
    ENDS,
    READY,
    SHOWN,
    Announcement,
    Answerer,
    App,
    Canvas,
    Click,
    Cursor,
    Hotspot,
    Input,
    Listener,
    Part,
    Purpose,
    Question,
    Script,
    Spoken,
    Table,
)
from jakkiebak.computer import Computer
from jakkiebak.fair_play import light
from jakkiebak.record import TWISTS, JakkiebakMatch
from jakkiebak.rules import Events, Flip, Move, Seen, Setup, State, eggs_sought, sought, tile_of
from jakkiebak.table.controls import draw_controls, poke_at
from jakkiebak.table.look import Prompt, YardLook
from jakkiebak.table.pluck import pluck_to_come
from jakkiebak.table.printed import Printed
from jakkiebak.table.prompts import question_in_words, say_prompt, usual_prompt
from jakkiebak.table.signs import draw_caption, draw_evening, draw_lesson
from jakkiebak.table.tiles import TURN_OVER
from jakkiebak.table.view import HAND_OVER, View

BEGIN = {"begin": True}
"""The option of tapping one's own chicken, which is no action of the game."""
COMPUTER_THINKS = 1.3
"""Long enough for a child to see what it is looking for, and to guess along."""


class Lantern(Listener):
    """Settles the next lit tiles before the game is saved, so that no stop draws new ones."""

    def hear(self, events: Sequence[Any]) -> None:
        light(self.match, self.app.chance)


class Farmyard(Table[Setup, State, Move, Events]):
    first_focus = "tile-0"
    looks: list[YardLook]

    def __init__(self, app: App, match: JakkiebakMatch, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        twists = match.setup.twists
        self.looks = [Printed(self), *(TWISTS.look(twist.name)(self, twist) for twist in twists)]
        self.computers: dict[int, Computer] = {}
        self._begun = False
        """Whether the seat at turn has tapped its chicken."""
        self.tapped_at = 0.0
        self._asked: Question | None = None
        """The last question that the ring and the narrator have come to."""
        self._called: int | None = None
        """The last seat that the narrator has called by name."""
        self.announced = Announcement(caption=self.prompt.caption)

    def enter(self) -> None:
        if self.in_play:
            self.listeners.insert(0, Lantern(self))
            for seat, player in enumerate(self.match.players):
                if player.computer:
                    coop = self.match.setup.coop
                    self.computers[seat] = Computer(player.computer, len(coop), self.app.chance)
                    # The track decides a good or bad day, so that no stop draws it again.
                    self.computers[seat].draw_form(Random(f"{self.match.setup.track} {seat}"))
            for _, events in self.match.history() if self.computers else ():
                self._show_computers(events)
            if not self.app.bedtime.over:
                self.match.amend(dusk=None)  # a new day
            light(self.match, self.app.chance)
        super().enter()

    def commit(self, action: Move) -> Events:
        self._show_computers(events := super().commit(action))
        self._begun &= self.match.state.run > 0
        return events

    def _show_computers(self, events: Events) -> None:
        for computer in self.computers.values():
            for event in (event for event in events if isinstance(event, Seen)):
                computer.see(event.tile, event.picture)

    def bedtime_changed(self, over: bool) -> None:
        """The round is finished, so that all have had as many turns. A lap is short anyway."""
        if self.match.state.to_go is None and over == (self.match.setup.dusk is None):
            self.match.amend(dusk=len(self.match.actions) if over else None)
            self.app.store.save(self.match)
            if over:
                self.sound("dusk")
                self.speak("jakkiebak.last_round", cut=False)

    # The questions.

    @property
    def in_play(self) -> bool:
        return self.purpose is Purpose.PLAY and not self.match.over

    @property
    def flipping(self) -> bool:
        """Whether a tile is to be turned next, and not something of a twist's."""
        return any(tile_of(option) is not None for option in self.match.options())

    @property
    def awaiting_tap(self) -> bool:
        person = self.in_play and not self.at_turn.computer
        return self.match.setup.tap and person and not self._begun and self.flipping

    @property
    def lit(self) -> tuple[int, ...]:
        return self.match.setup.lit_for(len(self.match.actions))

    def turn(self, answerer: Answerer) -> Script[None]:
        seat = self.match.state.turns.current
        if self.awaiting_tap:
            if not (yield from self.ask(Question([seat], [BEGIN]), answerer)):
                return
            self._begun, self.tapped_at = True, self.now
            say_prompt(self, self._put_up_caption(), again=True)
        options = [
            o for o in self.match.options() if not self.lit or tile_of(o) in (*self.lit, None)
        ]
        question = Question([seat], options)
        for _, move in (yield from self.ask(question, answerer)):
            if self.described and self._asked is question:  # only the question is being said
                self.app.narrator.drop()
            self.perform(move)

    def name_of(self, option: Any) -> str:
        return "begin" if option == BEGIN else super().name_of(option)

    def think(self, question: Question, seat: int) -> Script[None]:
        def has_thought() -> bool:
            shown = max(self.last(READY), self.last(SHOWN))
            seconds = self.pace * (1 if self.hurried else COMPUTER_THINKS)
            return self.now >= shown + seconds and self._asked is question and not self._telling

        yield has_thought
        computer, options = self.computers[seat], question.options
        wanted = sought(self.match.setup, self.match.state)
        for look in self.looks:
            options, wanted = look.prefer(computer, options), look.aim(computer, wanted)
        if tiles := sorted({tile for o in options if (tile := tile_of(o)) is not None}):
            tile = computer.choose(wanted, tiles)
            options = [option for option in options if tile_of(option) == tile]
        self.answer(seat, self.app.chance.choice(options) if options[1:] else options[0])

    def pick_tile(self, tile: int) -> None:
        """Turn a tile, unless it is still up and plainly wrong now: that is a slow double-click."""
        setup = self.match.setup
        wanted = [setup.track[egg] for egg in eggs_sought(setup, self.match.state)]
        flips = ((clip.event(Flip), clip) for clip in self.clips)
        up = (flip for flip, clip in flips if flip and self.now < clip["closes"] + TURN_OVER)
        if self.teaching or not any(f.tile == tile and f.picture not in wanted for f in up):
            self.pick(f"tile-{tile}")

    # What is said of them.

    @property
    def prompt(self) -> Prompt:
        prompt = usual_prompt(self)
        for look in self.looks:
            prompt = look.prompt(prompt)
        return prompt

    def reminder(self) -> Sequence[Spoken]:
        return self.prompt.lines if self.flipping and not self.described else ()

    def _put_up_caption(self) -> Cursor:
        return self.begin_clip(self.match.state).caption(self.prompt.caption)

    def greet(self) -> None:
        self._asked = self._called = None
        if not self.teaching:
            say_prompt(self, self._put_up_caption(), at_once=True)
            self.timeline.advance(self.now)

    def hand_on(self, t: Cursor) -> None:
        clip, flip, prompt = t.clip, t.clip.event(Flip), self.prompt
        same_seat = flip and flip.right and clip.after.turns.current == flip.player
        again = bool(same_seat and clip.after.run and self.flipping)
        if same_seat and (again or self.match.over):
            # In a run the next flip may come at once, unless its tiles have yet to light up.
            t.meanwhile("lands" if clip.close_ups else "turned").mark(READY)
            landed = t.at if clip.events[1].jumped else 0
            t = t.meanwhile("closes").wait(TURN_OVER / 2).until(landed).mark(SHOWN)
            if self.lit:
                t.meanwhile().until(clip[READY]).mark(READY)
        else:
            t.until(clip["closes"] + TURN_OVER if flip else 0).mark(SHOWN)
            t.meanwhile().wait(HAND_OVER).mark(READY)
            if clip.after.asleep:
                t.meanwhile().sound("dusk").wait(4).mark(ENDS)
            elif not self.match.over:
                t.sound("turn")
        t.caption(self.say("jakkiebak.again") if again else prompt.caption)
        for look in self.looks:
            look.warn(t.meanwhile())
        say_prompt(self, t, again=again)

    @property
    def _telling(self) -> bool:
        """Whether the narrator is still describing what has happened."""
        return self.described and self.app.narrator.speaking and not self._exploring

    @property
    def awaits_a_choice(self) -> bool:
        unheard = self.described and (self._asked is not self.question or self._telling)
        return super().awaits_a_choice and not unheard

    @property
    def first_choice(self) -> str:
        kind = next(iter(self.choices), "tile").partition("-")[0]
        return self.first_focus if kind == "tile" else kind

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        if self.question is not self._asked and self.ready and not self._telling:
            self._come_to_the_question()
        return changed

    def _come_to_the_question(self) -> None:
        """Bring the ring back to what can be chosen and, for a blind player, say what that is."""
        self._asked, seat = self.question, self.match.state.turns.current
        if self.described and self.question:
            self.speak(*question_in_words(self, new_seat=seat != self._called))
            self._called = seat
        if self.choices:
            if self.buttons.focus.partition("-")[0] != self.first_choice.partition("-")[0]:
                self.buttons.focus = self.first_choice
            self.app.scenes.refresh()
            if self.described and not self.app.has_switch(self.chooser):
                self.buttons.rest_on(self.buttons.ringed(self.app.scenes.frame().hotspots))

    # Drawing.

    def offer(self, canvas: Canvas, name: str, box: FRect, says: Sequence[Spoken] = ()) -> None:
        """Add the hotspot for a twist's option, if a person may choose that now."""
        if name in self.choices and canvas.passed(self.last(READY)):
            spot = Hotspot(name, box, partial(self.pick, name), 30, sound="", says=tuple(says))
            canvas.hotspots.append(spot)

    def draw_table(self, canvas: Canvas) -> None:
        view = View(canvas, self)
        layout = view.layout
        view.draw()
        if self.match.over or not (self.lesson and self.lesson.step.action is None):
            draw_caption(canvas, layout, self.announced.caption or "")  # else it is nobody's turn
        if self.lesson:
            draw_lesson(canvas, self.say, layout.board, self.lesson, view.showing)
        draw_controls(view)
        if self.in_play and self.match.setup.dusk is not None:
            draw_evening(canvas, layout, self.say("jakkiebak.last_round"))

    def _view_now(self, size: tuple[float, float]) -> View:
        return View(Canvas(size, self.now), self)

    def notice_place(self, stage: FRect) -> FRect:
        """Over the thinker, whose bird is on the track too."""
        return self._view_now(stage.size).layout.notice

    def draw_last_game(self, canvas: Canvas, words: str) -> None:
        draw_evening(canvas, self._view_now(canvas.box.size).layout, words)

    @property
    def prefetch_key(self) -> object:
        return super().prefetch_key, self.match.state.turns

    def prefetch_table(self, canvas: Canvas) -> None:
        view = View(canvas, self, settled=True)
        view.prefetch()
        verdicts = (self.say(f"jakkiebak.{verdict}") for verdict in ("right", "wrong", "again"))
        for words in self.prompt.caption, *verdicts:
            draw_caption(canvas, view.layout, words)

    def prefetch_parts(self) -> list[Part]:
        next_pluck = pluck_to_come(self.match) if self.flipping else []
        plucks = (clip["plucks"] + 0.01 for clip in self.clips[-1:] if "plucks" in clip.marks)
        return [*next_pluck, *self.future_frames(*plucks), *super().prefetch_parts()]

    # Clicks beside the hotspots.

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Click):
            poke_at(self._view_now(self.app.scenes.size), event.at)
            if self.now >= self.may_hurry_at:
                self.hurry()
        return False

    @property
    def may_hurry_at(self) -> float:
        """From when a click hurries computer friends: a person's own wrong tile is shown first."""
        if self.hurried or not (self.in_play and self.at_turn.computer):
            return inf
        last = self.clips[-1] if self.clips else None
        return last[SHOWN] if last and last.before.turns.current not in self.computers else 0

    def hurry(self) -> None:
        self.hurried = bool(self.at_turn.computer)
