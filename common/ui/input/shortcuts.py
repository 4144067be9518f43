"""The system's keys for full screen and for quitting, told apart from a child's drumming."""

import sys
from enum import Enum, auto
from math import inf

import pygame
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_SHIFT

STILL = 1.0
"""A shortcut on a game key counts only if the other keys have been still for this long."""
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_ENTER = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)


class Command(Enum):
    FULLSCREEN = auto()
    QUIT = auto()


class Shortcuts:
    def __init__(self) -> None:
        self._mac = sys.platform == "darwin"
        self._held: set[int] = set()
        self._last_press = -inf
        self._refused: int | None = None
        """A Mac's menu answers Cmd+Q and Cmd+W by itself, for as long as this key is down."""

    def read(self, event: pygame.Event, now: float, slapping: bool) -> Command | None:
        """While `slapping`, a palm on Ctrl or Alt must not turn a game key into a command."""
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE if self._refused not in self._held:
                return Command.QUIT
            case pygame.KEYUP:
                self._held.discard(event.scancode)
                if event.scancode in _MODIFIERS:
                    self._refused = None
            case pygame.KEYDOWN if not (
                event.scancode in self._held or event.scancode in _MODIFIERS
            ):
                drumming = slapping or bool(self._held) or now - self._last_press < STILL
                self._held.add(event.scancode)
                return self._press(event, now, drumming)
        return None

    def forget_held(self) -> None:
        self._held.clear()

    def _press(self, event: pygame.Event, now: float, drumming: bool) -> Command | None:
        key = event.scancode
        chord = {mod for mod in (KMOD_CTRL, KMOD_ALT, KMOD_GUI, KMOD_SHIFT) if event.mod & mod}
        if key == self._refused:
            self._refused = None
        if key == pygame.KSCAN_F11:
            return Command.FULLSCREEN
        if key == pygame.KSCAN_F4 and chord == {KMOD_ALT}:
            return Command.QUIT
        if self._mac and _is(event, "f") and chord == {KMOD_CTRL, KMOD_GUI}:
            return Command.FULLSCREEN
        in_menu = self._mac and chord == {KMOD_GUI} and (_is(event, "q") or _is(event, "w"))
        if not drumming and (in_menu or (_is(event, "q") and chord == {KMOD_CTRL})):
            return Command.QUIT
        if not drumming and key in _ENTER and chord == {KMOD_ALT}:
            return Command.FULLSCREEN
        if in_menu:
            self._refused = key
        if key != pygame.KSCAN_ESCAPE:  # a parent pauses, and quits straight away
            self._last_press = now
        return None


def _is(event: pygame.Event, letter: str) -> bool:
    """By its letter, as on AZERTY, or by its place where the layout has no Latin letters."""
    if 0 < event.key < 0x80:
        return bool(event.key == ord(letter))
    return bool(event.scancode == pygame.KSCAN_A + ord(letter) - ord("a"))
