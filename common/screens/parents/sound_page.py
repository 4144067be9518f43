"""The corner's page "Sound and voices"."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from common.family.settings import LOUDEST, SPEECH
from common.screens.parents.page import Line, Page, shared
from common.screens.parents.sound_button import sound_button
from common.screens.parents.voices import Voices
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import GOLD, WHITE
from common.ui.parts.widgets import button


class SoundPage(Page):
    title, icon = "parents.sounds", "sound"

    def lines(self) -> Sequence[Line]:
        return (
            ("parents.volume", self._sound),
            ("parents.speech_volume", partial(self._dial, "speech_volume")),
            ("parents.music", partial(self._dial, "music_volume")),
            ("parents.speech", self._speech),
            ("parents.record", self._voices),
        )

    def _sound(self, canvas: Canvas, line: FRect) -> None:
        self._dial("volume", canvas, line)
        sound_button(canvas, self.app, FRect(line.right - line.h, line.top, line.h, line.h))

    def _dial(self, setting: str, canvas: Canvas, line: FRect) -> None:
        box, volume = (
            FRect(line.topleft, (line.w * 2 / 3, line.h)),
            self.app.settings.volumes[setting],
        )
        lowest, which = int(setting != "music_volume"), setting.removesuffix("_volume")
        for icon, step in ("minus", -1), ("plus", 1):
            turn = partial(self._turn, setting, max(lowest, min(LOUDEST, volume + step)))
            spot = around((box.centerx + (box.w - box.h) / 2 * step, box.centery), box.h)
            button(canvas, icon if setting == "volume" else f"{icon}-{which}", spot, icon, turn)
        for level, bar in enumerate(row(box.center, LOUDEST, 56, 44, 10), 1):
            on = level <= volume and not self.app.settings.muted
            shape = bar if on else bar.inflate(-26, -20)
            canvas.panel(shape, GOLD if on else WHITE, 8, raised=False)

    def _turn(self, setting: str, volume: int) -> None:
        """The others stay as they are. The button's click, or a line, gives the new level."""
        vars(self.app.settings).update(self.app.settings.volumes, muted=False)
        self.app.set(setting, volume)
        if setting == "speech_volume":
            self.app.narrator.drop(at_once=True)
            self.app.narrator.say("button.play")

    def _speech(self, canvas: Canvas, line: FRect) -> None:
        boxes = shared(line, len(SPEECH))
        for mode, icon, box in zip(SPEECH, ("speech", "show", "mute"), boxes, strict=True):
            pick, mine = partial(self.app.set, "speech", mode), mode == self.app.settings.speech
            button(
                canvas, f"speech-{mode}", box, icon, pick, self.say(f"speech.{mode}"), chosen=mine
            )

    def _voices(self, canvas: Canvas, line: FRect) -> None:
        self.locked_door(
            canvas, "voices", shared(line, 2)[0], "mic", self.door(Voices), "voices.title"
        )
