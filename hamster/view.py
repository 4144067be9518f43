"""Draws the burrow's table at one moment."""

from collections.abc import Callable
from itertools import product
from math import inf, sin

from pygame import FRect

from common.colours import COLOURS
from common.language import Words
from common.ui import art
from common.ui.art import Art
from common.ui.canvas import Canvas, around
from common.ui.motion import Point, between, ease, ease_out, mix
from common.ui.palette import CREAM, GOLD, PAINT, WOOD
from common.ui.player_card import PRIZE, player_card, portrait, portrait_spot, prize_spot
from common.ui.widgets import sign
from hamster.judge import Hand
from hamster.layout import DIE, KEYS, Layout
from hamster.record import Contest
from hamster.round import Round
from hamster.rules import DICE, all_differ, sought

TILTS = (-7, 4, 9)
TUMBLING_DIE = 0.9 * DIE
DIE_BURST = 166
CARD_BURST = 330
HAMSTER = 184
ROLLER = 112
ROLLER_BOARD = 226, 140
PAW = 100
SNAIL = 56
HAND_FLIGHT = 0.1
TOKEN_WAIT = 0.35
TOKEN_FLIGHT = 0.7
DICE_PASS = 1.5
"""Seconds after the verdict at which the dice go on. Until then a late slap rolls nothing."""
CLOSE_CALL_MS = 250

GAP = Art(
    '<rect x="8" y="8" width="104" height="104" rx="24" fill="#fff8e7" fill-opacity=".9" '
    'stroke="#4a2f1f" stroke-width="5" stroke-dasharray="14 11" stroke-linecap="round"/>',
    120,
    120,
)


def paw(chicken: str) -> Art:
    return art.inlaid(art.load("paw"), art.plain_chicken(chicken), 57, 78, 76)


