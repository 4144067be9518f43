"""Commands go by what a key means, and only slaps by where it lies."""

import pygame

from common.ui.input import x11

_NAMES = (
    *("ESCAPE", "RETURN", "KP_ENTER", "TAB", "SPACE", "BACKSPACE", "CAPSLOCK", "F4", "F11"),
    *("LCTRL", "RCTRL", "LSHIFT", "RSHIFT", "LALT", "RALT", "LGUI", "RGUI"),
)
_PLACES = {getattr(pygame, f"K_{name}"): getattr(pygame, f"KSCAN_{name}") for name in _NAMES}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


class Commands:
    def __init__(self) -> None:
        self._stuck = 0

    def read(self, event: pygame.Event) -> pygame.Event:
        """As if a key that a layout has moved lay in its usual place, and Sticky Keys were held."""
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return event
        place = _PLACES.get(event.key, event.scancode)
        stuck = 0 if place in _MODIFIERS else self._stuck
        # SDL on X11 knows only the modifiers that are really down.
        asks = place in _MODIFIERS or self._stuck
        if asks and event.type == pygame.KEYUP and pygame.display.get_driver() == "x11":
            with x11.keyboard() as keyboard:
                self._stuck = keyboard.stuck if keyboard else 0
        return pygame.Event(event.type, event.dict | {"scancode": place, "mod": event.mod | stuck})
