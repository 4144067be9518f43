"""Sets a line that one font cannot: in runs, each with its own font, script and direction."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from common.ui.text.font_files import FontFiles
from common.ui.text.scripts import EMOJI, TAGS, clusters, right_to_left, script_of, unseen

_IN_A_NAME = " -'’.־"
_NO_LETTER = "\U0010ffff"
_PICTURE_HEIGHT = 1.15
"""In ems, for a font of pictures that come in one size."""


class Run(NamedTuple):
    text: str
    file: str
    script: str
    backwards: bool


class Typesetter:
    def __init__(self, first: str, writes: Callable[[str], bool], second: str, size: int) -> None:
        """Two font files go before the laptop's. `writes` tells what the first can write."""
        self._first, self._writes, self._second, self._size = first, writes, second, size
        self._files = FontFiles()
        self._file_for = lru_cache(1024)(self._find)
        self.runs = lru_cache(512)(self._runs)

    def ems(self, text: str) -> float:
        return sum(_width(run, self._size) for run in self.runs(text)) / self._size

    def render(self, text: str, size: int, colour: str) -> pygame.Surface:
        """On the first font's baseline, with as much added above its line as below."""
        pieces = [_piece(run, size, colour) for run in self.runs(text) if _width(run, size)]
        line = _font(self._first, size)
        above, below = line.get_ascent(), line.get_height() - line.get_ascent()
        extra = max([0, *(max(up - above, piece.height - up - below) for piece, up in pieces)])
        wide = sum(piece.width for piece, _ in pieces)
        surface = pygame.Surface((wide, above + below + 2 * extra), pygame.SRCALPHA)
        surface.fill((*pygame.Color(colour).rgb, 0))  # scaling blends the edges with this
        x = 0
        for piece, up in pieces:
            surface.blit(piece, (x, extra + above - up))
            x += piece.width
        return surface

    def _runs(self, text: str) -> tuple[Run, ...]:
        """From left to right, without what no font has."""
        letters: list[Run] = []
        for (script, _), group in groupby(clusters(text), lambda c: (script_of(c), c == " ")):
            word = list(group)
            # One font for a whole word, or its letters would not join.
            whole = self._file_for("".join(word), script) if script not in ("", EMOJI) else None
            before = len(letters)
            for cluster in word:
                if file := whole or self._file_for(cluster, script):
                    letters.append(Run(cluster, file, script, right_to_left(cluster)))
            if len(letters) == before and letters and letters[-1].text == " ":
                letters.pop()
        runs: list[Run] = []
        for backwards, stretch in _stretches(letters):
            joined = [
                Run("".join(letter.text for letter in run), *kind, backwards)
                for kind, run in groupby(stretch, lambda letter: (letter.file, letter.script))
            ]
            runs += joined[::-1] if backwards else joined
        return tuple(runs)

    def _find(self, text: str, script: str) -> str | None:
        if not (seen := "".join(c for c in text if not unseen(c))):
            return None
        if script != EMOJI and self._writes(text):
            return self._first
        return next((file for file in self._offers(seen, script) if _draws(file, seen)), None)

    def _offers(self, text: str, script: str) -> Iterator[str]:
        second = [self._second] if self._files.lists(self._second, text) else []
        if script != EMOJI:  # the laptop's are in colour
            yield from second
        yield from self._files.having(text, script)
        yield from second


def _stretches(letters: list[Run]) -> list[tuple[bool, list[Run]]]:
    """The stretches of one direction, from left to right.

    Sentences run from the left, and a name in one must not pull the comma, the score or the next
    name into its own direction, as Unicode's algorithm would. A name by itself runs its own way.
    """
    ways = [letter.backwards for letter in letters]
    alone = any(ways) and all(each.backwards or each.script in ("", EMOJI) for each in letters)
    last = None
    for index, letter in enumerate(letters):
        if alone:
            ways[index] = not letter.text[0].isdigit()
        elif letter.backwards:
            if last is not None:
                ways[last:index] = [True] * (index - last)
            last = index
        elif letter.text not in _IN_A_NAME:
            last = None
    stretches = [
        (way, [letter for _, letter in stretch])
        for way, stretch in groupby(zip(ways, letters, strict=True), lambda pair: pair[0])
    ]
    return stretches[::-1] if alone else stretches


@lru_cache(24)
def _font(file: str, size: int, script: str = "", backwards: bool = False) -> pygame.Font:
    font = pygame.Font(file, size)
    if script in TAGS:
        font.set_script(TAGS[script])
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _draws(file: str, text: str) -> bool:
    """A font may list a letter and still give a box or nothing, or not open at all."""
    try:
        font = _font(file, 40)
        box = font.metrics(_NO_LETTER)
        drawn = font.render(text, True, "black")
        if any([glyph] == box for glyph in font.metrics(text)) and any(box[0] or ()):
            boxed = pygame.image.tobytes(font.render(_NO_LETTER, True, "black"), "RGBA")
            if any(
                pygame.image.tobytes(font.render(c, True, "black"), "RGBA") == boxed for c in text
            ):
                return False
    except (pygame.error, OSError, ValueError):
        return False
    return bool(drawn.get_bounding_rect())


@lru_cache(64)
def _scale(file: str, size: int) -> float:
    height = _font(file, size).get_height()
    return _PICTURE_HEIGHT * size / height if height == _font(file, 40).get_height() else 1


def _width(run: Run, size: int) -> float:
    font = _font(run.file, size, run.script, run.backwards)
    return font.size(run.text)[0] * _scale(run.file, size)


def _piece(run: Run, size: int, colour: str) -> tuple[pygame.Surface, int]:
    """The picture, and how much of it lies above the baseline."""
    font, scale = _font(run.file, size, run.script, run.backwards), _scale(run.file, size)
    picture = font.render(run.text, True, colour)
    if scale != 1:
        picture = pygame.transform.smoothscale_by(picture, scale)
    return picture, round(font.get_ascent() * scale)
