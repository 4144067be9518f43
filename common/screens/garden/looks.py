"""A keepsake's drawing, with its hat on or lying down."""

import re
from functools import lru_cache

from common.family.keepsakes import KINDS
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.palette import INK

SIDE, HEADROOM, HAT = 120, 40, 52
EYE = re.compile(r'<path d="M([-.\d]+ [-.\d]+)a[^>]*/>\s*<circle [^>]*fill="#fff" stroke="none"/>')
"""As all the animals have them: a pupil, and then its glint."""
SHUT = rf'<path d="M\1q4.5 7 9 0" fill="none" stroke="{INK}" stroke-width="3"/>'


@lru_cache(128)
def look(name: str, hat: str, lying: bool) -> Art:
    """With a hat it is taller by as much below as above, so that it keeps its centre."""
    drawing = art.load(f"keepsake/{name}")
    if lying:
        shapes = EYE.sub(SHUT, drawing.shapes)
        drawing = drawing._replace(shapes=f'<g transform="matrix(1 0 0 .72 0 33)">{shapes}</g>')
    if not hat:
        return drawing
    x, y = ((0.5 + share) * SIDE for share in KINDS[name].top)
    y = y * 0.72 + 33 if lying else y
    body, worn = (drawing, SIDE / 2, SIDE / 2 + HEADROOM, SIDE), f"hat/{hat}"
    return art.collage(SIDE, SIDE + 2 * HEADROOM, body, (worn, min(x, 94), HEADROOM + y - 12, HAT))
