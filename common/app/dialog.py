"""A board that lies over the screen below."""

from pygame import FRect

from common.app.screen import Screen
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import LEAF
from common.ui.parts.widgets import button


class Dialog(Screen):
    overlay = True

    def board(
        self, canvas: Canvas, size: tuple[float, float], title: str, picture: Art | None = None
    ) -> FRect:
        """Draw the board and its title, and return its box."""
        box = around(canvas.box.center, *size)
        canvas.panel(box, radius=36)
        words = canvas.text(title, around((box.centerx, box.top + 52), box.w - 220, 50), 38)
        if picture:
            canvas.art(picture, (words.left - 48, words.centery), 72)
        return box

    def done_button(self, canvas: Canvas, board: FRect) -> None:
        spot = around((board.right - 52, board.top + 52), 68)
        button(canvas, "done", spot, "yes", self.escape, fill=LEAF)
