"""Draws the burrow's table at one moment."""

from collections.abc import Callable, Sequence
from math import inf

from pygame import FRect

from common.language import Words
from common.players import Player
from common.ui.announcements import Announcement
from common.ui.motion import Point, between, ease, hump
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import CREAM, GOLD, WOOD
from common.ui.parts.faces import face
from common.ui.parts.player_card import PRIZE, tally, tally_spot
from common.ui.parts.toys import Pokes
from common.ui.parts.widgets import sign
from hamster.record import Contest
from hamster.rules import TOKENS
from hamster.table.cards import Cards
from hamster.table.hands import Hands, paw_of, prefetch_hands
from hamster.table.layout import KEYS, Layout
from hamster.table.round import DICE_PASS, Round
from hamster.table.tray import Tray

ROLLER = 112
ROLLER_BOARD = 226, 140
IN_THE_BANK = 34
TOKEN_WAIT = 0.35
TOKEN_FLIGHT = 0.7
PAYING = 1.1
STARTLED = 0.6
MOODS = ("", "glad", "startled", "sleepy", "sad")
SNAIL = 44
IN_THE_PHOTO = 62


def _bank(canvas: Canvas, layout: Layout, stock: int, leader: Art) -> None:
    canvas.art("bank", layout.stock.center, layout.stock.w)
    for index in reversed(range(stock)):
        canvas.art("token", layout.token(index), IN_THE_BANK)
    x, y = layout.stock.midbottom  # the oldest keeps it
    canvas.art(leader, (x, y - 34), 34)


def _name_and_tally(canvas: Canvas, layout: Layout, seat: int, name: str, tokens: int) -> None:
    box, head = layout.seats[seat], layout.head(seat)
    canvas.text(name, FRect(head.right + 4, box.top + 8, box.right - head.right - 14, 38), 28)
    tally(canvas, layout.winnings(seat), ["token"] * tokens, room=TOKENS)


