"""Something that is on stage, with its own time, buttons and drawing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from pygame import FRect

from common.language import Words
from common.players import Player, Spoken
from common.ui.announcements import Announcement
from common.ui.audio.music import Tune
from common.ui.audio.narrator import SENTENCE, Narrator
from common.ui.audio.sound import Sound
from common.ui.input.inputs import Input
from common.ui.input.keyboard import ARROWS
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.buttons import Buttons
from common.ui.parts.toys import Pokes
from common.ui.timeline import Timeline

Part = tuple[object, Callable[[Canvas], None]]
"""One part of a prefetch: a key, and a function that is drawn again whenever the key changes."""


@dataclass(frozen=True)
class Door:
    """A button's action that leads to a scene, which is drawn ahead while the pointer is on it."""

    behind: "Callable[[], Scene]"
    go: Callable[[], object]

    def __call__(self) -> None:
        self.go()


class Stack(Protocol):
    def pop(self) -> None: ...


class Services(Protocol):
    """The little that a scene needs of the app."""

    @property
    def say(self) -> Words: ...
    @property
    def sound(self) -> Sound: ...
    @property
    def scenes(self) -> Stack: ...
    @property
    def narrator(self) -> Narrator: ...
    def may_speak(self, teaching: bool) -> bool: ...
    def lines_for(self, spot: Hotspot) -> tuple[Spoken, ...]: ...


