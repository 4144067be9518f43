"""The end of a land: its souvenir comes out of the parcel, with any twist that it opens."""

from collections.abc import Sequence

from common.app.app import App
from common.app.screen import Screen
from common.app.twists import suited
from common.family.garden import gets_eggs
from common.family.keepsakes import SOUVENIRS
from common.journey import LANDS, STAGES_IN_A_LAND
from common.players import Player
from common.screens.garden.acts import act_of
from common.screens.journey.ending import Ending
from common.screens.journey.party import draw_huddle
from common.ui.announcements import Announcement
from common.ui.motion import ease_out
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import GOLD
from common.ui.parts.pointing import point_at
from common.ui.parts.toys import pokeable
from common.ui.parts.widgets import button, sign, twist_sign

OPENS, RISE = 0.9, 0.6
"""Seconds."""
LARGE = 380
HAZE = "#fff8e766"


def souvenir_for(party: Sequence[Player], land: int) -> str:
    """Grown-ups have no garden, so a party without a child gets none."""
    return [*SOUVENIRS][land] if any(map(gets_eggs, party)) else ""


def prize_for(party: Sequence[Player], land: int) -> str:
    return f"keepsake/{name}" if (name := souvenir_for(party, land)) else "icon/trophy"


class Prize(Screen):
    first_focus = "done"

    def __init__(self, app: App, party: Sequence[Player], land: int) -> None:
        super().__init__(app)
        self.party, self.land, self.souvenir = party, land, souvenir_for(party, land)
        last = (land + 1) * STAGES_IN_A_LAND
        self.twists = [
            name
            for game in app.games
            for name in suited(app, game, party, game.rules.twists)
            if game.rules.twists[name].after_stage == last
        ]
        self._acts_since = OPENS + RISE

    def enter(self) -> None:
        self.sound("rustle-0")
        self.after(OPENS + RISE, self._act)

    def greet(self) -> None:
        speech = ["journey.crossed", *([f"keepsake.{self.souvenir}"] if self.souvenir else [])]
        speech += ["journey.surprise"] if self.twists else []
        self.announce(Announcement(OPENS, sound="cheer", speech=tuple(speech)))

    def _act(self) -> None:
        if self.souvenir:
            self._acts_since = self.now
            for moment, sound in act_of(self.souvenir).sounds:
                self.sound(sound, moment)

    def _poke(self) -> None:
        if self.souvenir and self.now > self._acts_since + act_of(self.souvenir).seconds:
            self._act()

    def escape(self) -> None:
        super().escape()
        if self.land == LANDS - 1:
            self.app.scenes.push(Ending(self.app, self.party))

    def prefetch(self, canvas: Canvas) -> None:
        self.preview(canvas, OPENS + RISE)
        if self.souvenir:
            act_of(self.souvenir).prefetch(canvas, LARGE)
        if self.land == LANDS - 1:
            Ending(self.app, self.party).preview(canvas)

    def draw(self, canvas: Canvas) -> None:
        (x, y), opened = canvas.box.center, canvas.passed(OPENS)
        canvas.backdrop(f"place/land-{self.land}")
        canvas.veil(HAZE)
        if opened:
            self._draw_prize(canvas)
        rock = 0 if opened else 4 * round(2 * canvas.bounce(0, OPENS, 4) - 1) * (not canvas.calm)
        if not canvas.passed(OPENS + RISE):
            fade = 1 - canvas.progress(OPENS, RISE)
            canvas.art("journey/parcel", (x, y + 110), LARGE, angle=rock, alpha=fade)
        hops = canvas.progress(OPENS, 2) % 1 * 4
        draw_huddle(canvas, self.party, (x - 400, y + 210), 186, "glad" if opened else "", hops)
        words = self.say("journey.souvenir" if self.souvenir else "journey.crossed")
        sign(canvas, words, (x, y - 300), 36, 900, art.icon("garden" if self.souvenir else "map"))
        for twist in self.twists if opened else ():
            twist_sign(canvas, twist, around((x + 420, y + 20), 200))
            sign(canvas, self.say("journey.surprise"), (x + 420, y + 150), 24, 330)
        done = around((x, y + 294), 380, 88)
        button(canvas, "done", done, "map", self.escape, self.say("journey.onward"), fill=GOLD)
        point_at(canvas, (done.right - 30, done.top + 4), OPENS + 5, small=True)

    def _draw_prize(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        at = x, y - 10 + 80 * (1 - ease_out(canvas.progress(OPENS, RISE)))
        canvas.art(art.burst(), (x, y - 10), 510)
        if self.souvenir and canvas.passed(self._acts_since):
            act_of(self.souvenir).draw(canvas, self._acts_since, at, LARGE)
        else:
            canvas.art(prize_for(self.party, self.land), at, LARGE)
        canvas.hotspots.append(pokeable("prize", around((x, y - 10), LARGE), self._poke))
