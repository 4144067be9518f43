"""The table: it asks questions, plays the answers, and shows their events."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import inf
from typing import Any, Generic

import pygame
from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.app.screen import Screen
from common.app.twists import added_to
from common.match import Action, Match, Outcome, Setup, State
from common.players import Player, Spoken
from common.screens.dusk import draw_glow
from common.screens.parents.corner import unsaved_mark
from common.screens.play.pause import Pause
from common.screens.play.results import Results
from common.table.clip import ENDS, READY, SHOWN, Clip, Cursor
from common.table.lesson import Lesson, teach
from common.table.listeners import LISTENERS, Accompanist, Listener
from common.table.look import Look
from common.table.question import Answerer, Question, Script, live, planned
from common.ui.audio.music import SILENT, Tune
from common.ui.audio.narrator import SENTENCE
from common.ui.input.inputs import Click, Input, Press
from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from common.ui.parts.pointing import prefetch_hand
from common.ui.parts.toys import pokeable
from common.ui.parts.widgets import corner_button, sign, twist_sign
from common.ui.scene import Part

BETWEEN_REMARKS = 14.0
"""Seconds, for a family that knows the game."""
BETWEEN_PAUSES = 0.35
"""Seconds at the table. A drummed Escape would make the whole screen flash."""
HURRIED = 0.45
"""The pace of computer friends after a click."""
LINGERS = 2.0
"""Seconds for which a clip is kept after its last mark, for what is still settling."""
BEFORE_RESULTS = 2.6


class Table(Screen, Generic[Setup, State, Action, Outcome]):
    """A game subclasses it once. Twists, lessons and replays need no other class.

    The simplest game overrides `draw_table`, `ready` and `perform`. One whose rules list their
    options and return events gives `looks` instead of the last two.
    """

    def __init__(
        self, app: App, match: Match[Setup, State, Action, Outcome], purpose: Purpose = Purpose.PLAY
    ) -> None:
        super().__init__(app)
        self.match, self.game, self.purpose = match, app.game_of(match), purpose
        self.looks: Sequence[Look] = ()
        self.accompanist = Accompanist(self)
        self.listeners: list[Listener] = [self.accompanist]
        if purpose is Purpose.PLAY:
            self.listeners += (listener(self) for listener in LISTENERS)
        self.clips: list[Clip] = []
        """The actions that are still being shown, and always the last."""
        self.question: Question | None = None
        self.lesson: Lesson | None = None
        self.teaching = purpose is Purpose.LESSON
        self.beginners = any(app.is_new_to(self.game.name, player) for player in match.players)
        self.seconds_between_remarks = 0 if self.beginners else BETWEEN_REMARKS
        self.hurried = False
        """From a click in a computer's turn, until it is a person's again."""
        self.nudged_at = 0.0
        """When the pointing hand starts: again after each click on the wrong thing."""
        self.moved_at = 0.0
        """When the last answer was given, or the last action played."""
        self._scripts: dict[Script[None], Callable[[], object]] = {}
        self._paused_at = -inf

    # What a game overrides.

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Whether the last action has been shown well enough for the next to come."""
        return not self.match.over and self.now >= self.last(READY)

    def perform(self, action: Action) -> None:
        """Play the action, and lay the showing of its events out on the timeline."""
        before, events = self.match.state, self._as_events(self.commit(action))
        self.clips = [c for c in self.clips if max(c.marks.values()) + LINGERS > self.now]
        t = self.begin_clip(before, events)
        for event in events:
            for look in self.looks:
                look.show(event, t)
        self.hand_on(t)
        self.clips.append(t.clip)
        self.hurried &= bool(self.at_turn.computer)
        if self.described:
            told = (look.describe(event, t.clip) for event in events for look in self.looks)
            self.speak(*(line for lines in told for line in lines), cut=self._exploring)
        self.timeline.advance(self.now)

    def turn(self, answerer: Answerer) -> Script[None]:
        """Get one action from those who answer, and perform it."""
        question = Question([self.match.state.turns.current], self.match.options())
        for _, action in (yield from self.ask(question, answerer)):
            self.perform(action)

    def hand_on(self, t: Cursor) -> None:
        """Write the end of an action's clip: the marks SHOWN and READY, and whose turn it is."""
        t.mark(SHOWN, READY)

    def think(self, question: Question, seat: int) -> Script[None]:
        """Answer for a computer friend."""
        yield from ()

    def reenact(
        self, question: Question, seat: int, action: Action, wait: Callable[[], Script[None]]
    ) -> Script[None]:
        """Answer as this action says, for a replay or a lesson."""
        yield lambda: self.ready
        yield from wait()
        self.answer(seat, action)

    def reminder(self) -> Sequence[Spoken]:
        """Return what the seat at turn has to do, in words that can follow a lesson's."""
        return ()

    def halt(self) -> None:
        """Play is about to stop. That must gain nobody anything."""

    def bedtime_changed(self, over: bool) -> None:
        """The evening's time is up, or a parent has given more. A long game must end fairly."""

    def prefetch_table(self, canvas: Canvas) -> None:
        """Draw all that the next action may show."""

    def swap_place(self, stage: FRect) -> FRect:
        """Return where to show that a seat changes hands, clear of all that is played with."""
        return FRect(12, 12, 216, 88)

    def draw_last_game(self, canvas: Canvas, words: str) -> None:
        sign(canvas, words, (canvas.box.centerx, 46), 30, picture=art.icon("moon"))

    @property
    def waited_for(self) -> int:
        return self.match.state.turns.current

    # Questions and scripts.

    def ask(self, question: Question, answerer: Answerer) -> Script[list[tuple[int, Any]]]:
        """Put a question, and return its answers once it has closed."""
        self.question, made = question, len(self.match.actions)
        answering = [self.start(answerer(self, question, seat)) for seat in question.seats]
        yield lambda: question.is_closed(self.now) or len(self.match.actions) != made
        self.question = None
        for script in answering:
            self._scripts.pop(script, None)
        return question.answers

    def answer(self, seat: int, option: Any) -> None:
        if self.question:
            self.moved_at = self.now
            self.question.take(seat, option, self.now)

    @property
    def choices(self) -> dict[str, list[tuple[int, Any]]]:
        """The answers that people may give, by the name of the hotspot that stands for them."""
        choices: dict[str, list[tuple[int, Any]]] = {}
        for seat, options in self.question.offered.items() if self.question else ():
            for look in self.looks:
                options = look.offer(options)
            for option in options:
                choices.setdefault(self.name_of(option), []).append((seat, option))
        return choices

    def name_of(self, option: Any) -> str:
        return next(filter(None, (look.name_of(option) for look in self.looks[::-1])), "")

    def pick(self, name: str) -> None:
        """A person has chosen this hotspot. Chance settles which of its answers is given."""
        if not (answers := self.choices.get(name)):
            self.nudged_at = self.now
        elif self.ready:
            self.answer(*self.app.chance.choice(answers) if answers[1:] else answers[0])
            self.run_scripts()

    def start(self, script: Script[None]) -> Script[None]:
        self._scripts[script] = lambda: True
        return script

    def run_scripts(self) -> bool:
        """Take each script as far as it can go now, and return whether any moved."""
        moved = False
        while script := next((s for s, due in list(self._scripts.items()) if due()), None):
            moved, self._scripts[script] = True, lambda: False
            if due := next(script, None):
                self._scripts[script] = due
            else:
                self._scripts.pop(script, None)
        return moved

    def wait(self, seconds: float) -> Script[None]:
        end = self.now + seconds
        self.timeline.add(end, lambda: None)  # so that the loop wakes then
        yield lambda: self.now >= end

    def wait_for_narrator(self) -> Script[None]:
        quiet: list[bool] = []
        self.when_quiet(partial(quiet.append, True))
        yield lambda: quiet

    def play(self) -> Script[None]:
        while not self.match.over:
            yield from self.turn(live)
        yield from self.wait(BEFORE_RESULTS)
        yield lambda: self.now >= max(self.last(SHOWN) + 0.6, self.last(ENDS))
        self.app.scenes.switch(Results(self.app, self.match))

    def replay(self, action: Action, wait: Callable[[], Script[None]]) -> Script[None]:
        yield from self.turn(planned(action, wait))

    # The timeline.

    def commit(self, action: Action) -> Outcome:
        """Play the action, and tell the listeners."""
        outcome, self.moved_at = self.match.play(action), self.now
        for listener in self.listeners:
            listener.hear(self._as_events(outcome))
        return outcome

    @staticmethod
    def _as_events(outcome: object) -> list[Any]:
        return outcome if isinstance(outcome, list) else [outcome]

    def begin_clip(self, before: State, events: Sequence[Any] = ()) -> Cursor:
        """Return a cursor at this moment. Earlier news that is still to come is dropped."""
        self.timeline.drop_news()
        if self.on_stage and not self.described:
            self.app.narrator.finish_within(SENTENCE)
            self._exploring = False
        return Cursor(self, Clip(before, self.match.state, events), self.now)

    def last(self, mark: str) -> float:
        """Return the latest moment with this name, or 0 if there is none."""
        return max((clip.marks.get(mark, 0) for clip in self.clips), default=0)

    @property
    def pace(self) -> float:
        return HURRIED if self.hurried else self.app.settings.lingering

    @property
    def described(self) -> bool:
        """Whether the narrator tells all that happens, in place of the usual remarks."""
        return self.app.settings.ring_speaks and self.purpose in (Purpose.PLAY, Purpose.LESSON)

    def _skip(self, event: Input) -> bool:
        """A click or a key ends a close-up, and does nothing else."""
        for clip in self.clips:
            for _, start, end in (
                shown for shown in clip.close_ups if shown[1] <= self.now < shown[2]
            ):
                if not (isinstance(event, Click) and event.again):  # the action's own double-click
                    self.timeline.cut(self.now, end)
                    clip.cut(start, self.now, end)
                return True
        return False

    # As a scene.

    @property
    def at_turn(self) -> Player:
        return self.match.players[self.match.state.turns.current]

    @property
    def tune(self) -> Tune | None:
        """Nothing in it depends on a roll that is under way."""
        if self.teaching or self.match.over:
            return SILENT
        tune = self.accompanist.tune
        for look in self.looks:
            tune = look.accompany(tune)
        return tune

    @property
    def chooser(self) -> Player | None:
        return None if self.purpose is Purpose.REPLAY or self.match.over else self.at_turn

    @property
    def awaits_a_choice(self) -> bool:
        """While a lesson shows something, the ring would have only the way out to offer."""
        return self.ready and not (self.teaching and not self.choices)

    def enter(self) -> None:
        if self.lesson or self.purpose is Purpose.PLAY:
            self.start(teach(self, self.lesson) if self.lesson else self.play())
        self.run_scripts()

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        for listener in () if self.match.over else self.listeners:
            changed |= listener.advance(seconds)
        return self.run_scripts() or changed

    def handle(self, event: Input) -> bool:
        pressed = isinstance(event, Click | Press) and event != Press(pygame.KSCAN_ESCAPE)
        return pressed and self._skip(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        playing = self.purpose is Purpose.PLAY
        if playing:
            draw_glow(canvas, self.app.bedtime)
        self.draw_table(canvas)
        for close_up, start, end in (shown for clip in self.clips for shown in clip.close_ups):
            close_up.show(canvas, start, end)
        for listener in self.listeners:
            listener.draw(canvas)
        corner_button(canvas, "pause" if playing else "no", self.escape, right=True)
        unsaved_mark(canvas, self.app, canvas.hotspots[-1].box)

    def draw_signs(self, canvas: Canvas, boxes: Sequence[FRect]) -> None:
        """Draw a reminder of each added twist. A click on one repeats its sentence."""
        for name, box in zip(() if self.teaching else added_to(self.match), boxes, strict=False):
            twist_sign(canvas, name, box)
            canvas.hotspots.append(pokeable(f"sign-{name}", box, partial(self._remind, name)))

    def _remind(self, twist: str) -> None:
        self.app.scenes.notify(self.say(f"twist.{twist}"))
        self.app.narrator.drop(at_once=True)
        self.speak(f"twist.{twist}")

    @property
    def prefetch_key(self) -> object:
        """When this changes, the table is prefetched again."""
        return self.match.state.piles, self.match.over

    def prefetch(self, canvas: Canvas) -> None:
        self.prefetch_table(canvas)
        if not self.match.over:
            prefetch_hand(canvas)

    def prefetch_parts(self) -> list[Part]:
        clips = self.clips[-1:]
        parts: list[Part] = [
            *((up, up.prefetch) for c in clips for up, _, end in c.close_ups if end > self.now),
            *self.future_frames(*(clip[SHOWN] + 0.01 for clip in clips)),
            (self.prefetch_key, self.prefetch),
        ]
        if self.purpose is Purpose.PLAY:
            parts += self._party if self.match.over else self._pause
        return parts

    def future_frames(self, *moments: float) -> list[Part]:
        """Prefetch the table as it will look at those of these moments that are still to come."""
        return [(at, partial(self.preview, at=at)) for at in moments if at > self.now]

    @cached_property
    def _pause(self) -> list[Part]:
        return [("pause", Pause(self.app, self.game, self.match.players, self.match).preview)]

    @cached_property
    def _party(self) -> list[Part]:
        return Results(self.app, self.match).party_parts()

    def escape(self) -> None:
        if self.purpose is not Purpose.PLAY:
            super().escape()
        elif self.now >= self._paused_at + BETWEEN_PAUSES:
            self._paused_at = self.now
            self.interrupt()

    def interrupt(self) -> None:
        if self in self.app.scenes.stack[:-1]:  # covered, so its time stands still already
            return
        self.leave()
        if self.purpose is Purpose.PLAY:
            self.app.scenes.push(Pause(self.app, self.game, self.match.players, self.match))

    def leave(self) -> None:
        """Every stop comes through here: a pause, the lid, going home, a change of seats."""
        self.halt()
        if self.purpose is Purpose.PLAY and not self.on_stage:
            self.app.bedtime.at_table = ""
            self.app.save()
        if self.purpose is Purpose.PLAY and self.match.key and not self.match.over:
            self.app.store.save(self.match)


AnyTable = Table[Any, Any, Any, Any]
