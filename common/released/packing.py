"""The run-length encoding of kept drawings, which saved under a millisecond a frame."""

import pygame

from common.ui.paint.picture_cache import PictureCache

SMOOTH_UP_TO, FINE, SMOOTHLY_TURNED_UP_TO, PIECE = 90_000, 1.5, 12_000, 10_500
PACKED_UP_TO = 700_000
PACKED_IN_A_HURRY = 1 / 24


def pack_one(self: PictureCache, window: pygame.Surface, hurried: bool = False) -> bool:
    """Returns False when nothing is left to pack. SDL encodes it when it is next painted."""
    most = PACKED_IN_A_HURRY * window.width * window.height if hurried else PACKED_UP_TO
    for image in self._kept.values():
        if image.width * image.height <= most and not image.get_flags() & pygame.RLEACCELOK:
            image.set_alpha(255, pygame.RLEACCEL)
            return True
    return False
