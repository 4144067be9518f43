"""Keeps the pixels of sprites for one window size, and poses them."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from common.ui.backstage import Order
from common.ui.canvas import Backdrop, Line, Sprite, Veil, scale_for
from common.ui.pixels import VEIL as VEIL
from common.ui.pixels import pixels_of
from common.ui.pixels import rasterise as rasterise
from common.ui.stock import from_stock

SCREENFULS_KEPT = 12
SCREENFULS_AT_REST = 3
"""What is on screen or rehearsed is kept even beyond this."""
SMOOTH_UP_TO = 90_000
SMOOTHLY_TURNED_UP_TO = 12_000
"""Pixels. Larger drawings are posed roughly for as long as they move."""
FINE = 1.5
"""From this many pixels to a point, rough turning does not show."""
PACKED_UP_TO = 700_000
"""Pixels. Packing a larger drawing would cost a frame."""


class Key(NamedTuple):
    """What an image is kept under."""

    source: object
    width: float
    solid: float
    mirrored: bool = False
    angle: float = 0


class Raster:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = scale_for(pixels)
        self._kept: OrderedDict[Key, pygame.Surface] = OrderedDict()
        self._used = 0
        self._ordered: dict[Key, Order] = {}
        self._to_pack: dict[Key, pygame.Surface] = {}
        self._posing: WeakKeyDictionary[pygame.Surface, Key] = WeakKeyDictionary()
        """The posed images that are on screen, each with the one that it was made from."""

    def image(self, sprite: Sprite) -> pygame.Surface:
        """What is mirrored or turned by a whole angle is kept so. The rest is done anew."""
        key, mirrored, angle = _key(sprite), sprite.stretch[0] < 0, sprite.angle
        stretched = (abs(sprite.stretch[0]), sprite.stretch[1]) != (1, 1)
        if angle % 1 == 0 and (self._is_made(key) or not (angle and stretched)):
            image = self._keep(key, partial(self._make, sprite))
            if stretched or sprite.alpha < 1:
                image = _posed(self._unpacked(key), sprite)
                self._posing[image] = key
            return image
        upright = self._upright(sprite)
        if angle % 1 == 0 and key not in self._ordered:  # it is about to come to rest so
            self._ordered[key] = Order(partial(_turned, upright.copy(), mirrored, angle))
        rough = self.scale >= FINE and upright.width * upright.height > SMOOTHLY_TURNED_UP_TO
        image = _posed(_turned(upright, mirrored, angle, rough), sprite)
        self._posing[image] = key._replace(mirrored=False, angle=0)
        return image

    def order(self, sprite: Sprite) -> None:
        """Have it ready for later. The SVG loader lets go of the GIL; fonts are not thread-safe."""
        key = _key(sprite)
        if key in self._kept or isinstance(sprite.source, Line):
            self._keep(key, partial(self._make, sprite))
        elif key not in self._ordered:
            self._ordered[key] = Order(partial(_afresh, sprite, self.pixels))

    def order_from_stock(self, sprite: Sprite, path: Path) -> None:
        key, make = _key(sprite), partial(_afresh, sprite, self.pixels)
        self._ordered[key] = Order(partial(from_stock, path, (key, self.pixels), make))

    def has(self, sprite: Sprite) -> bool:
        return _key(sprite) in self._kept

    def cancel(self) -> None:
        for order in self._ordered.values():
            order.cancelled = True

    def collect(self) -> int:
        """Take in what is finished backstage, and return how many orders are left."""
        for key in [key for key, order in self._ordered.items() if order.done]:
            self._keep(key, self._ordered[key].result)
        return len(self._ordered)

    def pack_one(self, window: pygame.Surface) -> bool:
        """Run-length encoded, a drawing takes less room, and is painted several times as quickly.

        SDL encodes it when it is next painted, and anew for any other surface. Returns False when
        nothing is left to pack.
        """
        posing = set(self._posing.values()) if self._to_pack else ()  # a faded one shares pixels
        if not (key := next((key for key in reversed(self._to_pack) if key not in posing), None)):
            return False
        image = self._to_pack.pop(key)
        image.set_alpha(255, pygame.RLEACCEL)
        pixel = window.get_at((0, 0))
        window.blit(image, (0, 0), (0, 0, 1, 1))
        window.set_at((0, 0), pixel)
        return True

    def trim(self, wanted: Iterable[Sprite]) -> None:
        keys = set(map(_key, wanted))
        for key in [key for key in self._kept if key not in keys]:
            if isinstance(key.source, Backdrop | Veil) or self._holds_more_than(SCREENFULS_AT_REST):
                self._drop(key)

    def _is_made(self, key: Key) -> bool:
        return key in self._kept or (key in self._ordered and self._ordered[key].done)

    def _make(self, sprite: Sprite) -> pygame.Surface:
        mirrored = sprite.stretch[0] < 0
        if mirrored or sprite.angle:
            return _turned(self._upright(sprite), mirrored, sprite.angle)
        return pixels_of(sprite, self.pixels)

    def _upright(self, sprite: Sprite) -> pygame.Surface:
        key = Key(sprite.source, sprite.width, sprite.solid)
        self._keep(key, partial(pixels_of, sprite, self.pixels))
        return self._unpacked(key)

    def _unpacked(self, key: Key) -> pygame.Surface:
        """Or else SDL would decode it for each pose."""
        image = self._kept[key]
        if image.get_flags() & pygame.RLEACCELOK:
            image.set_alpha(255)
            self._to_pack[key] = image
        return image

    def _keep(self, key: Key, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        order = self._ordered.pop(key, None)
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        image = self._kept[key] = order.result() if order else make()
        self._used += image.width * image.height
        small = image.width * image.height <= PACKED_UP_TO and image.size != self.pixels
        if small and not key.solid:  # those are painted in pieces, which packing slows
            self._to_pack[key] = image
        while self._holds_more_than(SCREENFULS_KEPT) and len(self._kept) > 1:
            self._drop(next(iter(self._kept)))
        return image

    def _holds_more_than(self, screenfuls: float) -> bool:
        return self._used > screenfuls * self.pixels[0] * self.pixels[1]

    def _drop(self, key: Key) -> None:
        image = self._kept.pop(key)
        self._to_pack.pop(key, None)
        self._used -= image.width * image.height


def _key(sprite: Sprite) -> Key:
    if sprite.angle % 1:
        return Key(sprite.source, sprite.width, sprite.solid)
    return Key(sprite.source, sprite.width, sprite.solid, sprite.stretch[0] < 0, sprite.angle)


def _afresh(sprite: Sprite, window: tuple[int, int]) -> pygame.Surface:
    """Backstage reads no kept image: packing takes its pixels away."""
    image = pixels_of(sprite, window)
    return image if sprite.angle % 1 else _turned(image, sprite.stretch[0] < 0, sprite.angle)


def _turned(
    image: pygame.Surface, mirrored: bool, angle: float, rough: bool = False
) -> pygame.Surface:
    image = pygame.transform.flip(image, True, False) if mirrored else image
    if rough:
        return pygame.transform.rotate(image, -angle)
    return pygame.transform.rotozoom(image, -angle, 1) if angle else image


def _posed(kept: pygame.Surface, sprite: Sprite) -> pygame.Surface:
    image, across, down = kept, abs(sprite.stretch[0]), sprite.stretch[1]
    if (across, down) != (1, 1):
        size = max(1, round(image.width * across)), max(1, round(image.height * down))
        large = size[0] * size[1] > SMOOTH_UP_TO
        image = (pygame.transform.scale if large else pygame.transform.smoothscale)(image, size)
    if sprite.alpha < 1:
        image = image.subsurface(image.get_rect()) if image is kept else image
        image.set_alpha(round(255 * sprite.alpha))
    return image