class View:
    def __init__(
        self, canvas: Canvas, say: Words, contest: Contest, layout: Layout, round_: Round | None
    ) -> None:
        self.canvas, self.say, self.contest, self.layout = canvas, say, contest, layout
        self.round = round_
        self.verdict = round_.verdict if round_ else None
        self.before = round_.before if round_ else contest.state
        self.closed = round_.closed if round_ and self.verdict else inf
        self.right = sought(self.verdict.roll.dice) if self.verdict else None
        self.paying = canvas.progress(self.closed + TOKEN_WAIT, TOKEN_FLIGHT)
        self.passed = round_ is None or canvas.passed(self.closed + DICE_PASS)
        self.roller = (contest.state if self.passed else self.before).turns.current

    def draw(self, controls: Callable[[Canvas, int, Point], None]) -> None:
        self._stock()
        self._cards()
        for seat, box in enumerate(self.layout.seats):
            self._seat(seat, box)
            if self._resting(seat):
                self._rest_cover(seat)
            else:
                controls(self.canvas, seat, (box.centerx, box.bottom - 41))
        self._roller()
        self._dice()
        self._hands()
        self._caption()
        self._flying_tokens()

    def rehearse(self) -> None:
        """All that can appear while a roll is open, and then the large parts of a verdict."""
        canvas = self.canvas
        for seat, player in enumerate(self.contest.players):
            canvas.art(paw(player.chicken), (0, 0), PAW)
            self._rest_cover(seat)
        for colour, index in product(COLOURS, range(DICE)):
            self._die(colour, index)
        canvas.art("die/blank", (0, 0), TUMBLING_DIE)
        for size in CARD_BURST, DIE_BURST:
            canvas.art(art.burst(), (0, 0), size)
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
            self.canvas.art(art.icon("snail"), (box.right - 26, box.top - 8), SNAIL)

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
        marks = [(box.left + 16, box.top - 6) for box in layout.seats]
        t = ease(canvas.progress(since, 0.5))
        mark = between(marks[self.before.turns.current], marks[self.roller], t, 40)
        canvas.panel(around(mark, 52), GOLD, 26)
        canvas.art(art.icon("dice"), mark, 38)

    def draw_next_roller(self) -> None:
        if self.passed and not self.contest.over:
            canvas, (x, y) = self.canvas, self.layout.roller
            since = self.closed + DICE_PASS if self.round else 0
            hop = 12 * canvas.bounce(since, 0.8, 2)
            canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), radius=70, rim=GOLD)
            canvas.art(self._chicken(self.roller), (x - 8, y - 6 - hop), ROLLER, stretch=(-1, 1))
            canvas.art(art.icon("dice"), (x + 86, y), 60)

    def _dice(self) -> None:
        canvas, layout, round_ = self.canvas, self.layout, self.round
        canvas.panel(layout.tray, WOOD, 36, rim="#a9713f")
        if round_ is None:
            for i in range(DICE):
                canvas.art("die/blank", layout.die(i), DIE)
        elif not round_.settled:
            self._tumble(round_.thrown)
        else:
            dice = round_.judge.dice
            missing = self.right if all_differ(dice) else None
            room = ease(canvas.progress(self.closed, 0.3)) if missing else 0
            for i, colour in enumerate(dice):
                if colour == self.right:
                    canvas.art(art.burst(), layout.die(i), DIE_BURST)
                odd = self.right is not None and not missing and colour != self.right
                self._die(colour, i, room, 0.4 if odd else 1)
            if missing and room == 1:
                canvas.art(art.burst(), layout.die(DICE, 1), DIE_BURST)
                gap = art.inlaid(GAP, art.load(f"shape/{missing}"), 60, 60, 72)
                canvas.art(gap, layout.die(DICE, 1), DIE)

    def _die(self, colour: str, index: int, room: float = 0, alpha: float = 1) -> None:
        face = art.turned(art.load(f"die/{colour}"), TILTS[index])
        self.canvas.art(face, self.layout.die(index, room), DIE * face.width / 120, alpha=alpha)

    def _tumble(self, thrown: float) -> None:
        """Blank faces at an even pace: neither the result nor its moment can be guessed."""
        canvas = self.canvas
        flown, time = ease_out(canvas.progress(thrown, 0.4)), canvas.now - thrown
        canvas.progress(thrown, inf)
        for i in range(DICE):
            x, y = between(self.layout.roller, self.layout.die(i), flown)
            if canvas.calm:
                canvas.art("die/blank", (x + 5 * sin(time * 4 + i), y), DIE)
            else:
                spot = x + 12 * sin(time * 7 + 2 * i), y + 8 - 24 * abs(sin(time * 9 + 1.1 * i))
                spin = -time * (430 + 70 * i) * (-1) ** i
                canvas.art("die/blank", spot, TUMBLING_DIE, angle=spin)

    def _hands(self) -> None:
        if self.round is None:
            return
        hands = self.round.judge.hands
        for order, hand in enumerate(hands):
            if hand.lands <= self.closed and self.canvas.passed(hand.lands):
                self._hand(hand, [other for other in hands[:order] if other.card == hand.card])
            elif not self.verdict and self.canvas.passed(hand.pressed):
                self._slow_hand(hand)

    def _slow_hand(self, hand: Hand) -> None:
        """It rides a snail to a spot that is the same for every card, and drops from there."""
        t = self.canvas.progress(hand.pressed, hand.lands - hand.pressed)
        x, y = between(portrait_spot(self.layout.seats[hand.player], KEYS), self._hover(hand), t)
        self.canvas.art(paw(self.contest.players[hand.player].chicken), (x, y - 20), PAW)
        self.canvas.art(art.icon("snail"), (x, y + 40), SNAIL)

    def _hover(self, hand: Hand) -> Point:
        x, y = self.layout.caption
        return mix(x, self.layout.seats[hand.player].centerx, 0.3), y - 10

    def _hand(self, hand: Hand, rivals: list[Hand]) -> None:
        canvas = self.canvas
        spot = self.layout.hand(hand.card, len(rivals))
        t = canvas.progress(hand.lands, HAND_FLIGHT)
        # It starts most of the way there, so that a slap shows on its card in the next frame.
        seat = portrait_spot(self.layout.seats[hand.player], KEYS)
        slowed = hand.lands > hand.pressed
        at = between(self._hover(hand), spot, t) if slowed else between(seat, spot, mix(0.85, 1, t))
        canvas.art(paw(self.contest.players[hand.player].chicken), at, PAW)
        if not self.verdict:
            return
        won = self.verdict.winner == hand.player
        badge = around((spot[0] - 34, spot[1] - 40), 40)
        canvas.panel(badge, GOLD if won else CREAM, 20, raised=False)
        if hand.card != self.right:
            canvas.art(art.icon("no"), badge.center, 26)
            return
        canvas.text(str(len(rivals) + 1), badge.inflate(-8, -6), 26)
        gap_ms = (hand.lands - rivals[0].lands) * 1000 if rivals else inf
        if gap_ms < CLOSE_CALL_MS:
            sign(
                canvas,
                ("+" if gap_ms >= 1 else "< ") + self.say.seconds(max(1, gap_ms)),
                (spot[0] + 4, spot[1] + 44),
                16,
                132,
            )

    def _caption(self) -> None:
        say, verdict = self.say, self.verdict
        picture = None
        if self.round is None:
            if self.contest.over:
                return
            text = say("hamster.roll", name=self._name(self.roller))
            picture = art.icon("dice")
        elif verdict is None:
            if not self.contest.setup.take_turns:
                return
            text, picture = say("turn", name=self._name(self.roller)), self._chicken(self.roller)
        else:
            dice = verdict.roll.dice
            colour = sought(dice)
            why = say(f"hamster.why.{dice.count(colour)}", colour=say(f"colour.{colour}"))
            if verdict.winner is None:
                text = f"{why} {say('hamster.nobody')}"
            else:
                text = f"{why} {say('hamster.first', name=self._name(verdict.winner))}"
                picture = art.load(f"shape/{colour}")
        sign(self.canvas, text, self.layout.caption, 26, 1000, picture)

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
