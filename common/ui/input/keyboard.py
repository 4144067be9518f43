"""Keys are known by position (SDL scancodes), and shown with what is printed on their caps."""

import unicodedata

import pygame

from common.ui import sdl
from common.ui.input import dead_keys
from common.ui.text import fonts

ARROWS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
}
COMMANDS = {
    **dict(zip(("left", "right", "up", "down"), ARROWS, strict=True)),
    "enter": pygame.KSCAN_RETURN,
    "space": pygame.KSCAN_SPACE,
    "escape": pygame.KSCAN_ESCAPE,
}
"""The keys that work every screen. A family can give each a stand-in."""
_ARROW_CAPS = dict(zip(ARROWS, "←→↑↓", strict=True))
_DIGIT_ROW = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)
_US_CAPS = {
    **dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", start=pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", start=pygame.KSCAN_MINUS)),
}
"""Keyboards for other scripts carry these too."""
_NUMBER_PAD = range(pygame.KSCAN_KP_DIVIDE, pygame.KSCAN_KP_PERIOD + 1)
TYPING_KEYS = {*_US_CAPS, *_DIGIT_ROW, pygame.KSCAN_NONUSBACKSLASH}
"""The keys that give a letter in one layout or another."""


def stands_for(key: int, own_keys: dict[str, int]) -> int:
    return next((usual for name, usual in COMMANDS.items() if own_keys.get(name) == key), key)


class Caps:
    def __init__(self) -> None:
        self._caps: dict[int, str] = {}
        self._accents: dict[int, str] | None = None

    def __getitem__(self, key: int) -> str:
        if key in _ARROW_CAPS:
            return _ARROW_CAPS[key]
        if key in _DIGIT_ROW:  # AZERTY types & é " here, but the caps carry the digits too
            return "1234567890"[_DIGIT_ROW.index(key)]
        if key not in self._caps and pygame.display.get_driver() in ("x11", "wayland"):
            if self._accents is None:
                self._accents = dead_keys.accents()
            if key in self._accents:
                return self._accents[key]
        cap = self._caps.get(key, "")
        return cap if fonts.can_draw(cap) else _US_CAPS.get(key, "?")

    def read_layout(self) -> None:
        self._caps, self._accents = {}, None
        for key in (*_US_CAPS, *_NUMBER_PAD, pygame.KSCAN_NONUSBACKSLASH):
            self.learn(key, sdl.library().SDL_GetKeyFromScancode(key))

    def learn(self, key: int, letter: int) -> None:
        """Note the letter that a key gives, where the layout did not tell."""
        if key and letter and key not in self._caps:
            name = pygame.key.name(letter, use_compat=False).removeprefix("Keypad ")
            if len(name) == 1 and name.isprintable():
                self._caps[key] = _as_printed(name)


def _as_printed(letter: str) -> str:
    if unicodedata.category(letter).startswith("M"):  # a Thai or Indic vowel needs a bearer
        return f"◌{letter}"
    # These have capitals in Unicode, but not on a keyboard.
    small = letter in "ßµς" or unicodedata.name(letter, "").startswith("GEORGIAN")
    return letter if small or len(letter.upper()) > 1 else letter.upper()
