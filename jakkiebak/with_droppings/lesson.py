"""'Show me': a feather from your dropping, a step, a squelch, a plop, and the winning jump."""

from functools import partial
from typing import NamedTuple

from common.app.app import App
from common.app.game import Purpose
from common.match import Match
from common.players import Player, first_person, with_own_chickens
from common.screens.play.lesson import WELL_DONE
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import GOLD, SAND
from common.ui.parts.pointing import point_at
from jakkiebak.droppings import Drop
from jakkiebak.record import DROPPINGS
from jakkiebak.rules import Setup, sought
from jakkiebak.table.announcements import find
from jakkiebak.table.beats import Beat
from jakkiebak.table.view import View
from jakkiebak.with_droppings.pictures import pictures
from jakkiebak.with_droppings.scene import MessyYard

DEAL = Setup(
    track=(5, 4, 3, 1, 0, 5, 6, 1, 0, 4, 3, 6),
    coop=(4, 0, 1, 6, 5, 3),
    start=(2, 5, 0),
    first=2,
)
"""With three birds, for between two nothing is ever put down."""
SLY_EGG = 6
"""The hand suggests it, for the owl will step in it. Any other egg ends as well."""


class Step(NamedTuple):
    text: str
    rule: int
    """Which of the rules page's pictures goes with it."""
    right: bool = True


SCRIPT = (
    Step("droppings.lesson.yours", 0, False),
    Step("lesson.find", 0),
    Step("droppings.lesson.careful", 1, False),
    Step("lesson.watch", 3, False),
    *[Step("lesson.watch", 0)] * 3,
    Step("droppings.lesson.place", 4),
    Step("lesson.watch", 0, False),
    Step("lesson.jump", 5),
    Step("lesson.won", 5),
)


class MessyLesson(MessyYard):
    def __init__(self, app: App, players: tuple[Player, ...]) -> None:
        learner = players[first_person(players)]
        own = Player(learner.name, learner.chicken, learner.id, face=learner.face, hat=learner.hat)
        three = with_own_chickens([own, Player(computer="chick"), Player(computer="owl")])
        super().__init__(app, Match(DROPPINGS, three, DEAL), Purpose.LESSON)
        self.shown = 0
        """The step that the board tells of. It moves on once the last action has been taken in."""
        self._sought = sought(DEAL, self.state)
        self.pointing_since = 0.0
        self.after(3, partial(self.when_quiet, self._play_for_friend))

    @property
    def learners_go(self) -> bool:
        told = self.shown == len(self.match.actions) and not self.match.over
        return told and self.state.turns.current == 0

    @property
    def tile(self) -> int:
        """The one that the script turns next."""
        right = DEAL.coop.index(sought(DEAL, self.state))
        return right if SCRIPT[self.shown].right else (right + 2) % len(DEAL.coop)

    def offers(self, tile: int) -> bool:
        return self.learners_go and tile == self.tile

    def choose(self, tile: int) -> None:
        if self.offers(tile):
            self.perform(tile)
        elif self.learners_go:
            self.pointing_since = self.now

    def put_down(self, egg: int) -> None:
        """Even before the words have come: the eggs are lit already."""
        self.shown = len(self.match.actions)
        super().put_down(egg)

    def greet(self) -> None:
        self.speak(f"jakkiebak.{SCRIPT[self.shown].text}")

    def news_of(self, shown: Beat) -> list[Announcement]:
        """The lesson has its own words. Of the table's, it keeps those about a wrong tile."""
        past = 0 if shown.flip.right else shown.thinks - shown.turned
        return [n if n.delay < past else n._replace(speech=()) for n in super().news_of(shown)]

    def news_after_plop(self, delay: float) -> list[Announcement]:
        return [news._replace(speech=()) for news in super().news_after_plop(delay)]

    def perform(self, action: int | Drop) -> None:
        super().perform(action)
        seen = max(self.ready_at, self.beats[-1].thinks if self.beats else 0)
        go_on = partial(self._next, len(self.match.actions))
        self.after(seen - self.now + 0.3, partial(self.when_quiet, go_on))

    def _play_for_friend(self) -> None:
        self.perform(self.tile)

    def _next(self, step: int) -> None:
        if step < len(self.match.actions):
            return
        self.shown, self.pointing_since = step, self.now + 1.2
        self._sought = sought(DEAL, self.state)
        if SCRIPT[step].text != SCRIPT[step - 1].text:
            seek = (find(self.match),) if self.learners_go and not self.placing else ()
            self.speak(f"jakkiebak.{SCRIPT[step].text}", *seek, cut=False)
        if self.match.over:
            self.app.sound.play("win")
            self.after(WELL_DONE, partial(self.when_quiet, self.escape))
        elif not self.learners_go:
            self.after(1, partial(self.when_quiet, self._play_for_friend))

    def draw_side(self, canvas: Canvas, view: View) -> None:
        card, step = view.layout.cards[1], SCRIPT[self.shown]
        board = around(card.center, card.w, 400)
        canvas.panel(board)
        for i, box in enumerate(row((board.centerx, board.top + 30), len(SCRIPT), 14, 14, 4)):
            canvas.art(art.dot(GOLD if i <= self.shown else SAND), box.center, box.w)
        colours = tuple(player.chicken for player in self.match.players)
        drawn = pictures(self._sought, colours)[step.rule]
        canvas.art(drawn, (board.centerx, board.top + 106), board.w - 24)
        canvas.text(self.say(f"jakkiebak.{step.text}"), board.inflate(-28, -190).move(0, 78), 28)

    def draw_hint(self, canvas: Canvas, view: View) -> None:
        if self.learners_go and self.placing:
            x, y = view.layout.egg(SLY_EGG)
            point_at(canvas, (x + 14, y - 30), self.pointing_since)
        elif self.learners_go:
            point_at(canvas, view.layout.tiles[self.tile].center, self.pointing_since)