class View:
    def __init__(
        self,
        canvas: Canvas,
        say: Words,
        contest: Contest,
        layout: Layout,
        round_: Round | None,
        pokes: Pokes | None = None,
    ) -> None:
        self.canvas, self.say, self.contest, self.layout = canvas, say, contest, layout
        self.round, self.players = round_, contest.players
        self.verdict = round_.verdict if round_ else None
        self.before = round_.before if round_ else contest.state
        self.closed = round_.closed if round_ else inf
        self.tray = Tray(canvas, layout, round_)
        self.hands = Hands(canvas, say, self.players, layout, round_) if round_ else None
        self.cards = Cards(canvas, layout, round_, self.hands, pokes)
        self.paying = canvas.progress(self.closed + TOKEN_WAIT, TOKEN_FLIGHT)
        self.passed = round_ is None or canvas.passed(self.closed + DICE_PASS)
        self.roller = (contest.state if self.passed else self.before).turns.current
        self.cheered = self.verdict.winner if self.verdict and not self.passed else None

    def draw(
        self,
        controls: Callable[[Canvas, int, Point], None],
        announced: Announcement | None = None,
        hops: Sequence[float] = (),
        seats: bool = True,
    ) -> None:
        """`hops` are the moments at which each face last jumped. The seats can make room."""
        self._bank()
        for seat, box in enumerate(self.layout.seats if seats else ()):
            self._seat(seat, box, hops[seat] if hops else -inf)
            if self.resting(seat):
                self._rest_cover(seat)
            else:
                controls(self.canvas, seat, (box.centerx, box.bottom - 36))
        if self.round is None or self.round.settled:
            self.tray.draw()
            self.cards.draw()
        else:  # only the dice come up over the cards, or all of those would be repainted
            self.tray.draw_board()
            self.cards.draw()
            self.tray.draw_dice()
        if self.hands:
            self.hands.draw()
        if announced and announced.caption and not (self.hands and self.hands.riding()):
            sign(self.canvas, announced.caption, self.layout.caption, 26, 1100, announced.picture)
        if self.hands and not self.passed and (pair := self.hands.photo_finish()):
            self._photo(*(self.players[hand.player] for hand in pair))
        self._flying_tokens()

    def prefetch(self) -> None:
        """All that can appear while a roll is open, and then the large parts of a verdict."""
        canvas = self.canvas
        prefetch_hands(canvas, self.layout, self.players)
        for seat in range(len(self.players)):
            self._rest_cover(seat)
        self._fine((0, 0))
        self.tray.prefetch()
        self.cards.prefetch()
        self._next_roller(0)
        self._trophy((0, 0))
        for seat, player in enumerate(self.players):
            for fill in GOLD, CREAM:
                canvas.panel(self.layout.seats[seat], fill)
            for mood in MOODS:
                canvas.art(face(player, mood), (0, 0), self.layout.head(seat).w)
            canvas.art(face(player), (0, 0), ROLLER)
            self._photo(player, player)
        canvas.art("token", (0, 0), PRIZE * 2, stretch=(0.5, 0.5))

    def prefetch_round(self) -> None:
        """What these dice will bring."""
        if self.round:
            self.tray.draw_gap(self.round.asked)
        for seat, tokens in enumerate(self.before.piles.scores):
            tally(self.canvas, self.layout.winnings(seat), ["token"] * (tokens + 1), room=TOKENS)

    def resting(self, seat: int) -> bool:
        judge = self.round.judge if self.round and not self.verdict else None
        return judge is not None and not self.canvas.passed(judge.rests_until[seat])

    def _bank(self) -> None:
        stock = (self.contest.state if self.paying else self.before).stock
        self.canvas.still(_bank, self.layout, stock, face(self.players[self.contest.setup.leader]))

    def mood(self, seat: int) -> str:
        """Of their own luck. Every face is itself again by the time that the dice go on."""
        if self.resting(seat):
            return "sleepy"
        if seat == self.cheered:
            return "glad"
        if self.passed or not self._slapped_wrong(seat):
            return ""
        paid = self.verdict and seat in self.verdict.paid
        return "sad" if paid and self.canvas.passed(self.closed + STARTLED) else "startled"

    def _slapped_wrong(self, seat: int) -> bool:
        if not (self.round and self.verdict):
            return False
        return any(s.player == seat and s.card != self.round.right for s in self.verdict.roll.slaps)

    def _tokens(self, seat: int) -> int:
        """One that is in the air is nobody's."""
        before, after = self.before.piles.scores[seat], self.contest.state.piles.scores[seat]
        return before if self.paying == 0 else after if self.paying == 1 else min(before, after)

    def _leads(self, seat: int) -> bool:
        others = (self._tokens(other) for other in range(len(self.players)) if other != seat)
        return self._tokens(seat) > max(others)

    def _seat(self, seat: int, box: FRect, hopped: float) -> None:
        canvas, player = self.canvas, self.players[seat]
        # Nobody is marked to roll until the round's winner has had their moment.
        alone = self.contest.setup.take_turns and not self.verdict
        marked = seat == self.roller and (self.passed or alone) and not self.contest.over
        canvas.panel(box, GOLD if marked else CREAM)
        hop = (
            canvas.bounce(self.closed, 1.2, 3)
            if seat == self.cheered
            else canvas.bounce(hopped, 0.3)
        )
        head = self.layout.head(seat)
        canvas.art(face(player, self.mood(seat)), (head.centerx, head.centery - 14 * hop), head.w)
        name = player.called(self.say)
        canvas.still(_name_and_tally, self.layout, seat, name, self._tokens(seat))
        self._badges(seat, box)

    def _badges(self, seat: int, box: FRect) -> None:
        if self.verdict and seat in self.verdict.paid and not self.passed:
            self._fine((box.right - 22, box.top + 2))
        elif self._leads(seat):
            self._trophy((box.right - 30, box.top - 16))
        if self.contest.setup.slowness_of(seat) > 1:
            self.canvas.art(art.icon("snail"), (box.left + 20, box.top - 10), SNAIL)

    def _trophy(self, at: Point) -> None:
        """On a dark ground, for gold is lost on cream, and on the roller's card."""
        self.canvas.panel(around(at, 56), WOOD, 28, raised=False)
        self.canvas.art(art.icon("trophy"), at, 42)

    def _fine(self, at: Point) -> None:
        self.canvas.panel(around(at, 64, 42), radius=21, raised=False)
        self.canvas.art(art.icon("minus"), (at[0] - 12, at[1]), 26)
        self.canvas.art("token", (at[0] + 12, at[1]), 28)

    def _rest_cover(self, seat: int) -> None:
        box = self.layout.seats[seat]
        cover = FRect(box.left + 6, box.bottom - KEYS + 6, box.w - 12, KEYS - 12)
        self.canvas.panel(cover, radius=16, raised=False)
        self.canvas.art(
            art.turned(paw_of(self.players[seat]), 80), (cover.left + 36, cover.centery + 4), 76
        )
        self.canvas.art(art.icon("zzz"), (cover.left + 66, cover.centery - 14), 30)
        words = FRect(cover.left + 82, cover.top + 6, cover.w - 90, cover.h - 12)
        self.canvas.text(self.say("hamster.too_soon"), words, 26)

    def draw_next_roller(self) -> None:
        if self.passed and not self.contest.over:
            since = self.closed + DICE_PASS if self.round else 0
            self._next_roller(12 * self.canvas.bounce(since, 0.8, 2))

    def _next_roller(self, hop: float) -> None:
        canvas, (x, y) = self.canvas, self.layout.roller
        canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), GOLD, 70)
        canvas.art(face(self.players[self.roller]), (x - 6, y - 6 - hop), ROLLER)
        canvas.art(art.icon("dice"), (x + 88, y), 60)

    def _photo(self, first: Player, second: Player) -> None:
        """One nose over the line, and one just short of it."""
        x, y = self.layout.roller
        self.canvas.art("finish/photo", (x + 20, y - 4))
        self.canvas.art(face(second, "startled"), (x + 12, y + 22), IN_THE_PHOTO)
        self.canvas.art(face(first, "glad"), (x + 50, y - 32), IN_THE_PHOTO)

    def _flying_tokens(self) -> None:
        if not self.verdict:
            return
        canvas, layout, scores = self.canvas, self.layout, self.before.piles.scores
        if 0 < self.paying < 1 and self.contest.state.stock < self.before.stock:
            start, seat = layout.token(self.before.stock - 1), self.verdict.winner
            away = (start[0], -PRIZE)  # missed, when taking turns
            end = away if seat is None else tally_spot(layout.winnings(seat), scores[seat]).center
            (x, y), grown = between(start, end, ease(self.paying)), 0.4 + 0.6 * hump(self.paying)
            canvas.art("token", (x, y), PRIZE * 2, stretch=(grown, grown))
        t = canvas.progress(self.closed + TOKEN_WAIT, PAYING)
        for seat in self.verdict.paid if 0 < t < 1 else ():  # held up for all to see, and gone
            x, y = tally_spot(layout.winnings(seat), scores[seat] - 1).center
            up, fall = ease(min(1, t / 0.3)), max(0, (t - 0.65) / 0.35) ** 2
            spot = x + 60 * fall, y - 56 * up + (canvas.box.bottom + 160 - y) * fall
            grown = 0.35 + 0.65 * up
            canvas.art("token", spot, PRIZE * 2, stretch=(grown, grown))
            canvas.art(art.icon("no"), (spot[0] + 30, spot[1] - 30), 40, alpha=up)
