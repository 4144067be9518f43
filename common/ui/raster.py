"""Turns sprites into pixels for one window size, and remembers the results."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

import pygame

from common.ui import fonts
from common.ui.art import Art
from common.ui.backstage import Order
from common.ui.canvas import Backdrop, Line, Sprite, Veil, scale_for
from common.ui.stock import from_stock

VEIL = 150
SCREENFULS_KEPT = 7
SMOOTH_UP_TO = 90_000
"""Pixels."""


def rasterise(art: Art, pixels: tuple[int, int], view: str = "") -> pygame.Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels[0]}" height="{pixels[1]}" '
        f'viewBox="{view or f"0 0 {art.width} {art.height}"}">{art.shapes}</svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), pixels)


class Raster:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = scale_for(pixels)
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = SCREENFULS_KEPT * pixels[0] * pixels[1]
        self._ordered: dict[Hashable, Order] = {}

    def image(self, sprite: Sprite) -> pygame.Surface:
        """What is mirrored or turned by a whole angle is kept so. The rest is done anew."""
        plain, mirrored = self._plain(sprite), sprite.stretch[0] < 0
        turn = partial(_turned, plain, mirrored, sprite.angle)
        if (mirrored or sprite.angle) and sprite.angle % 1 == 0:
            image = self._keep((sprite.source, sprite.width, mirrored, sprite.angle), turn)
        else:
            image = turn()
        return _posed(image, sprite)

    def order(self, sprite: Sprite) -> None:
        """Have it ready for later. The SVG loader lets go of the GIL; fonts are not thread-safe."""
        key = sprite.source, sprite.width
        if key in self._kept or isinstance(sprite.source, Line):
            self._plain(sprite)
        elif key not in self._ordered:
            self._ordered[key] = Order(partial(self._make, sprite))

    def order_from_stock(self, sprite: Sprite, path: Path) -> None:
        key = sprite.source, sprite.width
        self._ordered[key] = Order(
            partial(from_stock, path, (key, self.pixels), partial(self._make, sprite))
        )

    def has(self, sprite: Sprite) -> bool:
        return (sprite.source, sprite.width) in self._kept

    def cancel(self) -> None:
        for order in self._ordered.values():
            order.cancelled = True

    def collect(self) -> int:
        """Take in what is finished backstage, and return how many orders are left."""
        for key in [key for key, order in self._ordered.items() if order.done]:
            self._keep(key, self._ordered.pop(key).result)
        return len(self._ordered)

    def _plain(self, sprite: Sprite) -> pygame.Surface:
        key = sprite.source, sprite.width
        if order := self._ordered.pop(key, None):
            return self._keep(key, order.result)
        return self._keep(key, lambda: self._make(sprite))

    def _keep(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        image = self._kept[key] = make()
        self._room -= image.width * image.height
        while self._room < 0 and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height
        return image

    def _make(self, sprite: Sprite) -> pygame.Surface:
        match sprite.source:
            case Art() as art:
                width = max(1, round(sprite.width * self.scale))
                height = max(1, round(width * art.height / art.width))
                return rasterise(art, (width, height)).convert_alpha()
            case Line(text, size, colour):
                return fonts.render(text, size * self.scale, colour)
            case Backdrop(art):
                # At the stage's own scale where it reaches, so that scenery and pieces line up.
                scale = max(self.scale, self.pixels[0] / art.width, self.pixels[1] / art.height)
                wide, high = self.pixels[0] / scale, self.pixels[1] / scale
                view = f"{(art.width - wide) / 2} {(art.height - high) / 2} {wide} {high}"
                return rasterise(art, self.pixels, view).convert()
            case Veil(colour):
                veil = pygame.Surface(self.pixels, pygame.SRCALPHA)
                veil.fill(
                    colour if len(colour) > len("#rrggbb") else (*pygame.Color(colour).rgb, VEIL)
                )
                return veil


def _turned(image: pygame.Surface, mirrored: bool, angle: float) -> pygame.Surface:
    image = pygame.transform.flip(image, True, False) if mirrored else image
    return pygame.transform.rotozoom(image, -angle, 1) if angle else image


def _posed(kept: pygame.Surface, sprite: Sprite) -> pygame.Surface:
    image, across, down = kept, abs(sprite.stretch[0]), sprite.stretch[1]
    if (across, down) != (1, 1):
        size = max(1, round(image.width * across)), max(1, round(image.height * down))
        large = size[0] * size[1] > SMOOTH_UP_TO  # those are only stretched while they move
        image = (pygame.transform.scale if large else pygame.transform.smoothscale)(image, size)
    if sprite.alpha < 1:
        image = image.subsurface(image.get_rect()) if image is kept else image
        image.set_alpha(round(255 * sprite.alpha))
    return image
