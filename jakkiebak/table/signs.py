"""The words at the farmyard table: the caption, a lesson's board, and the last round's sign."""

from pygame import FRect

from common.api import GOLD, SAND, Canvas, Lesson, Words, art, row, sign
from jakkiebak.table.layout import Layout


def draw_caption(canvas: Canvas, layout: Layout, words: str) -> None:
    sign(canvas, words, layout.caption, 26, layout.caption_width)


def draw_lesson(canvas: Canvas, say: Words, board: FRect, lesson: Lesson, showing: bool) -> None:
    """A tile is crossed out only while its flip is `showing`: the next player may seek it."""
    canvas.panel(board)
    for i, box in enumerate(row((board.centerx, board.top + 24), lesson.length, 14, 14, 4)):
        canvas.art(art.dot(GOLD if i <= lesson.at else SAND), box.center, box.w)
    step = lesson.step
    picture = step.outcome if step.outcome and lesson.done and showing else step.picture
    canvas.art(picture, (board.centerx, board.top + 90), board.w - 24)
    canvas.text(say(step.words), board.inflate(-24, -156).move(0, 66), 28)


def draw_evening(canvas: Canvas, layout: Layout, words: str) -> None:
    box = layout.evening
    canvas.panel(box, radius=30)
    canvas.art(art.icon("moon"), (box.left + 34, box.centery), 44)
    canvas.text(words, FRect(box.left + 60, box.top + 8, box.w - 76, box.h - 16), 22)
