"""The laptop's own fonts, which are looked at only when a name needs one."""

import os
import sys
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pygame.freetype

from common.ui.text.scripts import EMOJI

PATIENCE = 0.2
"""Seconds, in all, for reading fonts whose names promise nothing. Some laptops have thousands."""

_CHINESE = ("notosanscjk", "msyh", "msjh", "pingfang", "hiraginosansgb", "stheiti", "wqy")
_JAPANESE = ("notosanscjk", "yugoth", "meiryo", "msgothic", "hiraginosans")
_USUAL = {
    EMOJI: ("coloremoji", "seguiemj", "emoji", "symbola"),
    "CJK": (*_CHINESE, *_JAPANESE),
    "HIRAGANA": _JAPANESE,
    "KATAKANA": _JAPANESE,
    "HANGUL": ("notosanscjk", "malgun", "applesdgothic", "nanum"),
    "THAI": ("leela", "thonburi", "loma"),
    "ARABIC": ("geeza",),
    "BENGALI": ("bangla",),
    "MYANMAR": ("mmrtext",),
    "TIBETAN": ("himalaya", "kailasa"),
    "ETHIOPIC": ("kefa",),
}
"""Parts of file names on Linux, Windows and macOS, the best first."""
_BROAD = ("nirmala", "leelaw", "segoeui", "seguisym", "ebrima", "gadugi", "kohinoor")
_LAST = ("arialuni", "droidsansfallback", "freesans", "freeserif")


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA") or home, "Microsoft", "Windows", "Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    personal = os.environ.get("XDG_DATA_HOME") or str(home / ".local/share")
    return [*(Path(folder, "fonts") for folder in (*shared, personal)), home / ".fonts"]


class FontFiles:
    def __init__(self) -> None:
        self._tried: set[str] = set()
        self._patience = PATIENCE
        self._installed = cache(_installed)
        self._ranked = cache(lambda script: _ranked(self._installed(), script))

    def having(self, characters: str, script: str) -> Iterator[str]:
        """The files that list all of these characters, the likeliest first."""
        likely, others = self._ranked(script)
        yield from (file for file in likely if self.lists(file, characters))
        for file in others:
            if file in self._tried or self._patience > 0:
                began = time.perf_counter()
                listed = self.lists(file, characters)
                if file not in self._tried:
                    self._tried.add(file)
                    self._patience -= time.perf_counter() - began
                if listed:
                    yield file

    def lists(self, file: str, characters: str) -> bool:
        """A font of pictures in fixed sizes always passes: only drawing with it will tell."""
        pygame.freetype.init()
        try:
            font = pygame.freetype.Font(file, 20)
            return not font.scalable or all(font.get_metrics(characters))
        except (pygame.error, OSError, ValueError):
            return False


def _installed() -> list[tuple[str, str]]:
    """Each file's plain name and its path: upright, bold and sans serif first, like our own."""
    found = [
        (name.lower().replace(" ", ""), os.path.join(folder, name))
        for top in folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and "lastresort" not in name.lower()
    ]

    def oddness(file: tuple[str, str]) -> tuple[bool, bool, int, str]:
        name = file[0]
        odd = any(word in name for word in ("italic", "oblique", "serif", "mono"))
        return odd, "bold" not in name and "bd." not in name, len(name), name

    return sorted(found, key=oddness)


def _ranked(installed: list[tuple[str, str]], script: str) -> tuple[list[str], list[str]]:
    hints = (script.lower(), *_USUAL.get(script, ())) if script != EMOJI else _USUAL[EMOJI]
    likely = {
        path: None
        for hint in (*hints, *_BROAD, *_LAST)
        for name, path in installed
        if hint and hint in name
    }
    return list(likely), [path for _, path in installed if path not in likely]
