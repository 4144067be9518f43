"""Draws the table with the cat: one heap for the family, and hers beside it."""

from collections.abc import Callable, Sequence
from math import inf

from pygame import FRect

from common.ui.announcements import Announcement
from common.ui.motion import Point, between, ease, mix
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import CREAM, GOLD, WOOD
from common.ui.parts.faces import face
from hamster.rules import TOKENS, State
from hamster.table.hands import paw_of
from hamster.table.view import IN_THE_BANK, ROLLER, ROLLER_BOARD, TOKEN_WAIT, View
from hamster.together import ENOUGH, CatSetup
from hamster.with_cat.cat import CAT, POSES, TOKEN, draw_arm, draw_path
from hamster.with_cat.layout import REACH, CatLayout
from hamster.with_cat.pace import CatJudge, pace_icon

HEAPED = 46
DRAGGED = 0.6
"""The share of a token's flight for which she drags it home."""
HER_CUSHION = "#b995e6"


def _stock(canvas: Canvas, layout: CatLayout, tokens: int) -> None:
    canvas.art("bank", layout.stock.center, layout.stock.w)
    for index in reversed(range(tokens)):
        canvas.art("token", layout.token(index), IN_THE_BANK)


def _heaps(canvas: Canvas, layout: CatLayout, ours: int, hers: int) -> None:
    canvas.panel(layout.heap, GOLD if ours >= ENOUGH else CREAM, 30)
    canvas.panel(layout.hoard, HER_CUSHION, 30)
    for index in range(ours, ENOUGH):
        canvas.art(art.dot(WOOD, 0.3), layout.ours(index), HEAPED - 4)
    x, y = layout.ours(ENOUGH - 1)
    canvas.panel(around((x + 54, y), 52), WOOD, 26, raised=False)
    canvas.art(art.icon("trophy"), (x + 54, y), 40)
    for spot in (*map(layout.ours, range(ours)), *map(layout.hers, range(hers))):
        canvas.art("token", spot, HEAPED)


def _shares(state: State) -> tuple[int, int]:
    ours = sum(state.piles.scores)
    return ours, TOKENS - state.stock - ours


class CatView(View):
    layout: CatLayout
    head_start = 0.0
    """How far the paw had come when the game was paused."""

    def draw(
        self,
        controls: Callable[[Canvas, int, Point], None],
        announced: Announcement | None = None,
        hops: Sequence[float] = (),
        seats: bool = True,
    ) -> None:
        if seats:
            state = self.before if self.verdict and self.paying < 1 else self.contest.state
            self.canvas.still(_heaps, self.layout, *_shares(state))
        super().draw(controls, announced, hops, seats)
        if self.round and not self.verdict:
            self._looker()

    def prefetch(self) -> None:
        super().prefetch()
        for pose in POSES:
            self.canvas.art(f"cat/{pose}", (0, 0), CAT)
        for ours in 1, ENOUGH:
            self.canvas.still(_heaps, self.layout, ours, 0)
        for player in self.players:
            self.canvas.art(paw_of(player), (0, 0), 60)

    def prefetch_round(self) -> None:
        if self.round:
            self.tray.draw_gap(self.round.answer)

    @property
    def taken(self) -> bool:
        return self.verdict is not None and self.verdict.winner is None

    @property
    def pose(self) -> str:
        if self.verdict:
            return "gloat" if self.taken else "sulk"
        return "sly" if self.round else "cat"

    @property
    def crept(self) -> float:
        """From 0 to 1, at an even pace. It is where the paw stopped, once the roll has closed."""
        judge = self.round.judge if self.round else None
        if not isinstance(judge, CatJudge) or judge.opened == inf:
            return self.head_start
        if self.verdict:
            share = min(1, max(0, self.closed - judge.opened) / judge.seconds)
        else:
            share = self.canvas.progress(judge.opened, judge.seconds)
        return mix(self.head_start, 1, share)

    def _paw(self) -> Point:
        layout, at = self.layout, self.layout.paw(self.crept)
        if self.taken:  # she pounces
            pounce = self.canvas.progress(self.closed, TOKEN_WAIT / 2)
            at = between(at, layout.paw(1), ease(pounce))
        return between(at, layout.paw(0), ease(min(1, self.paying / DRAGGED)))

    def _bank(self) -> None:
        canvas, layout = self.canvas, self.layout
        stock = (self.contest.state if self.passed else self.before).stock
        canvas.still(_stock, layout, max(0, stock - 1))
        canvas.still(draw_path, layout)
        if stock and (self.passed or not self.paying):
            canvas.art("token", layout.prize, TOKEN)
        if self.paying < 1:  # afterwards she needs her paws to gloat or to sulk with
            draw_arm(canvas, layout, self._paw())
        x, y = layout.cat
        hop = 14 * canvas.bounce(self.closed + TOKEN_WAIT, 1.2, 3) if self.taken else 0
        canvas.art(f"cat/{self.pose}", (x, y - hop), CAT)

    def _flying_tokens(self) -> None:
        if not 0 < self.paying < 1:
            return
        layout, (ours, hers) = self.layout, _shares(self.before)
        if self.taken:
            x, y = self._paw()
            dropped = max(0, self.paying - DRAGGED) / (1 - DRAGGED)
            at = between((x, y - REACH), layout.hers(hers), ease(dropped))
        else:
            at = between(layout.prize, layout.ours(ours), ease(self.paying), 90)
        self.canvas.art("token", at, TOKEN)

    def _seat(self, seat: int, box: FRect, hopped: float) -> None:
        canvas, player, setup = self.canvas, self.players[seat], self.contest.setup
        assert isinstance(setup, CatSetup)
        marked = seat == self.roller and not (self.passed and self.contest.over)
        canvas.panel(box, GOLD if marked else CREAM)
        cheering = self.cheered is not None
        hop = canvas.bounce(self.closed, 1.2, 3) if cheering else canvas.bounce(hopped, 0.3)
        head, mood = self.layout.head(seat), "glad" if cheering else self.mood(seat)
        canvas.art(face(player, mood), (head.centerx, head.centery - 14 * hop), head.w)
        name = FRect(head.right + 2, box.top + 8, box.right - head.right - 52, 46)
        canvas.text(player.called(self.say), name, 28)
        canvas.art(art.icon(pace_icon(setup.patience[seat])), (box.right - 28, head.centery), 44)

    def _looker(self) -> None:
        canvas, player, (x, y) = self.canvas, self.players[self.roller], self.layout.roller
        canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), GOLD, 70)
        canvas.art(face(player), (x - 6, y - 6), ROLLER)
        canvas.art(paw_of(player), (x + 88, y), 60)
