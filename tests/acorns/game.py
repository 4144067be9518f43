from functools import partial

from common.album import Showing, Talent
from common.colours import COLOURS
from common.fair_play import Handicap
from common.game import Game
from common.match import Match
from common.players import MOST_PLAYERS
from common.screens.lesson import WELL_DONE
from common.screens.setup import SetupScreen
from common.screens.table import Table
from common.ui import art
from common.ui.app import App
from common.ui.canvas import around, row
from common.ui.palette import GOLD, PAINT
from common.ui.player_card import PRIZE, player_card, portrait
from common.ui.widgets import button, sign
from tests.acorns.record import RULES
from tests.acorns.rules import Setup


class OakSetup(SetupScreen):
    game_name = RULES.name
    roles = (("hungriest", "icon/heart"),)
    footer = 30

    def options(self):
        return [self.switch("heap", "plus")]

    def draw_footer(self, canvas, seat, box):
        canvas.art(f"shape/{self.players[seat].chicken}", box.center, 20)

    def describe_help(self, skills):
        return [(art.icon("heart"), self.say("fair.none")) for _ in skills]

    def deal(self, chance):
        setup = Setup(self.choices["hungriest"], 9 if self.is_on("heap") else 5)
        return Match(RULES, tuple(self.players), setup)


class Oak(Table):
    def __init__(self, app: App, match, for_real=True):
        super().__init__(app, match, for_real)
        assert len(match.players) <= MOST_PLAYERS
        assert all(player.chicken in COLOURS for player in match.players)
        self.moved = 0.0
        self.closings = 0
        self.computers = {s for s, p in enumerate(match.players) if p.computer and for_real}

    @property
    def ready(self):
        return not self.match.over and self.now >= self.moved + 0.3 * self.pace

    @property
    def racing(self):
        return self.for_real and self.match.state.left == 1

    def close(self):
        self.closings += 1
        super().close()

    def perform(self, action):
        self.commit(action)
        self.moved = self.now
        self.sound("token")

    def choose(self, count):
        if self.ready and self.match.state.turns.current not in self.computers:
            self.perform(min(count, self.match.state.left))

    def advance(self, seconds):
        changed = super().advance(seconds)
        if self.ready and self.match.state.turns.current in self.computers:
            self.perform(1)
            return True
        return changed

    def draw_table(self, canvas):
        (x, y), state, players = canvas.box.center, self.match.state, self.match.players
        for box in row((x, y - 150), state.left, 60, 60, 10):
            canvas.art("token", box.center, 60)
        for count in 1, 2:
            spot, take = around((x - 240 + 160 * count, y), 120), partial(self.choose, count)
            button(canvas, f"take-{count}", spot, "plus", take, str(count), fill=GOLD)
        for seat, box in enumerate(row((x, y + 220), len(players), 270, 130, 12)):
            player = players[seat]
            rim = PAINT[player.chicken] if seat == state.turns.current else None
            picture = portrait(player, art.chicken(player.chicken))
            tokens = ["token"] * state.piles.scores[seat]
            player_card(canvas, box, player.called(self.say), picture, tokens, rim=rim)
        name = players[state.turns.current].called(self.say)
        sign(canvas, self.say("turn", name=name), (x, y - 270))

    def rehearse_table(self, canvas):
        canvas.art("token", (0, 0), PRIZE)


class OakLesson(Oak):
    def __init__(self, app, players):
        super().__init__(app, Match(RULES, players, Setup(0, 2)), for_real=False)

    def perform(self, action):
        super().perform(action)
        if self.match.over:
            self.after(WELL_DONE, self.escape)


def showings(match):
    return [Showing(score, score) for score in match.state.piles.scores]


GAME = Game(
    rules=RULES,
    place="place/meadow",
    setup=OakSetup,
    table=Oak,
    lesson=OakLesson,
    pictures=lambda: [art.load("token")] * 6,
    rematch=lambda app, match: Match(RULES, match.players, match.setup),
    prizes=lambda match, seat: ["token"] * match.state.piles.scores[seat],
    prize_size=PRIZE,
    praise=lambda match, say: [[("heart", say("praise.tried"))] for _ in match.players],
    talent=Talent("star", "brain", showings, max, lambda count, say: f"{count:.0f}"),
    handicap=Handicap(
        (0, 1, 2),
        dict.fromkeys(("little", "child", "grown", ""), (1, 1)),
        0.5,
        lambda match: [[0.0, 0.0, 0.0] for _ in match.players],
    ),
    chicken=lambda match, seat: art.chicken(match.players[seat].chicken, mood="happy"),
)
