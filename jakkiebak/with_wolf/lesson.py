"""'Show me': the second half of a lap, with a step, a miss, a friend's three, and the way home."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.match import Match
from common.players import Player, first_person, with_own_chickens
from common.screens.play.lesson import WELL_DONE
from common.ui.announcements import Announcement
from common.ui.paint.canvas import Canvas
from common.ui.parts.pointing import point_at
from jakkiebak.record import TOGETHER
from jakkiebak.table.beats import Beat
from jakkiebak.table.view import View
from jakkiebak.together import WolfSetup
from jakkiebak.with_wolf.announcements import KEY
from jakkiebak.with_wolf.rule_pictures import rule_pictures
from jakkiebak.with_wolf.scene import WolfYard

DEAL = WolfSetup(
    track=(6, 1, 4, 3, 0, 5, 6, 1, 4, 0, 3, 5), coop=(4, 0, 1, 6, 5, 3), start=(0,), first=0, wolf=5
)
BEGUN = 6
SCRIPT = (
    *((1, "find", 0), (4, "again", 1), (6, "miss", 2)),
    *((0, "friend", 3), (3, "friend", 3), (5, "friend", 3), (6, "last", 4)),
)
"""The picture to turn up, the words, and the rule picture that goes with them."""


class WolfLesson(WolfYard):
    def __init__(self, app: App, players: tuple[Player, ...]) -> None:
        learner = replace(players[first_person(players)], computer="")
        lap = Match(TOGETHER, with_own_chickens([learner, Player(computer="chick")]), DEAL)
        for picture in DEAL.track[1 : BEGUN + 1]:
            lap.play(DEAL.coop.index(picture))
        super().__init__(app, lap, Purpose.LESSON)
        self.shown = 0
        """The step that the board tells of. It moves on once the last flip has been taken in."""
        self.pointing_since = 1.5

    @property
    def wanted(self) -> int | None:
        """The tile for the learner to click, when it is up to them."""
        waiting = BEGUN + self.shown == len(self.match.actions) and not self.match.over
        if waiting and self.match.state.turns.current == 0:
            return DEAL.coop.index(SCRIPT[self.shown][0])
        return None

    @property
    def _step(self) -> tuple[str, int]:
        _, words, picture = (*SCRIPT, (0, "won", 4))[self.shown]
        return f"{KEY}.lesson.{words}", picture

    def offers(self, tile: int) -> bool:
        return tile == self.wanted

    def choose(self, tile: int) -> None:
        if tile == self.wanted:
            self.perform(tile)
        elif self.wanted is not None:
            self.pointing_since = self.now

    def greet(self) -> None:
        self.speak(self._step[0])

    def news_of(self, shown: Beat) -> list[Announcement]:
        first, *later = (news._replace(speech=(), remark=False) for news in super().news_of(shown))
        return [first._replace(speech=() if shown.flip.right else (f"{KEY}.lesson.wolf",)), *later]

    def perform(self, action: int) -> None:
        super().perform(action)
        shown = max(self.beats[-1].ready, self.beats[-1].thinks)
        self.after(shown - self.now + 0.3, partial(self.when_quiet, self._next))

    def _next(self) -> None:
        told = self._step
        self.shown += 1
        self.pointing_since = self.now + 1.2
        if self._step != told:
            self.speak(self._step[0], cut=False)
        if self.match.over:
            self.app.sound.play("win")
            self.after(WELL_DONE, partial(self.when_quiet, self.escape))
        elif self.wanted is None:
            flip = partial(self.perform, DEAL.coop.index(SCRIPT[self.shown][0]))
            self.after(1.2, partial(self.when_quiet, flip))

    def draw_side(self, canvas: Canvas, view: View) -> None:
        card, (words, picture) = view.layout.cards[0], self._step
        board = FRect(card.left, card.centery - 262, card.w, 240)
        canvas.panel(board)
        canvas.art(rule_pictures()[picture], (board.centerx, board.top + 56), board.w - 24)
        canvas.text(self.say(words), board.inflate(-24, -120).move(0, 48), 24)
        view.draw_cards()

    def draw_hint(self, canvas: Canvas, view: View) -> None:
        if self.wanted is not None:
            point_at(canvas, view.layout.tiles[self.wanted].center, self.pointing_since)
