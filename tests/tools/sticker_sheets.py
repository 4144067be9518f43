"""Makes each language's sheet of key stickers: python -m tests.tools.sticker_sheets

Lengths are in millimetres, from the top left of an A4 page.
"""

from datetime import UTC, datetime
from math import cos, sin, tau
from zlib import crc32

from common.about import ASSETS
from common.language import LANGUAGES, Words
from common.ui.palette import INK, LETTERING, PAINT
from hamster.rules import COLOURS

STICKER, PITCH = 14, 19
"""A laptop's key caps are about 15 mm wide, on a pitch of 19."""
LINES = {"hamster.stickers": (25, 8), "stickers.print": (37, 4), "stickers.stick": (44, 4)}
LINES["stickers.ruler"] = 265, 4
"""Each caption's baseline and height."""
STAR = [(r * sin(tau * i / 10), 0.3 - r * cos(tau * i / 10)) for i, r in enumerate([5, 2.2] * 5)]
SHAPES = {
    "red": [(0, 4.2), (-7.5, -1, -3, -6.6, 0, -2.4), (3, -6.6, 7.5, -1, 0, 4.2)],
    "yellow": STAR,
    "green": [(0, -4.3), (4.6, 3.7), (-4.6, 3.7)],
    "blue": [
        (0, -4.9),
        (1, -2.8, 3.3, -1, 3.3, 1.3),
        (3.3, 5.7, -3.3, 5.7, -3.3, 1.3),
        (-3.3, -1, -1, -2.8, 0, -4.9),
    ],
}
"""A start, and then lines and Bézier curves."""


def stamp(say):
    """It is written into the sheet, so that a test can tell when the words have changed."""
    return f"words-{crc32(' '.join(map(say, LINES)).encode()):08x}"


def sheet(say):
    from fpdf import FPDF, ViewerPreferences

    pdf = FPDF(format="A4")
    pdf.compress = False  # the tests measure the stickers
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
    pdf.set_creation_date(datetime(2026, 1, 1, tzinfo=UTC))  # the same words give the same file
    pdf.set_keywords(stamp(say))
    pdf.add_page()
    pdf.add_font("ours", fname=ASSETS / "fonts" / "DejaVuSans-Bold.ttf")
    pdf.set_text_color(INK)
    for key, (y, height) in LINES.items():
        pdf.set_font("ours", size=height * pdf.k)
        pdf.set_font_size(height * pdf.k * min(1, 164 / pdf.get_string_width(say(key))))
        pdf.text(23, y, say(key))
    for line in range(8):
        for place, colour in enumerate(COLOURS * 2):
            sticker(pdf, colour, 30 + PITCH * place + 14 * (place // 4), 65 + 23 * line)
    pdf.set_draw_color(INK)
    pdf.line(23, 257, 123, 257)
    for x in range(23, 124, 10):
        pdf.line(x, 253, x, 257)
    return bytes(pdf.output())


def sticker(pdf, colour, x, y):
    pdf.set_fill_color(PAINT[colour])
    pdf.rect(x - STICKER / 2, y - STICKER / 2, STICKER, STICKER, "F")
    start, *steps = ([n + (x, y)[i % 2] for i, n in enumerate(step)] for step in SHAPES[colour])
    with pdf.new_path(*start) as path:
        path.style.fill_color, path.style.stroke_color = LETTERING[colour], None
        for step in steps:
            (path.line_to if len(step) == 2 else path.curve_to)(*step)


def main():
    (ASSETS / "stickers").mkdir(exist_ok=True)
    for language in LANGUAGES:
        (ASSETS / "stickers" / f"{language}.pdf").write_bytes(sheet(Words(language)))


if __name__ == "__main__":
    main()