class Scene:
    """A scene's time runs only while it is on top, so a pause stops all that it had planned."""

    overlay = False
    """Whether the scene below shows through, dimmed."""
    first_focus = ""
    asks: tuple[Spoken, ...] = ()
    """What the narrator says when the scene comes up."""
    invited_at = 1.0
    teaching = False
    """Whether the scene speaks even where the family wants speech in lessons only."""
    seconds_between_remarks = 0.0
    """How long the narrator must have been silent before making an optional remark."""
    on_stage = False
    _exploring = False
    grabs_keyboard = False
    """True if players slap the keys, so the desktop's shortcuts must be kept from firing."""
    ignore_keys_for = 1.0
    """A scene that appears by itself ignores keys until none was pressed for this many seconds."""
    _once_read: tuple[Callable[[], object], ...] = ()

    def __init__(self, app: Services) -> None:
        self.app = app
        self.now = 0.0
        self.buttons = Buttons(self.first_focus, app.sound.play, lambda key: app.say(key))
        self.announced = Announcement(caption="")
        """The caption that is up."""
        self.pokes = Pokes(lambda: self.now, self.sound)
        self.timeline = Timeline()

    @property
    def say(self) -> Words:
        return self.app.say

    @property
    def needs_low_latency(self) -> bool:
        """True while presses are being timed, so background work must wait."""
        return False

    @property
    def busy(self) -> bool:
        """Whether a notice would be in the way just now, and must wait."""
        return False

    @property
    def tune(self) -> Tune | None:
        """The music just now. With None, that of the scene below plays on."""
        return None

    @property
    def typing(self) -> bool:
        return False

    @property
    def chooser(self) -> Player | None:
        """Whose turn it is to choose something here, if it is one player's."""
        return None

    @property
    def first_choice(self) -> str:
        """The button on which a switch's ring starts. The keyboard's starts on `first_focus`."""
        return self.first_focus

    @property
    def awaits_a_choice(self) -> bool:
        """False while something is being shown, so that a switch's ring waits."""
        return True

    @property
    def reads_the_switch(self) -> bool:
        """True while the scene handles a switch's presses itself, in place of the usual ring."""
        return False

    @property
    def invites(self) -> tuple[str, ...]:
        """Name prefixes of the buttons that the hint points at."""
        return ()

    @property
    def waits_for_the_reader(self) -> bool:
        return bool(self._once_read)

    def claims(self, key: int) -> bool:
        """True if the scene uses this key itself, so remapping skips it.

        While typing, a letter mapped to an arrow is typed. One mapped to Enter still confirms.
        """
        return self.typing and key in ARROWS

    def name_the_ring(self, ringed: list[Hotspot], row: int) -> None:
        """A switch's ring has moved."""

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame at `canvas.now`. Drawing changes nothing."""
        raise NotImplementedError

    def notice_place(self, stage: FRect) -> FRect:
        return around((stage.centerx, 50), 900, 84)

    def prefetch(self, canvas: Canvas) -> None:
        """Draw, unseen, what must later appear without delay: it is rasterised ahead of time."""

    def prefetch_parts(self) -> list[Part]:
        """The prefetch in parts, the most urgent first. One is drawn in a turn of the loop."""
        return [(None, self.prefetch)]

    def preview(self, canvas: Canvas, at: float = 0) -> None:
        """Add this scene, as it will be at that moment, to a prefetch."""
        own = Canvas(canvas.box.size, at, clear=canvas.clear)
        self.draw(own)
        canvas.sprites += own.sprites

    def handle(self, event: Input) -> bool:
        """Returns whether the event was used up; if not, it goes to the buttons."""
        return False

    def escape(self) -> None:
        self.app.scenes.pop()

    def interrupt(self) -> None:
        """Called when another scene covers this one, the window loses focus or the lid closes."""

    def enter(self) -> None:
        """Called once the scene is on the stack. One that is only prefetched never gets there."""

    def leave(self) -> None:
        """Called when the scene is taken off the stack, for any reason."""

    def on_screen(self, now: float) -> None:
        """The newest frame reached the screen at `now`, a little after `self.now`."""

    def after(self, seconds: float, act: Callable[[], object]) -> None:
        self.timeline.add(self.now + seconds, act)

    def sound(self, name: str, delay: float = 0) -> None:
        if delay > 0:
            self.after(delay, lambda: self.app.sound.play(name))
        else:
            self.app.sound.play(name)

    def greet(self) -> None:
        """Called each time the scene comes to the top. Its words replace the last scene's."""
        self.invited_at = self.now + 1
        self.speak(*self.asks)

    def speak(self, *lines: Spoken, cut: bool = True) -> None:
        """Say these lines, unless the scene is off the stack, or busy outside a lesson."""
        if self.on_stage:
            self._exploring = False
            if cut:
                self.app.narrator.drop()
            if self.teaching or not self.busy:
                aloud = self.app.may_speak(self.teaching)
                (self.app.narrator.say if aloud else self.app.narrator.write)(*lines)

    def when_quiet(self, act: Callable[[], object]) -> None:
        """Call `act` once the narrator has finished or, with subtitles, the reader moves on."""
        if self.app.narrator.speaking:
            self.after(0.2, partial(self.when_quiet, act))
        elif self.app.narrator.subtitle:
            self._once_read += (act,)
        else:
            act()

    def read_on(self) -> None:
        self.app.narrator.drop(at_once=True)
        for act in self._once_read:
            self.after(0, act)
        self._once_read = ()

    def announce(self, *announcements: Announcement, cut: bool = True) -> None:
        """Schedule announcements. Earlier ones that are still to come keep only their sounds."""
        self.timeline.drop_news()
        if cut and self.on_stage:
            self.app.narrator.finish_within(SENTENCE)
            self._exploring = False
        for news in announcements:
            if news.sound:
                self.sound(news.sound, news.delay)
            if news.delay > 0:
                self.timeline.add(self.now + news.delay, partial(self.tell, news), news=True)
            else:
                self.tell(news)

    def tell(self, news: Announcement) -> None:
        """Put up the caption and say the words of an announcement, now."""
        if news.caption is not None:
            self.announced = news
        rested = self.app.narrator.has_rested(self.seconds_between_remarks)
        if news.speech and (rested or not news.remark):
            self.speak(*news.speech, cut=self._exploring)

    def _explain_button(self) -> None:
        """Name the button under the pointer or ring, once the scene's own words are over."""
        free = self._exploring or not self.app.narrator.speaking
        spot = self.buttons.rested_on() if free and not self._once_read else None
        if spot and (lines := self.app.lines_for(spot)):
            self.speak(*lines)
            self._exploring = True

    def cancel_timers(self) -> None:
        self.timeline.cues.clear()

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether a timer went off."""
        self.now += seconds
        rang = self.buttons.advance(self.now)
        self._explain_button()
        return self.timeline.advance(self.now) or rang
