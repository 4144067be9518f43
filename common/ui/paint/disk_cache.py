"""The home screen's large drawings, kept as pixels from one start to the next."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import adler32, crc32

import pygame


def from_disk(path: Path, recipe: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
    """The file holds one picture. If that is of another recipe, or damaged, it is made anew."""
    label = crc32(repr((recipe, pygame.version.ver)).encode())
    with suppress(OSError, ValueError), path.open("rb") as old:
        kept, check, width, height, clear = map(int, old.readline(99).split())
        if kept == label and adler32(pixels := old.read()) == check:
            picture = pygame.image.frombuffer(pixels, (width, height), "BGRA")
            return picture.convert_alpha() if clear else picture.convert()
    picture = make()
    pixels, clear = pygame.image.tobytes(picture, "BGRA"), bool(picture.get_masks()[3])
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with (draft := path.with_suffix(".new")).open("wb") as file:
            file.write(b"%d %d %d %d %d\n" % (label, adler32(pixels), *picture.size, clear))
            file.write(pixels)
        os.replace(draft, path)
    return picture
