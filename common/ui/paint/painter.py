"""Paints frames, touching only the pixels that differ from the frame before."""

from itertools import takewhile
from operator import eq

import pygame

from common.ui.paint.canvas import Sprite, Veil
from common.ui.paint.picture_cache import PictureCache

Placed = tuple[pygame.Surface, pygame.Rect]

WASTE = 1.4
"""Two patches are painted as one if that takes no more than this many times their pixels."""
WORTH_CUTTING = 40_000
"""Pixels. A patch is cut up only if that saves painting this many."""


class Painter:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.cache = PictureCache(pixels, cropping=True)
        self.sprites: list[Sprite] = []
        """The last frame."""
        self.patches: list[pygame.Rect] = []
        """Where the last frame differs from the one before."""
        self._layers: list[Placed] = []

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self.sprites, self._layers = [], []

    def paint(self, surface: pygame.Surface, sprites: list[Sprite]) -> bool:
        """Returns whether anything changed."""
        if sprites == self.sprites:
            return False
        new_place = sprites[:1] != self.sprites[:1]
        if new_place:  # the worker goes up while this goes down
            for sprite in sprites:
                self.cache.order(sprite)
        layers, changed = self._lay_out(sprites)
        self.sprites, self._layers = sprites, layers
        whole = surface.get_rect()
        self.patches = [whole] if new_place else _merged([box.clip(whole) for box in changed])

        boxes = [box for _, box in layers]
        for patch in self.patches:
            self._paint_patch(surface, patch, patch.collidelistall(boxes))
        surface.set_clip(None)
        return True

    def _lay_out(self, sprites: list[Sprite]) -> tuple[list[Placed], list[pygame.Rect]]:
        """Changed are those that came, went, or now lie above one that they lay under."""
        alike = sum(takewhile(bool, map(eq, sprites, self.sprites)))  # from the ground up
        sprites, old, placed = sprites[alike:], self.sprites[alike:], self._layers[alike:]
        depths = dict(zip(old, range(len(old)), strict=True))
        layers: list[Placed] = []
        changed: list[pygame.Rect] = []
        covers: list[pygame.Rect] = []  # what changes under these is not seen
        under = len(old)  # the old sprites from here up are accounted for
        for sprite in reversed(sprites):
            depth = under - 1 if under and old[under - 1] == sprite else depths.get(sprite)
            layers.append(self._place(sprite) if depth is None else placed[depth])
            if depth is None or depth >= under:
                changed += _seen(layers[-1:], covers)
                continue
            if depth + 1 < under:
                changed += _seen(placed[depth + 1 : under], covers)
            under = depth
            if sprite.solid and _area(layers[-1][1]) > WORTH_CUTTING:
                covers.append(self._core(sprite, layers[-1][1]))
        return self._layers[:alike] + layers[::-1], changed + _seen(placed[:under], covers)

    def _core(self, sprite: Sprite, box: pygame.Rect) -> pygame.Rect:
        """The part of a solid sprite that hides all under it."""
        inset = -2 * sprite.solid * self.cache.scale
        return box.inflate(inset, inset)

    def _place(self, sprite: Sprite) -> Placed:
        image = self.cache.image(sprite)
        if isinstance(sprite.source, Veil):
            return image, pygame.Rect((0, 0), self.cache.pixels)
        x, y = (self.cache.scale * length for length in sprite.centre)
        corner = round(x - image.width / 2), round(y - image.height / 2)
        return image, image.get_rect(topleft=corner)

    def _paint_patch(self, surface: pygame.Surface, patch: pygame.Rect, depths: list[int]) -> None:
        """What a solid sprite hides is cut out: a pluck at 4K takes 6 ms, not 13."""
        layers = [self._layers[depth] for depth in depths]
        for index in reversed(range(len(depths)) if _area(patch) > WORTH_CUTTING else ()):
            if not (sprite := self.sprites[depths[index]]).solid:
                continue
            if _area(core := self._core(sprite, layers[index][1]).clip(patch)) > WORTH_CUTTING:
                surface.set_clip(core)
                if sprite.flat:
                    surface.fill(sprite.flat, core)
                surface.fblits(_repeated(layers[index + bool(sprite.flat) :]))
                boxes = [box for _, box in layers]
                for rest in _without(patch, core):
                    self._paint_patch(
                        surface, rest, [depths[i] for i in rest.collidelistall(boxes)]
                    )
                return
        surface.set_clip(patch)
        surface.fblits(_repeated(layers))


def _repeated(layers: list[Placed]) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """A veil's band goes all down its box. Any other image fills its box at one go."""
    return [
        (image, (x, y))
        for image, (x, top, _, h) in layers
        for y in range(top, top + h, image.height)
    ]


def _area(box: pygame.Rect) -> int:
    return box.w * box.h


def _without(whole: pygame.Rect, part: pygame.Rect) -> list[pygame.Rect]:
    sides = (
        pygame.Rect(whole.left, whole.top, whole.w, part.top - whole.top),
        pygame.Rect(whole.left, part.bottom, whole.w, whole.bottom - part.bottom),
        pygame.Rect(whole.left, part.top, part.left - whole.left, part.h),
        pygame.Rect(part.right, part.top, whole.right - part.right, part.h),
    )
    return [side for side in sides if side]


def _seen(layers: list[Placed], covers: list[pygame.Rect]) -> list[pygame.Rect]:
    """A box is trimmed, but not cut in pieces: many small patches are slower than one."""
    boxes = []
    for _, box in layers:
        index = box.collidelist(covers)
        rest = [box] if index < 0 else _without(box, box.clip(covers[index]))
        boxes += rest if len(rest) < 2 else [box]
    return boxes


def _merged(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Patches may still overlap a little: each is painted from the ground up."""
    patches: list[pygame.Rect] = []
    needs: list[int] = []  # how many of each one's pixels have changed
    waiting = sorted(filter(None, boxes), key=_area)
    while waiting:
        box = waiting.pop()
        touched = box.collidelistall(patches)
        for index in touched:
            need = needs[index] + _area(box) - _area(box.clip(patches[index]))
            if _area(both := box.union(patches[index])) <= WASTE * need:
                patches[index], needs[index] = both, need
                break
        else:
            shared = max((box.clip(patches[index]) for index in touched), key=_area, default=None)
            if shared and _area(shared) > WORTH_CUTTING:
                waiting += _without(box, shared)
            else:
                patches.append(box)
                needs.append(_area(box))
    if patches and _area(whole := patches[0].unionall(patches)) < sum(map(_area, patches)):
        return [whole]
    return patches
