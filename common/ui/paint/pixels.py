"""Makes the pixels of one sprite. All but lettering can be done by the worker."""

import io
import time
from itertools import product

import pygame

from common.ui.paint.art import Art
from common.ui.paint.canvas import Backdrop, Line, Sprite, Veil, scale_for
from common.ui.text import fonts

VEIL = 150
STRIP = 150_000
"""Pixels that are converted at one go, for no other thread runs meanwhile."""
FOLD = 32
BLANK_KEPT = 2
"""Pixels round a cropped drawing, so that its edge stays soft when it is turned or stretched."""


def rasterise(art: Art, pixels: tuple[int, int], view: str = "") -> pygame.Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels[0]}" height="{pixels[1]}" '
        f'viewBox="{view or f"0 0 {art.width} {art.height}"}">{art.shapes}</svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), pixels)


def pixels_of(sprite: Sprite, window: tuple[int, int]) -> pygame.Surface:
    """Upright and unstretched, for a window of this size."""
    scale = scale_for(window)
    match sprite.source:
        case Art() as art:
            width = max(1, round(sprite.width * scale))
            size = width, max(1, round(width * art.height / art.width))
            if sprite.corner:
                return _from_corners(art, size, round(sprite.corner * scale) + 1)
            return _converted(rasterise(art, size), pygame.SRCALPHA)
        case Line(text, points, colour):
            return fonts.render(text, points * scale, colour)
        case Backdrop(art):
            # At the stage's own scale where it reaches, so that scenery and pieces line up.
            scale = max(scale, window[0] / art.width, window[1] / art.height)
            wide, high = window[0] / scale, window[1] / scale
            view = f"{(art.width - wide) / 2} {(art.height - high) / 2} {wide} {high}"
            return _converted(rasterise(art, window, view), 0)
        case Veil(colour):
            veil = pygame.Surface(window, pygame.SRCALPHA)
            veil.fill(colour if len(colour) > len("#rrggbb") else (*pygame.Color(colour).rgb, VEIL))
            return veil


def cropped(image: pygame.Surface) -> pygame.Surface:
    """Without its blank margins. Opposite sides lose as much, so that its middle stays put."""
    (width, height), most = image.size, pygame.BLEND_RGBA_MAX
    # Folded up first: pygame's own search is ten times as slow, and holds up the other thread.
    flat = pygame.Surface((width, FOLD), pygame.SRCALPHA)
    flat.fblits([(image, (0, -y)) for y in range(0, height, FOLD)], most)
    thin = pygame.Surface((FOLD, height), pygame.SRCALPHA)
    thin.fblits([(image, (-x, 0)) for x in range(0, width, FOLD)], most)
    across, down = flat.get_bounding_rect(), thin.get_bounding_rect()
    x = max(0, min(across.left, width - across.right) - BLANK_KEPT)
    y = max(0, min(down.top, height - down.bottom) - BLANK_KEPT)
    if not (across and (x or y)):
        return image
    return image.subsurface(x, y, width - 2 * x, height - 2 * y).copy()


def _converted(drawn: pygame.Surface, flags: int) -> pygame.Surface:
    """To the window's own order of colours, which is the only one that is blended quickly."""
    rows = max(1, STRIP // drawn.width)
    if drawn.height <= rows:
        return drawn.convert_alpha() if flags else drawn.convert()
    image = pygame.Surface(drawn.size, flags)
    drawn.set_alpha(None)  # copied, not blended
    for top in range(0, drawn.height, rows):
        image.blit(drawn, (0, top), (0, top, drawn.width, rows))
        time.sleep(0)
    return image


def _from_corners(art: Art, size: tuple[int, int], corner: int) -> pygame.Surface:
    """The SVG loader is slow over flat colour, so a board's middle is stretched from one pixel."""
    image, unit = pygame.Surface(size, pygame.SRCALPHA), art.width / size[0]
    across, down = (
        [(0, corner), (side - corner, corner)] if side > 3 * corner else [(0, side)]
        for side in size
    )
    for (x, w), (y, h) in product(across, down):
        part = rasterise(art, (w, h), f"{x * unit} {y * unit} {w * unit} {h * unit}")
        part.set_alpha(None)
        image.blit(part, (x, y))
    if len(across) > 1:
        for y, h in down:
            middle = image.subsurface(corner, y, size[0] - 2 * corner, h)
            pygame.transform.scale(image.subsurface(corner - 1, y, 1, h), middle.size, middle)
    if len(down) > 1:
        middle = image.subsurface(0, corner, size[0], size[1] - 2 * corner)
        pygame.transform.scale(image.subsurface(0, corner - 1, size[0], 1), middle.size, middle)
    return image
