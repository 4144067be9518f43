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
        self._forgotten = False

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._forgotten = True

    def paint(self, surface: pygame.Surface, sprites: list[Sprite]) -> bool:
        """Returns whether anything changed."""
        if self._forgotten:
            self._sprites, self._placed, self._forgotten = [], {}, False
        if sprites == self._sprites:
            return False
        old = self._placed
        if sprites[0] not in old:  # a new place: backstage works from the other end
            for sprite in sprites:
                self.raster.order(sprite)
        placed = {sprite: old.get(sprite) or self._place(sprite) for sprite in reversed(sprites)}
        new = dict(reversed(placed.items()))
        if len(new) < len(sprites) or len(old) < len(self._sprites):  # one lies on its twin
            changed = [surface.get_rect()]
        else:
            changed = [(old.get(s) or new[s])[1] for s in _changed(old, new)]

        layers = [new[sprite] for sprite in sprites]
        boxes = [box for _, box in layers]
        inset = -2 * self.raster.scale
        cores = [
            (i, boxes[i].inflate(inset * s.solid, inset * s.solid))
            for i, s in enumerate(sprites)
            if s.solid
        ]
        for patch in _merged(changed):
            surface.set_clip(patch)
            floor = max((depth for depth, core in cores if core.contains(patch)), default=0)
            surface.fblits([layers[i] for i in patch.collidelistall(boxes) if i >= floor])
        surface.set_clip(None)
        self._sprites, self._placed = sprites, new
        return True

    def snapshot(self) -> pygame.Surface | None:
        """The last frame, painted again."""
        if not self._sprites:
            return None
        picture = pygame.Surface(self.raster.pixels)
        picture.fblits([self._placed[sprite] for sprite in self._sprites])
        return picture

    def _place(self, sprite: Sprite) -> Placed:
        image = self.raster.image(sprite)
        x, y = (self.raster.scale * length for length in sprite.centre)
        corner = round(x - image.width / 2), round(y - image.height / 2)
        return image, image.get_rect(topleft=corner)


def _changed(old: dict[Sprite, Placed], new: dict[Sprite, Placed]) -> list[Sprite]:
    """Those that came, went, or now lie above one that they lay under."""
    depths = {sprite: depth for depth, sprite in enumerate(old)}
    changed, top = [], -1
    for sprite in new:
        if (depth := depths.pop(sprite, -1)) > top:
            top = depth
        else:
            changed.append(sprite)
    return [*changed, *depths]


def _merged(boxes: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for box in boxes:
        while (other := box.collidelist(patches)) >= 0:
            box = box.union(patches.pop(other))
        patches.append(box)
    return patches
