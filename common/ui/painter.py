"""Paints frames, touching only the pixels that differ from the frame before."""

import pygame

from common.ui.canvas import Sprite
from common.ui.raster import Raster

Placed = tuple[pygame.Surface, pygame.Rect]


class Painter:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.raster = Raster(pixels)
        self._sprites: list[Sprite] = []
        self._placed: dict[Sprite, Placed] = {}

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._sprites, self._placed = [], {}

    def paint(self, surface: pygame.Surface, sprites: list[Sprite]) -> bool:
        """Returns whether anything changed."""
        if sprites == self._sprites:
            return False
        old = self._placed
        new = {sprite: old.get(sprite) or self._place(sprite) for sprite in sprites}
        if [s for s in self._sprites if s in new] == [s for s in sprites if s in old]:
            changed = [(old.get(s) or new[s])[1] for s in old.keys() ^ new.keys()]
        else:  # the same things in another order
            changed = [surface.get_rect()]

        layers = [new[sprite] for sprite in sprites]
        boxes = [box for _, box in layers]
        for patch in _merged(changed):
            surface.set_clip(patch)
            surface.fblits([layers[i] for i in patch.collidelistall(boxes)])
        surface.set_clip(None)
        self._sprites, self._placed = sprites, new
        return True

    def _place(self, sprite: Sprite) -> Placed:
        image = self.raster.image(sprite)
        x, y = (self.raster.scale * length for length in sprite.centre)
        corner = round(x - image.width / 2), round(y - image.height / 2)
        return image, image.get_rect(topleft=corner)


def _merged(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for box in boxes:
        while (other := box.collidelist(patches)) >= 0:
            box = box.union(patches.pop(other))
        patches.append(box)
    return patches
