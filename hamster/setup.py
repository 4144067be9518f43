"""Setting up Picco Toni: who is oldest and lightest, and the variant."""

from pygame import FRect

from common.match import Match
from common.screens.setup import Option, SetupScreen
from common.ui.app import App
from common.ui.canvas import Canvas
from hamster.controls import seat_keys
from hamster.keycaps import keycaps
from hamster.record import RULES, Contest
from hamster.rules import Setup


class BurrowSetup(SetupScreen):
    game_name = RULES.name
    roles = (("lightest", "icon/light"), ("oldest", "crown"))
    footer = 70

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.penalty = False

    def options(self) -> list[Option]:
        def toggle() -> None:
            self.penalty = not self.penalty

        return [Option("penalty", "penalty", self.say("hamster.penalty"), self.penalty, toggle)]

    def draw_footer(self, canvas: Canvas, seat: int, box: FRect) -> None:
        keys = seat_keys(self.players)[seat]
        keycaps(canvas, (box.centerx, box.centery - 6), keys, self.app.inputs.caps)

    def deal(self) -> Contest:
        setup = Setup(self.seat_of["lightest"], self.seat_of["oldest"], self.penalty)
        return Match(RULES, tuple(self.players), setup)


def rematch(app: App, contest: Contest) -> Contest:
    return Match(RULES, contest.players, contest.setup)
