"""Typing a name. A screen has one of these, however many names it shows."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from common.players import LONGEST_NAME, printable
from common.ui.input.inputs import Click, Composing, Erase, Input, Press, Typed
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.palette import GOLD, INK, WHITE
from common.ui.parts.widgets import pressable
from common.ui.text.scripts import EMOJI, clusters, script_of

ENTER = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_TAB)


class NameField:
    """A click starts a fresh name; leaving without having typed or erased keeps the old one."""

    def __init__(self) -> None:
        self._editing = ""
        self._typed: str | None = None
        self._composing = ""
        self._done: Callable[[str], object] = len

    @property
    def active(self) -> bool:
        return bool(self._editing)

    def start(self, name: str, done: Callable[[str], object]) -> None:
        self._editing, self._typed, self._composing, self._done = name, None, "", done

    def handle(self, event: Input) -> bool:
        if not self.active:
            return False
        match event:
            case Typed(text):
                self._typed, self._composing = self._with(text), ""
            case Composing(text):
                self._typed, self._composing = self._with("") if text else self._typed, text
            case Erase() | Press() if self._composing:
                pass  # these keys work the input method, though a Mac passes them on too
            case Erase():
                self._typed = _erased(self._typed or "")
            case Press(pygame.KSCAN_ESCAPE):
                self._editing = ""
            case Press(key) if key in ENTER:
                self.finish()
            case Click(again=False):
                self.finish()
                return False
        return isinstance(event, Typed | Composing | Erase | Press)

    def _with(self, text: str) -> str:
        return printable((self._typed or "") + text).lstrip()[:LONGEST_NAME]

    def draw(
        self, canvas: Canvas, name: str, box: FRect, shown: str, done: Callable[[str], object]
    ) -> None:
        editing = self._editing == name
        face = pressable(canvas, Hotspot(name, box, partial(self.start, name, done), 16))
        canvas.panel(face, WHITE, 16, raised=False)
        canvas.art(art.icon("pencil"), (face.right - 26, face.centery), 32)
        words = FRect(face.left + 12, face.centery - 18, face.w - 62, 36)
        if editing and self._typed is None:  # as if selected: the first letter replaces it
            canvas.panel(words.inflate(8, 8), GOLD, 10, raised=False)
        typed = self._with(self._composing)
        taken = canvas.text(shown if not editing or self._typed is None else typed, words, 28)
        if editing:
            canvas.typing_in = face
            canvas.art(art.ring(round(face.w), round(face.h), 16), face.center)
            caret = around((taken.right + 4, face.centery), 4, 30)
            canvas.panel(caret, INK, 2, raised=False)

    def finish(self) -> None:
        editing, self._editing = self._editing, ""
        if editing and self._typed is not None:
            self._done(self._with(self._composing).strip())


def _erased(text: str) -> str:
    """A mark goes by itself, as it was typed, but an emoji goes with all its parts."""
    last = clusters(text)[-1] if text else ""
    return text.removesuffix(last) if last and script_of(last) == EMOJI else text[:-1]
