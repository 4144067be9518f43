"""A sheet of key stickers, as a one-page A4 PDF. Lengths are in millimetres."""

from math import cos, sin, tau

from common.language import Words
from common.ui.palette import INK, LETTERING, PAINT
from hamster.rules import COLOURS

PAGE = (210, 297)
STICKER = 14
"""A laptop's key caps are about 15 mm wide, on a pitch of 19."""
PITCH = 19
RULER = 100
POINTS = 72 / 25.4

_STAR = [
    (r * sin(tau * i / 10), r * cos(tau * i / 10) - 0.3)
    for i in range(10)
    for r in [(5, 2.2)[i % 2]]
]
SHAPES = {
    "red": "0 -4.2 m -7.5 1 -3 6.6 0 2.4 c 3 6.6 7.5 1 0 -4.2 c",
    "yellow": " ".join(f"{x:.2f} {y:.2f} {'l' if i else 'm'}" for i, (x, y) in enumerate(_STAR)),
    "green": "0 4.3 m 4.6 -3.7 l -4.6 -3.7 l",
    "blue": "0 4.9 m 1 2.8 3.3 1 3.3 -1.3 c 3.3 -5.7 -3.3 -5.7 -3.3 -1.3 c -3.3 1 -1 2.8 0 4.9 c",
}


def sticker_sheet(say: Words) -> bytes:
    page = [f"{POINTS:.6f} 0 0 {POINTS:.6f} 0 0 cm {_paint(INK)} rg {_paint(INK)} RG 0.2 w"]
    page += [_text(say("hamster.stickers"), 272, 8), _text(say("stickers.print"), 260, 4.2)]
    page.append(_text(say("stickers.stick"), 253, 4.2))
    for line in range(8):
        for place, colour in enumerate(COLOURS * 2):
            page.append(_sticker(colour, 30 + PITCH * place + 14 * (place // 4), 232 - 23 * line))
    marks = " ".join(f"{23 + mm} 40 m {23 + mm} 44 l" for mm in range(0, RULER + 1, 10))
    page += [f"23 40 m {23 + RULER} 40 l {marks} S", _text(say("stickers.ruler"), 32, 4.2)]
    return _pdf("\n".join(page).encode("cp1252", "replace"))


def _sticker(colour: str, x: float, y: float) -> str:
    square = f"{-STICKER / 2} {-STICKER / 2} {STICKER} {STICKER} re"
    shape = f"{_paint(LETTERING[colour])} rg {SHAPES[colour]} f"
    return f"q 1 0 0 1 {x} {y} cm {_paint(PAINT[colour])} rg {square} f {shape} Q"


def _paint(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def _text(text: str, y: float, size: float) -> str:
    escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
    return f"BT /F {size} Tf 23 {y} Td ({escaped}) Tj ET"


def _pdf(drawing: bytes) -> bytes:
    size = " ".join(f"{side * POINTS:.2f}" for side in PAGE).encode()
    parts = [
        b"<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 %b] /Contents 4 0 R "
        b"/Resources << /Font << /F 5 0 R >> >> >>" % size,
        b"<< /Length %d >>\nstream\n%b\nendstream" % (len(drawing), drawing),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    file, index = b"%PDF-1.6\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(parts) + 1)
    for number, part in enumerate(parts, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, part)
    end = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
    return file + index + end % (len(parts) + 1, len(file))
