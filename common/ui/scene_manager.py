"""The stack of scenes: the top one gets time and input, and is drawn."""

from dataclasses import replace
from typing import Protocol

import pygame

from common.ui.audio.music import SILENT, Tune
from common.ui.audio.narrator import Narrator
from common.ui.input.inputs import Hover, Input, Press, Release, Typed
from common.ui.input.keyboard import TYPING_KEYS, stands_for
from common.ui.input.pads import PadPress, Plugged
from common.ui.motion import Point
from common.ui.paint.canvas import STAGE, Canvas, Hotspot
from common.ui.parts.notices import Notices
from common.ui.scene import Door, Scene
from common.ui.subtitles import draw_subtitles, goes_on
from common.ui.switch import Switch, SwitchMode

DELIBERATE = (pygame.KSCAN_ESCAPE, pygame.KSCAN_TAB)


class Preferences(Protocol):
    calm: bool
    clear_view: bool
    subtitles: bool
    own_keys: dict[str, int]


class Host(Protocol):
    """What the stack needs of the app."""

    @property
    def settings(self) -> Preferences: ...
    @property
    def narrator(self) -> Narrator: ...
    def switch_mode(self, scene: Scene) -> tuple[SwitchMode, float]: ...


class SceneManager:
    def __init__(self, app: Host) -> None:
        self.app, self.settings = app, app.settings
        self.stack: list[Scene] = []
        self.notices = Notices()
        self.size: Point = STAGE
        self._frame: Canvas | None = None
        self._hotspots: list[Hotspot] | None = None
        self._deaf_for = 0.0
        self._stood_in = False
        """Whether the last key was remapped to a command, and so must not type as well."""
        self._unless_a_letter: Press | None = None
        """In a name, the command that the last key gives if what it types is no part of a name."""
        self.switch_user = Switch()

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        self._replace(len(self.stack), scene)

    @property
    def tune(self) -> Tune:
        return next(filter(None, (scene.tune for scene in reversed(self.stack))), SILENT)

    def switch(self, scene: Scene) -> None:
        """Leave everything above the home screen for this scene."""
        self._replace(1, scene)

    def pop(self) -> None:
        self._go_back(len(self.stack) - 1)

    def home(self) -> None:
        self._go_back(1)

    def _replace(self, depth: int, scene: Scene) -> None:
        if self.stack:
            self.top.buttons.hover = ""
            self.top.buttons.let_go()
            self.top.buttons.rest_on(None)
            scene.buttons.focus_shown = self.top.buttons.focus_shown
        covered = self.top if 0 < len(self.stack) <= depth else None
        self._clear(depth)
        self.stack.append(scene)
        if covered:
            covered.interrupt()
        scene.on_stage = True
        scene.enter()
        scene.greet()

    def _go_back(self, depth: int) -> None:
        if 0 < depth < len(self.stack):
            self._clear(depth)
            self.top.greet()

    def _clear(self, depth: int) -> None:
        """Remove the scenes from this depth up, before any `leave` runs, as that may fail."""
        leaving = self.stack[depth:]
        del self.stack[depth:]
        self.refresh()
        for scene in reversed(leaving):
            scene.on_stage = False
            scene.leave()

    def prefetch_behind(self, button: str, canvas: Canvas) -> None:
        """Draw, unseen, what a button of the top scene leads to."""
        for spot in (spot for spot in self._spots() if spot.name == button):
            if isinstance(spot.act, Door):
                spot.act.behind().preview(canvas)
            elif spot.act == self.top.escape and not self.top.overlay:
                canvas.sprites += self._draw(len(self.stack) - 2).sprites

    def notify(self, text: str) -> None:
        self.notices.add(text)
        self.refresh()

    def refresh(self) -> None:
        self._frame = self._hotspots = None

    def advance(self, seconds: float) -> None:
        before, self._deaf_for = self.top, self._deaf_for - seconds
        changed = self.top.advance(seconds)
        if not self.top.busy and not self.settings.subtitles:  # else they wait for the reader
            changed |= self.notices.advance(seconds)
        self._note_arrival(before)
        mode, pace = self.app.switch_mode(self.top)
        spots = self._spots(changed) if mode is not SwitchMode.OFF else []
        if self.switch_user.advance(seconds, self.top, spots, mode, pace) or changed:
            self.refresh()
        elif self._frame and self._frame.stale_at <= self.top.now:
            self._frame = None  # a click is still on what was last drawn

    def _spots(self, changed: bool = False) -> list[Hotspot]:
        if changed:
            self.refresh()
        return self._hotspots or self.frame().hotspots

    def _switched(self, event: Input) -> bool:
        mode, pace = self.app.switch_mode(self.top)
        spots = self._spots() if mode is not SwitchMode.OFF else []
        return self.switch_user.handle(event, self.top, spots, mode, pace)

    def interrupt(self) -> None:
        before = self.top
        before.buttons.let_go()
        before.interrupt()
        self._note_arrival(before)
        self.refresh()

    def _note_arrival(self, before: Scene) -> None:
        if self.top is not before:
            self._deaf_for = self.top.ignore_keys_for

    def _drummed(self, event: Input) -> bool:
        """Children go on drumming when a screen that nobody asked for has come up."""
        if isinstance(event, Press) and event.key in DELIBERATE:
            self._deaf_for = 0
        elif self._deaf_for > 0 and isinstance(event, Press | PadPress):
            self._deaf_for = self.top.ignore_keys_for
            return True
        return False

    def _as_meant(self, event: Input) -> Input:
        if isinstance(event, Press | Release) and event.key:
            meant = stands_for(event.key, self.settings.own_keys)
            self._stood_in = meant != event.key and not any(
                map(self.top.claims, (event.key, meant))
            )
            self._unless_a_letter = None
            if self._stood_in and self.top.typing and event.key in TYPING_KEYS:
                self._stood_in, self._unless_a_letter = False, Press(meant)
            return replace(event, key=meant) if self._stood_in else event
        if isinstance(event, Typed) and self._unless_a_letter:
            return event if event.text.isalpha() or event.text in "-'’" else self._unless_a_letter
        return Typed("") if isinstance(event, Typed) and self._stood_in else event

    def _goes_on(self, event: Input) -> bool:
        """Whether this input dismisses a subtitle. A switch's click does so even on a button."""
        return self.top.waits_for_the_reader and goes_on(
            event,
            [] if self.app.switch_mode(self.top)[0] is SwitchMode.EXCLUSIVE else self._spots(),
        )

    def handle(self, event: Input) -> None:
        scene, hover, event = self.top, self.top.buttons.hover, self._as_meant(event)
        if self._goes_on(event):
            if self.switch_user.is_deliberate():
                scene.read_on()
        elif not (self._switched(event) or self._drummed(event) or scene.handle(event)):
            if isinstance(event, Press) and event.key == pygame.KSCAN_ESCAPE:
                scene.escape()
            elif isinstance(event, Release):
                scene.buttons.release()
            else:
                scene.buttons.handle(event, self._spots())
        if isinstance(event, Plugged):
            self._note_arrival(scene)
        elif self.top is not scene:  # somebody asked for this one
            self._deaf_for = 0
        if not isinstance(event, Hover) or scene.buttons.hover != hover:
            self.refresh()

    @property
    def stale(self) -> bool:
        return self._frame is None

    @property
    def quiet_for(self) -> float:
        """Seconds until something happens by itself."""
        if self._frame is None:
            return 0
        own = min(self._frame.stale_at, self.top.timeline.next_at) - self.top.now
        return min(own, self.switch_user.quiet_for)

    def frame(self) -> Canvas:
        if self._frame is None:
            self._frame = self._draw(len(self.stack) - 1)
            if not self.top.busy:
                place = self.top.notice_place(self._frame.box)
                self.notices.draw(self._frame, place, reach=self.settings.subtitles)
            if self.settings.subtitles:
                draw_subtitles(self._frame, self.top, self.app.narrator.subtitle)
            if self.switch_user.active:
                self.switch_user.draw(self._frame, self.top)
            else:
                self.top.buttons.draw(self._frame)
            self._hotspots = self._frame.hotspots
        return self._frame

    def _draw(self, depth: int) -> Canvas:
        scene = self.stack[depth]
        calm, clear = self.settings.calm, self.settings.clear_view
        canvas = Canvas(self.size, scene.now, scene.buttons.hover, calm, clear)
        if scene.overlay:
            ground = max(i for i in range(depth) if not self.stack[i].overlay)
            canvas.sprites += self._draw(ground).sprites
            canvas.veil()
        scene.draw(canvas)
        return canvas
