"""The app's icon, in each system's format."""

import io
import struct

import pygame

from common.ui.paint import art
from common.ui.paint.pixels import rasterise


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(rasterise(art.load("app"), (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    sides = 16, 32, 48, 256
    pictures = [png(side) for side in sides]
    index, offset = struct.pack("<3H", 0, 1, len(sides)), 6 + 16 * len(sides)
    for side, picture in zip(sides, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    kinds = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in kinds.items()))


def wizard_picture() -> bytes:
    """The strip beside the Windows setup program's first and last pages, at twice its size."""
    strip, file = pygame.Surface((328, 628), depth=24), io.BytesIO()
    strip.fill("#cfe6ae")
    strip.blit(rasterise(art.load("app"), (256, 256)), (36, 90))
    pygame.image.save(strip, file, "bmp")
    return file.getvalue()
