"""The sign that tells of the last game or the last round."""

from pygame import FRect

from common.ui.paint import art
from common.ui.paint.canvas import Canvas


def draw_beside_the_track(canvas: Canvas, words: str) -> None:
    """In the corner, for the top of the window is part of the track."""
    box = FRect(0, 10, min(300, canvas.box.w / 2 - 362), 72)
    box.right = canvas.box.right - 166
    canvas.panel(box, radius=30)
    canvas.art(art.icon("moon"), (box.left + 34, box.centery), 44)
    canvas.text(words, FRect(box.left + 60, box.top + 8, box.w - 76, box.h - 16), 22)
