"""What `common.ui.likeness` offered: a small copy of a picture, stretched band by band."""

import pygame

SIDE = 683
BAND = 2_500_000
"""Pixels that are filled at one go: a new window's memory is slow the first time it is touched."""


class Likeness:
    def __init__(self, picture: pygame.Surface) -> None:
        self._small = pygame.transform.scale(picture, picture.get_rect().fit(0, 0, SIDE, SIDE).size)

    def fill(self, window: pygame.Surface, band: int) -> bool:
        """Stretch it over one band of the window. Returns whether that was the last."""
        bands = -(-window.width * window.height // BAND)
        part, room = (_band(image, band, bands) for image in (self._small, window))
        pygame.transform.scale(part, room.size, room)
        return band == bands - 1


def _band(image: pygame.Surface, band: int, bands: int) -> pygame.Surface:
    top, bottom = (image.height * edge // bands for edge in (band, band + 1))
    return image.subsurface(0, top, image.width, bottom - top)
