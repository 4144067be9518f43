"""Keys are known by position (SDL scancodes), and shown with what is printed on their caps."""

import pygame

ARROWS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
}
_ARROW_CAPS = dict(zip(ARROWS, "←→↑↓", strict=True))
_DIGIT_ROW = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)


class Caps:
    def __init__(self) -> None:
        self._caps: dict[int, str] = {}

    def __getitem__(self, key: int) -> str:
        if key in _ARROW_CAPS:
            return _ARROW_CAPS[key]
        if key in _DIGIT_ROW:  # AZERTY types & é " here, but the caps carry the digits too
            return "1234567890"[_DIGIT_ROW.index(key)]
        return self._caps.get(key, "?")

    def read_layout(self) -> None:
        # SDL only maps letters to positions, so try every Latin, Greek and Cyrillic one.
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        self._caps = {}
        for letter in (*range(0x21, 0x180), *range(0x3AC, 0x460), *range(0x40000054, 0x40000064)):
            self.learn(position_of[letter], letter)

    def learn(self, key: int, letter: int) -> None:
        """Note the letter that a key gives, where the layout did not tell."""
        if key and letter and key not in self._caps:
            name = pygame.key.name(letter, use_compat=False).removeprefix("Keypad ")
            if len(name) == 1 and name.isprintable():
                self._caps[key] = name.upper() if len(name.upper()) == 1 else name
