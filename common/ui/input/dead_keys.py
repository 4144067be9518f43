"""The accent on a dead key. SDL tells it on Windows and macOS, but on Linux only X11 does."""

from common.ui.input import x11

_ACCENTS = dict(enumerate("`´^~¯˘˙¨˚˝ˇ¸˛", start=0xFE50))
"""By X11's key symbol."""
_ROWS = {
    10: (*range(30, 40), 45, 46),
    24: (20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48),
    38: (4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 53),
    51: (49, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56),
    94: (100,),
}
"""Scancodes, from this X11 key code on."""


def accents() -> dict[int, str]:
    """By scancode, in the layout that is in use."""
    with x11.keyboard() as keyboard:
        if keyboard is None:
            return {}
        symbols = {
            key: keyboard.library.XkbKeycodeToKeysym(keyboard.display, code, keyboard.layout, 0)
            for first, keys in _ROWS.items()
            for code, key in enumerate(keys, first)
        }
    return {key: _ACCENTS[symbol] for key, symbol in symbols.items() if symbol in _ACCENTS}
