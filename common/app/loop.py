"""The main loop. All time that a scene knows of is handed to it from here."""

import gc
import sys
import time
from collections.abc import Callable
from math import inf
from pathlib import Path

import pygame

from common.app.app import App
from common.data import single_window
from common.ui.input.commands import Commands
from common.ui.input.events import take_events
from common.ui.input.inputs import Click, Input, Press
from common.ui.input.pads import PadPress, Plugged
from common.ui.input.shortcuts import Command, Shortcuts
from common.ui.paint.canvas import Canvas
from common.ui.paint.pointer import Pointer
from common.ui.prefetch import Prefetcher
from common.ui.scene import Scene
from common.ui.sdl import wait_for_input
from common.ui.system.window import Window

FRAME = 1 / 60
TIMING_POLL = 0.0008
EAGER = 2.0
"""Input is polled for this long after a roll opens or a key is pressed. Then the loop sleeps."""
PATIENT = 20.0
"""Where input cannot wake the loop, as with a gamepad, it is polled for this much longer."""
CLOSE_CALL = 0.004
"""Drawing waits this long after a slap, so that one right behind it is timed as exactly."""
IDLE_POLL = 0.25
"""For what goes by time alone, such as a computer player's move. Input ends the wait at once."""
KNOCK_POLL = 0.5
DOZE = 8.0
"""After this long without a new frame, the loop wakes only as often as it listens for a knock."""
AWAY = 3.0
"""A gap this long between two turns of the loop means that the laptop slept."""
GIVE_WAY = 0.001 if sys.platform == "win32" else 0.0005
"""How soon a thread that saves or draws lets the loop go on. Python's 5 ms would cost a frame.
Windows waits whole milliseconds, so with less a waiting thread would spin."""
GRABBED = 60.0
"""The keyboard is let go after this long without a key, so that the screen can be locked."""
FOCUSING = 0.25
"""A click this soon after the window has got the focus back is the one that brought it back."""
AWAKE = 300.0
"""The screen stays on for this long after a press on a gamepad, which systems do not count."""

REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
MOVED = (*REDRAW, pygame.WINDOWMOVED, pygame.WINDOWFOCUSGAINED)
SEEN = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWFOCUSGAINED,
    pygame.MOUSEBUTTONDOWN,
)
"""Any of these shows that the window is no longer minimised."""
LOOKED_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class Loop:
    def __init__(
        self,
        app: App,
        window: Window,
        clock: Callable[[], float] = time.perf_counter,
        calendar: Callable[[], float] = time.time,
    ) -> None:
        """`calendar` goes on while the lid is closed, which `clock` does not on every system."""
        self.app = app
        self.window = window
        self._clock, self._calendar = clock, calendar
        self._now, self._date = clock(), calendar()
        self._next_frame = self._next_knock = -inf
        self._eager_until = inf
        self._awake_until = -inf
        self._shown: Canvas | None = None
        self._shortcuts, self._commands, self._pointer = Shortcuts(), Commands(), Pointer()
        self._unseen = False
        """Whether the top scene has yet to reach the screen. Meanwhile it has no input or time."""
        self._last_key = self._now
        self._focused_at = -inf
        self._slapped_on: object = None
        """The last scene that timed slaps. Hands stay on its keys between the rolls too."""
        self.prefetcher = Prefetcher(app.scenes, window, time.perf_counter)
        self.hidden = self._prefetching = False
        self._set_the_stage()
        sys.setswitchinterval(GIVE_WAY)

    def run(self) -> None:
        self.turn()
        # These are slow on some laptops, so they come after the first picture.
        pygame.joystick.init()
        if not self.hidden:
            self.app.sound.open()
        self.app.scenes.top.greet()
        self._skip_time()
        self.window.patient = True
        gc.enable()
        gc.freeze()  # what is loaded by now need never be searched in mid-roll
        while self.app.running:
            self._sleep(self.turn())

    def turn(self) -> float:
        """Read input, and draw if a frame is due. Returns how long to sleep."""
        scenes, began = self.app.scenes, time.perf_counter()
        events, top = take_events(), scenes.top
        seconds = self._pass_time()
        if scenes.top.needs_low_latency:
            self._slapped_on = scenes.top
        self._handle_all(events, top)
        if not self.app.running:
            return 0
        self._look_at_the_folder()
        self._unseen |= scenes.top is not top
        if scenes.top is not top:
            self._next_frame, self._last_key = self._now, self._now
        typed_lately = scenes.top.busy or self._now < self._last_key + GRABBED
        self.window.grab_keys(scenes.top.grabs_keyboard and typed_lately and not self.hidden)
        self.window.allow_typing(scenes.top.typing)
        self.window.fill_screen(self.app.fullscreen)
        clear = self.prefetcher.clear = self.app.settings.clear_view
        self._pointer.show(clear, self.window.points)
        if self.window.subtitled != self.app.settings.subtitles:
            self._set_the_stage()

        if not self.hidden and self._now >= self._next_frame and scenes.frame() is not self._shown:
            self._next_frame = self._now + FRAME
            if self.window.show(scenes.frame().sprites) is not False:
                self._shown = scenes.frame()
                scenes.top.on_screen(scenes.top.now + self._clock() - self._now)
                self._has_been_shown(self._shown.typing_in)
        awake = self._now < self._awake_until and not self.hidden
        if not (
            awake and scenes.top.needs_low_latency
        ):  # the system may take milliseconds to answer
            self.window.keep_awake(awake)
        self.app.sound.tend(seconds, scenes.top.busy, scenes.tune)
        if self.app.narrator.advance(seconds):
            scenes.refresh()
        if self.app.store.tend(seconds, resting=scenes.top.needs_low_latency):
            scenes.refresh()
        if self.hidden:
            return KNOCK_POLL
        if self._prefetching:
            self.prefetcher.carry_on(scenes.top, time.perf_counter() - began)
        else:
            self.app.inputs.caps.read_layout()
            scenes.refresh()
        self._prefetching = True  # not in the first turn: sound and input come first
        return self._rest()

    def _set_the_stage(self) -> None:
        self.window.subtitled = self.app.settings.subtitles
        self.app.scenes.size = self.window.stage
        self.app.scenes.refresh()

    def _has_been_shown(self, typing_in: pygame.FRect | None) -> None:
        if typing_in:
            self.window.show_typing(typing_in)
        if self._unseen:
            events, top = take_events(), self.app.scenes.top
            # If the picture has only just gone up, these were meant for the old one. But a busy
            # laptop may have held the loop up since, for long enough to answer the new one.
            self._unseen = self.window.moving
            self._skip_time()
            self._handle_all(events, top)
            self._unseen = self.app.scenes.top is not top

    def _look_at_the_folder(self) -> None:
        store = self.app.store
        while store.files.troubles:
            self.app.tell(store.files.troubles.popleft())
        if self._now >= self._next_knock and not self.app.scenes.top.needs_low_latency:
            self._next_knock = self._now + KNOCK_POLL
            if (file := single_window.answer(store.folder)) is not None:
                self.window.come_forward()
                if file:
                    self.app.open_file(Path(file))

    def _pass_time(self) -> float:
        now, date = self._clock(), self._calendar()
        seconds = now - self._now
        at_work = seconds if self._unseen else 0  # a new scene may take long to load and draw
        slept = max(seconds, date - self._date) - at_work > AWAY
        self._now, self._date = now, date
        if slept:
            self._look_away()
        elif not self._unseen:
            self.app.scenes.advance(seconds)
        return seconds

    def _skip_time(self) -> None:
        """Waiting for a slow device is neither time at the table nor a closed lid."""
        self._now, self._date = self._clock(), self._calendar()

    def _handle_all(self, events: list[pygame.Event], top: Scene) -> None:
        """`top` is the scene that was up when the events were taken."""
        for event in events:
            self._unseen |= self.app.scenes.top is not top
            self._handle(event)

    def _handle(self, event: pygame.Event) -> None:
        scenes, event = self.app.scenes, self._commands.read(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._note_focus(event.type == pygame.WINDOWFOCUSGAINED)
        if event.type == pygame.WINDOWMINIMIZED or event.type in SEEN:
            self._hide(event.type not in SEEN)
        if event.type in MOVED and (full := self.window.follow_desktop()) is not None:
            self.app.fullscreen = full
        slapping = scenes.top.busy or scenes.top is self._slapped_on
        command, held = self._shortcuts.read(event, self._now, slapping), self.app.inputs.pads.held
        if command is Command.QUIT:
            self.app.quit()
            if self.app.running:  # it has a question, and may have been closed from the taskbar
                self.window.come_forward()
                self._skip_time()
        elif command is Command.FULLSCREEN:
            self.app.toggle_fullscreen()
        elif event.type == pygame.DROPFILE:
            self.app.open_file(Path(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.app.sound.lose()
        elif event.type in LOOKED_AWAY:
            self._look_away()
        elif event.type in REDRAW:
            self.window.painter.forget()
            self._set_the_stage()
        elif done := self.app.inputs.read(event, self._now, self.window.points, self.window.whole):
            self.app.sound.music.stir()
            if self.app.sound.wake():  # the pointer moves before it clicks
                self._skip_time()
            if isinstance(done, Press | PadPress | Click):
                if self._unseen or self._only_focuses(done):
                    return
                self._next_frame = self._now + CLOSE_CALL * scenes.top.needs_low_latency
                self._eager_until, self._last_key = inf, self._now
            if isinstance(done, PadPress):
                self._awake_until = self._now + AWAKE
            if isinstance(done, Plugged):
                self.app.tell_of_pad(done.present)
            scenes.handle(done)
        elif event.type == pygame.KEYMAPCHANGED or self.app.inputs.pads.held != held:
            scenes.refresh()

    def _note_focus(self, gained: bool) -> None:
        if not gained:
            self._focused_at = inf
        elif self._focused_at == inf:
            self._focused_at = self._now

    def _only_focuses(self, done: Input) -> bool:
        """The click that brings the window forward works a button, but makes no move."""
        if not isinstance(done, Click) or self._now >= self._focused_at + FOCUSING:
            return False
        self._focused_at = -inf
        spots = self.app.scenes.frame().hotspots
        return not any(spot.sound == "click" and spot.box.collidepoint(done.at) for spot in spots)

    def _look_away(self) -> None:
        self.app.inputs.forget_held()
        self._shortcuts.forget_held()
        self.app.scenes.interrupt()

    def _rest(self) -> float:
        scenes = self.app.scenes
        if not scenes.top.needs_low_latency:
            self._eager_until = inf
        elif self._now < self._eager_until:
            self._eager_until = min(self._eager_until, self._now + EAGER)
            return TIMING_POLL
        idle = IDLE_POLL if self._now < self._next_frame + DOZE else KNOCK_POLL
        poll = FRAME if self.prefetcher.under_way and not scenes.top.needs_low_latency else idle
        quiet = scenes.quiet_for if not scenes.stale and scenes.frame() is self._shown else 0
        quiet = min(quiet, self.app.narrator.quiet_for, self.app.sound.music.quiet_for)
        return max(0, min(poll, max(quiet, self._next_frame - self._clock())))

    def _sleep(self, seconds: float) -> None:
        # SDL's wait polls every millisecond once there is a gamepad: once a frame is enough.
        pads, timing = self.app.inputs.pads.attached, self.app.scenes.top.needs_low_latency
        # Input wakes the loop at once, also between two frames, so that its sound is not late.
        if seconds > TIMING_POLL and not pads:
            wait_for_input(seconds)
            return
        lively = timing and self._now < self._eager_until + PATIENT
        time.sleep(min(seconds, TIMING_POLL if lively else FRAME))

    def _hide(self, hidden: bool) -> None:
        if hidden != self.hidden:
            self.hidden = hidden
            (self.app.sound.release if hidden else self.app.sound.open)()
            self._skip_time()
