"""Setting up Jakkiebak: who is youngest, and how long a track."""

from functools import cache, partial
from math import cos, sin, tau

from common.match import Match
from common.screens.setup import Option, SetupScreen
from common.ui.app import App
from common.ui.art import Art
from common.ui.palette import CREAM, INK
from jakkiebak.layout import coop_places
from jakkiebak.record import RULES, Race
from jakkiebak.rules import TRACKS, deal


@cache
def track_icon(pictures: int) -> Art:
    """The table in small: a shorter track is a smaller ring."""
    radius = 15 + 1.1 * pictures
    eggs = "".join(
        f'<circle cx="{32 + radius * sin(a):.1f}" cy="{32 + radius * cos(a):.1f}" r="3.1"/>'
        for a in (tau * egg / (2 * pictures) for egg in range(2 * pictures))
    )
    tiles = "".join(
        f'<circle cx="{32 + 9 * x}" cy="{32 + 9 * y}" r="3.8"/>' for x, y in coop_places(pictures)
    )
    paint = f'stroke="{INK}" stroke-width="1.2"'
    return Art(f'<g {paint} fill="{CREAM}">{eggs}</g><g {paint} fill="#c9803c">{tiles}</g>', 64, 64)


class FarmyardSetup(SetupScreen):
    game_name = RULES.name
    roles = (("youngest", "icon/baby"),)

    @property
    def pictures(self) -> int:
        chosen = self.choices.get("pictures", 0)
        return chosen if chosen in TRACKS else TRACKS[-1]

    def options(self) -> list[Option]:
        return [
            Option(
                f"track-{n}",
                track_icon(n),
                self.say("jakkiebak.pictures", n=n),
                n == self.pictures,
                partial(self.choices.update, pictures=n),
            )
            for n in TRACKS
        ]

    def deal(self) -> Race:
        setup = deal(self.app.chance, len(self.players), self.choices["youngest"], self.pictures)
        return Match(RULES, tuple(self.players), setup)


def rematch(app: App, race: Race) -> Race:
    setup = deal(app.chance, len(race.players), race.setup.first, len(race.setup.coop))
    return Match(RULES, race.players, setup)
