"""Keeps the pixels of sprites for one window size, and poses them."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from common.ui.paint.art import Art
from common.ui.paint.canvas import Backdrop, Line, Sprite, Veil, scale_for
from common.ui.paint.disk_cache import from_disk
from common.ui.paint.pixels import cropped, pixels_of
from common.ui.paint.worker import WORKER

SCREENFULS_KEPT = 12
SCREENFULS_AT_REST = 3
"""What is on screen or prefetched is kept even beyond this."""
VEIL_BAND = 32
"""Rows of pixels. A screenful of one colour would take longer to make than a frame lasts."""

Make = Callable[[], pygame.Surface]


class Key(NamedTuple):
    """What an image is kept under."""

    source: object
    width: float
    solid: float
    mirrored: bool = False
    angle: float = 0


class PictureCache:
    def __init__(self, pixels: tuple[int, int], cropping: bool = False) -> None:
        """With `cropping` an image has no blank margins, under which all would be repainted,
        and a veil is one band, to be repeated down the window."""
        self.pixels, self._cropping = pixels, cropping
        self.scale = scale_for(pixels)
        self._kept: OrderedDict[Key, pygame.Surface] = OrderedDict()
        self._used = 0
        self._ordered: dict[Key, tuple[Future[pygame.Surface], Make]] = {}

    def image(self, sprite: Sprite) -> pygame.Surface:
        """What is mirrored or turned by a whole angle is kept so. The rest is done anew."""
        if sprite.angle % 1 == 0:
            return self._posed(self._keep(_key(sprite), partial(self._make, sprite)), sprite)
        upright = self._upright(sprite)
        return self._posed(_turned(upright, sprite.stretch[0] < 0, sprite.angle), sprite)

    def order(self, sprite: Sprite) -> None:
        """Have it ready for later. The SVG loader lets go of the GIL; fonts are not thread-safe."""
        key = _key(sprite)
        if key in self._kept or isinstance(sprite.source, Line):
            self._keep(key, partial(self._make, sprite))
        elif key not in self._ordered:
            self._submit(key, partial(self._afresh, sprite))

    def order_from_disk(self, sprite: Sprite, path: Path) -> None:
        key, make = _key(sprite), partial(self._afresh, sprite)
        self._submit(key, partial(from_disk, path, (key, self.pixels), make))

    def has(self, sprite: Sprite) -> bool:
        return _key(sprite) in self._kept

    def cancel(self) -> None:
        while self._ordered:
            _, (future, _) = self._ordered.popitem()
            future.cancel()

    def collect(self) -> int:
        """Take in what the worker has finished, and return how many pictures are still to come."""
        for key, (future, make) in list(self._ordered.items()):
            if future.done():
                self._keep(key, make)
        return len(self._ordered)

    def trim(self, wanted: Iterable[Sprite]) -> None:
        keys = set(map(_key, wanted))
        for key in [key for key in self._kept if key not in keys]:
            if isinstance(key.source, Backdrop | Veil) or self._holds_more_than(SCREENFULS_AT_REST):
                self._drop(key)

    def _posed(self, kept: pygame.Surface, sprite: Sprite) -> pygame.Surface:
        image, across, down = kept, abs(sprite.stretch[0]), sprite.stretch[1]
        if (across, down) != (1, 1):
            size = max(1, round(kept.width * across)), max(1, round(kept.height * down))
            image = pygame.transform.smoothscale(kept, size)
        if sprite.alpha < 1:
            image = kept.subsurface(kept.get_rect()) if image is kept else image
            image.set_alpha(round(255 * sprite.alpha))
        return image

    def _make(self, sprite: Sprite) -> pygame.Surface:
        if sprite.stretch[0] < 0 or sprite.angle:
            return self._at_rest(self._upright(sprite), sprite)
        return self._drawn(sprite)

    def _afresh(self, sprite: Sprite) -> pygame.Surface:
        """For the worker, which must not touch what is kept."""
        image = self._drawn(sprite)
        return image if sprite.angle % 1 else self._at_rest(image, sprite)

    def _drawn(self, sprite: Sprite) -> pygame.Surface:
        if self._cropping and isinstance(sprite.source, Veil):
            return pixels_of(sprite, (self.pixels[0], VEIL_BAND))
        return self._cropped(pixels_of(sprite, self.pixels), sprite)

    def _at_rest(self, upright: pygame.Surface, sprite: Sprite) -> pygame.Surface:
        image = _turned(upright, sprite.stretch[0] < 0, sprite.angle)
        return self._cropped(image, sprite) if sprite.angle else image

    def _cropped(self, image: pygame.Surface, sprite: Sprite) -> pygame.Surface:
        """What is solid of a sprite is measured from its edges, so those stay."""
        board = sprite.solid or sprite.corner
        drawing = isinstance(sprite.source, Art) and not board
        return cropped(image) if self._cropping and drawing else image

    def _upright(self, sprite: Sprite) -> pygame.Surface:
        key = Key(sprite.source, sprite.width, sprite.solid)
        return self._keep(key, partial(self._drawn, sprite))

    def _submit(self, key: Key, make: Make) -> None:
        self._ordered[key] = WORKER.submit(make), make

    def _keep(self, key: Key, make: Make) -> pygame.Surface:
        """What the worker has not begun is made here, rather than waited for."""
        future, make = self._ordered.pop(key, (None, make))
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        image = self._kept[key] = future.result() if future and not future.cancel() else make()
        self._used += image.width * image.height
        while self._holds_more_than(SCREENFULS_KEPT) and len(self._kept) > 1:
            self._drop(next(iter(self._kept)))
        return image

    def _holds_more_than(self, screenfuls: float) -> bool:
        return self._used > screenfuls * self.pixels[0] * self.pixels[1]

    def _drop(self, key: Key) -> None:
        image = self._kept.pop(key)
        self._used -= image.width * image.height


def _key(sprite: Sprite) -> Key:
    if sprite.angle % 1:
        return Key(sprite.source, sprite.width, sprite.solid)
    return Key(sprite.source, sprite.width, sprite.solid, sprite.stretch[0] < 0, sprite.angle)


def _turned(image: pygame.Surface, mirrored: bool, angle: float) -> pygame.Surface:
    image = pygame.transform.flip(image, True, False) if mirrored else image
    return pygame.transform.rotozoom(image, -angle, 1) if angle else image
