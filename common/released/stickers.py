"""The measures of the sticker sheet that 1.1.0 drew itself, in millimetres."""

from math import cos, sin, tau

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
