"""The end of the journey: a feast on the beach, at which the wolf and the cat get pie at last."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from common.app.app import App
from common.app.screen import Screen
from common.family import travels
from common.journey import MOST_STARS, STAGES
from common.players import Player
from common.screens.journey.party import draw_standing
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import GOLD
from common.ui.parts.faces import CROWN
from common.ui.parts.toys import pokeable
from common.ui.parts.widgets import button, sign

FIREWORKS = ((-420, -210), (300, -190), (-160, -170), (480, -250), (90, -200), (-540, -120))
"""Where each opens, from the middle of the screen."""
BETWEEN, BLOOM = 1.1, 0.8
"""Seconds. They open slowly and stay, so that nothing flashes."""
SIZES = (60, 100, 135, 160, 175)
GUESTS = (
    ("wolf", "wolf/lick", (-470, 150), 230, "munch"),
    ("cat", "cat/gloat", (470, 160), 210, "squeak"),
    ("pie", "toy/pie", (-300, 250), 150, "pie"),
    ("cake", "keepsake/cake", (300, 240), 120, "chime"),
)
"""Each with its drawing, place, width and sound."""


class Ending(Screen):
    first_focus = "done"

    def __init__(self, app: App, party: Sequence[Player]) -> None:
        super().__init__(app)
        self.party = [replace(player, hat=CROWN) for player in party]
        self.stars = sum(travels.stars(app.family, party, n) for n in range(1, STAGES + 1))

    def greet(self) -> None:
        self.sound("win")
        self.announce(Announcement(1.2, speech=("journey.end",)))
        for number in range(len(FIREWORKS)):
            self.sound(f"pop-{number % 2}", BETWEEN * (number + 1))

    def prefetch(self, canvas: Canvas) -> None:
        for number in range(3):
            for size in SIZES:
                canvas.art(f"journey/firework-{number}", (0, 0), size)

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        canvas.backdrop("place/feast")
        for number, (across, down) in enumerate(() if canvas.clear else FIREWORKS):
            t = canvas.progress(BETWEEN * (number + 1), BLOOM)
            size = SIZES[-1 if canvas.calm else round(t * (len(SIZES) - 1))]
            canvas.art(f"journey/firework-{number % 3}", (x + across, y + down), size, alpha=t)
        step = min(190, 690 / len(self.party))
        for seat, box in enumerate(row((x, y + 180), len(self.party), step, 0, 0)):
            lift = 18 * canvas.bounce(0.4 + seat / 4, 7, 9)
            draw_standing(canvas, self.party[seat], box.center, min(240, step * 1.5), "glad", lift)
        for name, drawing, (across, down), width, sound in GUESTS:
            at = x + across, y + down
            self.pokes.draw(canvas, name, drawing, at, width)
            poke = partial(self.pokes.poke, name, sound)
            canvas.hotspots.append(pokeable(name, around(at, width * 0.7), poke))
        sign(canvas, self.say("journey.end"), (x, y - 304), 36, 760, art.icon("trophy"))
        score = f"{self.stars} / {STAGES * MOST_STARS}"
        sign(canvas, score, (x, y + 226), 24, picture=art.icon("star"))
        done = around((x, y + 302), 300, 76)
        button(canvas, "done", done, "map", self.escape, self.say("journey.map"), fill=GOLD)
