"""A screen of the app."""

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from pygame import FRect

from common.language import Words
from common.ui.buttons import Buttons
from common.ui.canvas import Canvas, around
from common.ui.inputs import Input

if TYPE_CHECKING:
    from common.ui.app import App


class Scene:
    """A scene's time runs only while it is on top, so a pause stops all that it had planned."""

    overlay = False
    """Whether the scene below shows through, dimmed."""
    first_focus = ""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.now = 0.0
        self.buttons = Buttons(self.first_focus, app.sound.play, lambda key: app.say(key))
        self._timers: list[tuple[float, Callable[[], object]]] = []

    @property
    def say(self) -> Words:
        return self.app.say

    @property
    def racing(self) -> bool:
        """Whether milliseconds matter just now."""
        return False

    @property
    def busy(self) -> bool:
        """Whether a notice would be in the way just now, and must wait."""
        return False

    @property
    def typing(self) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame at `canvas.now`. Drawing changes nothing."""
        raise NotImplementedError

    def notice_place(self, stage: FRect) -> FRect:
        return around((stage.centerx, 50), 900, 84)

    def rehearse(self, canvas: Canvas) -> None:
        """Draw, unseen, what must later appear without delay: it is rasterised ahead of time."""

    @property
    def outlook(self) -> object:
        """When this changes, the scene is rehearsed again."""
        return None

    def preview(self, canvas: Canvas, at: float = 0) -> None:
        """Add this scene, not yet on stage, to another's rehearsal."""
        own = Canvas(canvas.box.size, at)
        self.draw(own)
        canvas.sprites += own.sprites

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used up; if not, it goes to the buttons."""
        return False

    def escape(self) -> None:
        self.app.scenes.pop()

    def interrupt(self) -> None:
        """Nobody is looking any more: focus was lost, or the lid closed."""

    def close(self) -> None:
        """The window is closing, or the app must leave this scene at once."""

    def on_screen(self, now: float) -> None:
        """The newest frame reached the screen at `now`, a little after `self.now`."""

    def after(self, seconds: float, act: Callable[[], object]) -> None:
        self._timers.append((self.now + seconds, act))
        self._timers.sort(key=lambda timer: timer[0])

    def sound(self, name: str, delay: float = 0) -> None:
        if delay > 0:
            self.after(delay, lambda: self.app.sound.play(name))
        else:
            self.app.sound.play(name)

    def cancel_timers(self) -> None:
        self._timers.clear()

    @property
    def next_timer(self) -> float:
        return self._timers[0][0] if self._timers else inf

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether a timer went off."""
        self.now += seconds
        rang = self.buttons.advance(self.now)
        while self.next_timer <= self.now:
            self._timers.pop(0)[1]()
            rang = True
        return rang
