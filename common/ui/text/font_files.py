"""The laptop's own fonts, which are looked at only when a name needs one."""

import os
import struct
import sys
import time
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import BinaryIO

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

Spans = tuple[Sequence[int], Sequence[int]]
"""The first and the last code points of each stretch that a font has."""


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
        self._spans: dict[str, Spans] = {}
        self._patience = PATIENCE
        self._installed = cache(_installed)
        self._ranked = cache(lambda script: _ranked(self._installed(), script))

    def having(self, characters: str, script: str) -> Iterator[str]:
        """The files that list all of these characters, the likeliest first."""
        likely, others = self._ranked(script)
        yield from (file for file in likely if self.lists(file, characters))
        for file in others:
            if file not in self._spans and self._patience > 0:
                began = time.perf_counter()
                self._spans[file] = _read(file)
                self._patience -= time.perf_counter() - began
            if file in self._spans and self.lists(file, characters):
                yield file

    def lists(self, file: str, characters: str) -> bool:
        if file not in self._spans:
            self._spans[file] = _read(file)
        firsts, lasts = self._spans[file]
        return all(
            (span := bisect_left(lasts, code)) < len(lasts) and firsts[span] <= code
            for code in map(ord, characters)
        )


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


def _read(path: str) -> Spans:
    """From the font's `cmap` table: far quicker than opening it as a font."""
    try:
        with open(path, "rb") as file:
            firsts, lasts = _cmap(file)
    except (OSError, struct.error, KeyError, ValueError):
        return (), ()
    return (firsts, lasts) if len(firsts) == len(lasts) else ((), ())


def _cmap(file: BinaryIO) -> Spans:
    def at(offset: int, layout: str) -> tuple[int, ...]:
        file.seek(offset)
        return struct.unpack(layout, file.read(struct.calcsize(layout)))

    def numbers(offset: int, kind: str, count: int) -> "array[int]":
        file.seek(offset)
        found = array(kind, file.read(min(count, 1 << 20) * array(kind).itemsize))
        if sys.byteorder == "little":
            found.byteswap()
        return found

    start = at(12, ">I")[0] if file.read(4) == b"ttcf" else 0  # pygame opens a collection's first
    tables = numbers(start + 12, "I", 4 * at(start + 4, ">H")[0])
    cmap = dict(zip(tables[::4], tables[2::4], strict=True))[int.from_bytes(b"cmap")]
    maps = [at(cmap + 4 + 8 * i, ">HHI") for i in range(at(cmap + 2, ">H")[0])]
    formats = {
        at(cmap + offset, ">H")[0]: cmap + offset
        for platform, encoding, offset in maps
        if platform == 0 or (platform, encoding) in ((3, 1), (3, 10))  # those for Unicode
    }
    if 12 in formats:
        groups = numbers(formats[12] + 16, "I", 3 * at(formats[12] + 12, ">I")[0])
        return groups[::3], groups[1::3]
    count = at(formats[4] + 6, ">H")[0] // 2
    return numbers(formats[4] + 16 + 2 * count, "H", count), numbers(formats[4] + 14, "H", count)
