"""Draws the burrow's table at one moment."""

from collections.abc import Callable
from math import inf

from pygame import FRect

from common.language import Words
from common.ui import art
from common.ui.announcements import Announcement
from common.ui.art import Art
from common.ui.canvas import Canvas, around
from common.ui.motion import Point, between, ease
from common.ui.palette import GOLD, PAINT
from common.ui.player_card import PRIZE, player_card, portrait, prize_spot
from common.ui.widgets import sign
from hamster.hands import PAW, SNAIL, Hands, paw
from hamster.layout import KEYS, Layout
from hamster.record import Contest
from hamster.round import Round
from hamster.rules import COLOURS
from hamster.tray import Tray

CARD_BURST = 330
HAMSTER = 184
ROLLER = 112
ROLLER_BOARD = 226, 140
TOKEN_WAIT = 0.35
TOKEN_FLIGHT = 0.7
DICE_PASS = 1.5
"""Seconds after the verdict at which the dice go on. Until then a late slap rolls nothing."""


class View:
    def __init__(
        self, canvas: Canvas, say: Words, contest: Contest, layout: Layout, round_: Round | None
    ) -> None:
        self.canvas, self.say, self.contest, self.layout = canvas, say, contest, layout
        self.round = round_
        self.verdict = round_.verdict if round_ else None
        self.before = round_.before if round_ else contest.state
        self.closed = round_.closed if round_ else inf
        self.right = round_.right if round_ else None
        self.tray = Tray(canvas, layout, round_)
        self.paying = canvas.progress(self.closed + TOKEN_WAIT, TOKEN_FLIGHT)
        self.passed = round_ is None or canvas.passed(self.closed + DICE_PASS)
        self.roller = (contest.state if self.passed else self.before).turns.current

    def draw(
        self, controls: Callable[[Canvas, int, Point], None], announced: Announcement | None = None
    ) -> None:
        self._stock()
        self._cards()
        for seat, box in enumerate(self.layout.seats):
            self._seat(seat, box)
            if self._resting(seat):
                self._rest_cover(seat)
            else:
                controls(self.canvas, seat, (box.centerx, box.bottom - 41))
        self._roller()
        self.tray.draw()
        if self.round:
            Hands(self.canvas, self.say, self.contest.players, self.layout, self.round).draw()
        if announced and announced.caption:
            sign(self.canvas, announced.caption, self.layout.caption, 26, 1000, announced.picture)
        self._flying_tokens()

    def rehearse(self) -> None:
        """All that can appear while a roll is open, and then the large parts of a verdict."""
        canvas = self.canvas
        for seat, player in enumerate(self.contest.players):
            canvas.art(paw(player.chicken), (0, 0), PAW)
            self._rest_cover(seat)
        self.tray.rehearse()
        canvas.art(art.burst(), (0, 0), CARD_BURST)
        for colour in COLOURS:
            canvas.art(f"hamster/{colour}-cheer", (0, 0), HAMSTER)
        canvas.panel(around((0, 0), *ROLLER_BOARD), radius=70, rim=GOLD)
        for seat, box in enumerate(self.layout.seats):
            canvas.panel(box, rim=GOLD)
            canvas.art(self._chicken(seat), (0, 0), ROLLER)

    def _name(self, seat: int) -> str:
        return self.contest.players[seat].called(self.say)

    def _chicken(self, seat: int) -> Art:
        won = self.verdict and self.verdict.winner == seat
        player = self.contest.players[seat]
        return portrait(player, art.plain_chicken(player.chicken, "happy" if won else "calm"))

    def _stock(self) -> None:
        canvas, box = self.canvas, self.layout.stock
        canvas.panel(box)
        canvas.art(self._chicken(self.contest.setup.leader), (box.left + 52, box.centery), 92)
        for index in range((self.contest.state if self.paying else self.before).stock):
            canvas.art("token", self.layout.token(index), PRIZE)

    def _cards(self) -> None:
        canvas = self.canvas
        for colour in sorted(COLOURS, key=lambda colour: colour == self.right):
            box, right = self.layout.cards[colour], colour == self.right
            if right:
                canvas.art(art.burst(), box.center, CARD_BURST)
            canvas.panel(box, rim=PAINT[colour], radius=24)
            hop = 16 * canvas.bounce(self.closed, 1.05, 3) if right else 0
            drawing = f"hamster/{colour}-cheer" if right else f"hamster/{colour}"
            faded = self.right is not None and not right
            canvas.art(
                drawing, (box.centerx, box.centery - hop), HAMSTER, alpha=0.3 if faded else 1
            )

    def _seat(self, seat: int, box: FRect) -> None:
        before, after = self.before.piles.scores[seat], self.contest.state.piles.scores[seat]
        tokens = before if self.paying == 0 else after if self.paying == 1 else min(before, after)
        rim = GOLD if seat == self.roller and not self.contest.over else None
        name, chicken = self._name(seat), self._chicken(seat)
        player_card(self.canvas, box, name, chicken, ["token"] * tokens, rim=rim, footer=KEYS)
        if self.contest.setup.slowness_of(seat) > 1:
            self.canvas.art(art.icon("snail"), (box.right - 10, box.top + 6), 0.8 * SNAIL)

    def _resting(self, seat: int) -> bool:
        judge = self.round.judge if self.round and not self.verdict else None
        return judge is not None and not self.canvas.passed(judge.rests_until[seat])

    def _rest_cover(self, seat: int) -> None:
        box = self.layout.seats[seat]
        cover = FRect(box.left + 6, box.bottom - KEYS - 8, box.w - 12, KEYS + 2)
        self.canvas.panel(cover, radius=16, raised=False)
        hand = paw(self.contest.players[seat].chicken)
        self.canvas.art(art.turned(hand, 80), (cover.left + 44, cover.centery + 4), 88)
        self.canvas.art(art.icon("zzz"), (cover.left + 92, cover.centery - 12), 38)
        words = FRect(cover.left + 114, cover.top + 8, cover.w - 124, cover.h - 16)
        self.canvas.text(self.say("hamster.too_soon"), words, 26)

    def _roller(self) -> None:
        """A mark goes round the seats with the dice."""
        canvas, layout = self.canvas, self.layout
        if self.contest.over:
            return
        since = self.closed + DICE_PASS if self.round else 0
        marks = [(box.left + 10, box.top + 8) for box in layout.seats]
        t = ease(canvas.progress(since, 0.5))
        mark = between(marks[self.before.turns.current], marks[self.roller], t, 40)
        canvas.panel(around(mark, 44), GOLD, 22)
        canvas.art(art.icon("dice"), mark, 32)

    def draw_next_roller(self) -> None:
        if self.passed and not self.contest.over:
            canvas, (x, y) = self.canvas, self.layout.roller
            since = self.closed + DICE_PASS if self.round else 0
            hop = 12 * canvas.bounce(since, 0.8, 2)
            canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), radius=70, rim=GOLD)
            canvas.art(self._chicken(self.roller), (x - 8, y - 6 - hop), ROLLER, stretch=(-1, 1))
            canvas.art(art.icon("dice"), (x + 86, y), 60)

    def _flying_tokens(self) -> None:
        if not self.verdict or not 0 < self.paying < 1:
            return
        t, scores = ease(self.paying), self.before.piles.scores
        if (seat := self.verdict.winner) is not None:
            start = self.layout.token(self.before.stock - 1)
            end = prize_spot(self.layout.seats[seat], scores[seat], scores[seat] + 1, KEYS)
            grown = 1 + self.canvas.bounce(self.closed + TOKEN_WAIT, TOKEN_FLIGHT)
            self.canvas.art("token", between(start, end, t), PRIZE * 2, stretch=(grown / 2,) * 2)
        elif self.contest.state.stock < self.before.stock:  # missed, when taking turns
            start = self.layout.token(self.before.stock - 1)
            self.canvas.art("token", between(start, (start[0], -PRIZE), t), PRIZE)
        for seat in self.verdict.paid:  # a token given back leaves the game
            start = prize_spot(self.layout.seats[seat], scores[seat] - 1, scores[seat], KEYS)
            away = between(start, (start[0], self.canvas.box.bottom + PRIZE), t, 110)
            self.canvas.art("token", away, PRIZE)
