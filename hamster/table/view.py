"""Draws the burrow's table at one moment."""

from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pygame import FRect

from common.api import (
    CREAM,
    GOLD,
    HESITATION,
    POINTER,
    PRIZE,
    WOOD,
    Art,
    Canvas,
    Hotspot,
    Player,
    Point,
    Purpose,
    around,
    art,
    between,
    brush,
    draw_ring,
    ease,
    face,
    hump,
    point_at,
    sign,
    tally,
    tally_spot,
)
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.keycaps import held_cards, keycaps
from hamster.rules import COLOURS, TOKENS, sought
from hamster.table.cards import Cards
from hamster.table.hands import Hands, draw_paw, paw_of, prefetch_hands
from hamster.table.layout import KEYS, Layout, layout_for
from hamster.table.look import Layer
from hamster.table.round import DICE_PASS
from hamster.table.tray import Tray

if TYPE_CHECKING:
    from hamster.table.scene import Burrow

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
KEYBOARD_SHOWN = 2.5
GHOST = 0.9
WAVERING = 6.0
"""Seconds of an open roll after which somebody is surely stuck."""


@dataclass
class Hints:
    """When the table last answered a press that was no slap."""

    hops: list[float]
    """When each player last pressed, or was probably meant."""
    keyboard_at: float = -inf
    dice_at: float = inf
    ghost: tuple[int, str, float] = 0, "", -inf
    """A faint paw: whose, on which card, and since when."""


def draw_bank(canvas: Canvas, layout: Layout, stock: int) -> None:
    canvas.art("bank", layout.stock.center, layout.stock.w)
    for index in reversed(range(stock)):
        canvas.art("token", layout.token(index), IN_THE_BANK)


def _name_and_tally(canvas: Canvas, layout: Layout, seat: int, name: str, tokens: int) -> None:
    box, head = layout.seats[seat], layout.head(seat)
    canvas.text(name, FRect(head.right + 4, box.top + 8, box.right - head.right - 14, 38), 28)
    tally(canvas, layout.winnings(seat), ["token"] * tokens, room=TOKENS)


class View:
    """What one frame shows. Each look may change its fields, in `arrange`."""

    def __init__(self, canvas: Canvas, table: "Burrow") -> None:
        match, round_, rolling, hints = table.match, table.round, table.rolling, table.hints
        self.canvas, self.table, self.match, self.round = canvas, table, match, round_
        self.players, self.say, self.inputs = match.players, table.say, table.app.inputs
        self.layout = layout_for(canvas.box.size, len(self.players))
        for look in table.looks:
            self.layout = look.layout(self.layout)
        self.verdict = round_.verdict if round_ else None
        self.before = round_.before if round_ else match.state
        self.closed = round_.closed if round_ else inf
        self.tray = Tray(canvas, self.layout, round_)
        self.hands = Hands(canvas, self.say, self.players, self.layout, round_) if round_ else None
        self.cards = Cards(canvas, self.layout, round_, self.hands, table.pokes)
        self.paying = canvas.progress(self.closed + TOKEN_WAIT, TOKEN_FLIGHT)
        self.passed = round_ is None or canvas.passed(self.closed + DICE_PASS)
        self.state = match.state if self.passed else self.before
        """The state that is shown: that before the roll, until its verdict has been taken in."""
        self.roller = self.state.turns.current
        self.cheered = self.verdict.scorers if self.verdict and not self.passed else ()
        # Nobody is marked to roll until the round's winner has had their moment.
        marked = self.passed or (match.setup.take_turns and not self.verdict)
        self.marked = self.roller if marked and not match.over else None
        self.controls = self.typists = table.controls
        self.devices_to_slap = (
            {self.controls[s].device for s in rolling.judge.waiting} if rolling else set()
        )
        stuck = (
            rolling
            and "" in self.devices_to_slap
            and canvas.passed(rolling.judge.opened + WAVERING)
        )
        asked = canvas.passed(hints.keyboard_at) and not canvas.passed(
            hints.keyboard_at + KEYBOARD_SHOWN
        )
        self.shows_keyboard = bool(stuck or asked) and table.purpose is not Purpose.REPLAY
        """In place of the seats: after a stray press, or while someone hunts for a key."""
        self.lit_key, self.offers_dice = "", True
        self.replaced: set[Layer] = set()
        for look in table.looks:
            look.arrange(self)

    @property
    def keyboard(self) -> KeyboardPicture:
        return KeyboardPicture(self.layout.keyboard, self.players, self.typists, self.inputs)

    def draw(self) -> None:
        parts = self._bank, self._seats, self._scores, self.tray.draw_dice, self.cards.draw
        parts_on_top = self._hands, self._flying_tokens, self._signs, self._hint
        layers = dict(zip(Layer, (*parts, *parts_on_top), strict=True))
        order = [a for a in Layer if not (self.shows_keyboard and a in (Layer.SEATS, Layer.SCORES))]
        if self.round and not self.round.settled:  # the dice fly over the cards
            order.remove(Layer.DICE)
            order.insert(order.index(Layer.HANDS), Layer.DICE)
        self.tray.draw_board()
        for layer in order:
            if layer not in self.replaced:
                layers[layer]()
            for look in self.table.looks:
                look.draw(self, layer)
        canvas, table = self.canvas, self.table
        if self.offers_dice:
            canvas.hotspots.append(Hotspot("dice", self.layout.tray, table.roll, 36, sound=""))
        for card, box in self.layout.cards.items():
            click = partial(table.click, card)
            canvas.hotspots.append(Hotspot(card, box, click, sound="", says=(), reach=False))
        if (scanning := table.scanning) and scanning.waiting:
            draw_ring(canvas, self.layout.cards[scanning.ring.on], 24)
            canvas.passed(scanning.ring.next_step)  # asks for a frame then

    def prefetch(self) -> None:
        """Draw all that can appear while a roll is open, and then the large parts of a verdict."""
        canvas, layout = self.canvas, self.layout
        prefetch_hands(canvas, layout, self.players)
        for seat in range(len(self.players)):
            self._rest_cover(seat)
        self._fine((0, 0))
        self.tray.prefetch()
        self.cards.prefetch()
        self.roller_sign(art.icon("dice"))
        self._trophy((0, 0))
        for seat, player in enumerate(self.players):
            for fill, lit in (GOLD, ()), (CREAM, COLOURS):
                canvas.panel(layout.seats[seat], fill)
                keycaps(canvas, (0, 0), self.controls[seat], self.inputs, lit, layout.seats[0].w)
            for mood in MOODS:
                canvas.art(face(player, mood), (0, 0), layout.head(seat).w)
            canvas.art(face(player), (0, 0), ROLLER)
            self._photo(player, player)
        canvas.art("token", (0, 0), PRIZE * 2, stretch=(0.5, 0.5))
        self.keyboard.draw(canvas, asleep=self.table.people)
        if any(map(self.table.app.has_switch, self.players)):
            draw_ring(canvas, layout.cards[COLOURS[0]], 24)
        for look in self.table.looks:
            look.prefetch(self)

    def prefetch_round(self) -> None:
        """Draw what these dice will bring."""
        if self.round:
            self.tray.draw_gap(sought(self.round.roll.dice))
        for seat, tokens in enumerate(
            () if Layer.SCORES in self.replaced else self.before.piles.scores
        ):
            tally(self.canvas, self.layout.winnings(seat), ["token"] * (tokens + 1), room=TOKENS)

    def _sits_out(self, seat: int) -> bool:
        return seat in dict(self.match.setup.wrong_hands)

    def _resting(self, seat: int) -> bool:
        rolling = self.table.rolling
        return self._sits_out(seat) or bool(
            rolling and not self.canvas.passed(rolling.judge.rests_until[seat])
        )

    def _bank(self) -> None:
        x, y = self.layout.stock.midbottom
        stock = (self.match.state if self.paying else self.before).stock
        self.canvas.still(draw_bank, self.layout, stock)
        self.canvas.art(face(self.players[self.match.setup.leader]), (x, y - 34), 34)

    def _mood(self, seat: int) -> str:
        """Every face is itself again by the time that the dice go on."""
        if self._resting(seat):
            return "sleepy"
        if seat in self.cheered:
            return "glad"
        verdict = None if self.passed else self.verdict
        if not verdict or all(
            s.player != seat or s.card == verdict.card for s in verdict.roll.slaps
        ):
            return ""
        paid = seat in verdict.paid and self.canvas.passed(self.closed + STARTLED)
        return "sad" if paid else "startled"

    def _tokens(self, seat: int) -> int:
        """One that is in the air is nobody's."""
        before, after = self.before.piles.scores[seat], self.match.state.piles.scores[seat]
        return before if self.paying == 0 else after if self.paying == 1 else min(before, after)

    def _leads(self, seat: int) -> bool:
        others = (self._tokens(other) for other in range(len(self.players)) if other != seat)
        return self._tokens(seat) > max(others)

    def _seats(self) -> None:
        canvas, rolling = self.canvas, self.table.rolling
        for seat, box in enumerate(self.layout.seats):
            canvas.panel(box, GOLD if seat == self.marked else CREAM)
            hops = (
                (self.closed, 1.2, 3)
                if seat in self.cheered
                else (self.table.hints.hops[seat], 0.3, 1)
            )
            head, mine = self.layout.head(seat), self.controls[seat]
            at = head.centerx, head.centery - 14 * canvas.bounce(*hops)
            canvas.art(face(self.players[seat], self._mood(seat)), at, head.w)
            if self._resting(seat):
                self._rest_cover(seat)
            else:  # a lit key would give away a hand that is hidden or on its way
                secret = rolling and (rolling.held or self.match.setup.slowness_of(seat) > 1)
                lit = () if secret else held_cards(mine, self.inputs)
                keycaps(canvas, (box.centerx, box.bottom - 36), mine, self.inputs, lit, box.w)

    def _scores(self) -> None:
        for seat, box in enumerate(self.layout.seats):
            name = self.players[seat].called(self.say)
            self.canvas.still(_name_and_tally, self.layout, seat, name, self._tokens(seat))
            self._badges(seat, box)

    def _badges(self, seat: int, box: FRect) -> None:
        if self.verdict and seat in self.verdict.paid and not self.passed:
            self._fine((box.right - 22, box.top + 2))
        elif self._leads(seat):
            self._trophy((box.right - 30, box.top - 16))
        if self.match.setup.slowness_of(seat) > 1:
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
        if self._sits_out(seat):
            self.canvas.art(art.icon("no"), (cover.left + 96, cover.centery), 40)
            return
        self.canvas.art(art.icon("zzz"), (cover.left + 66, cover.centery - 14), 30)
        words = FRect(cover.left + 82, cover.top + 6, cover.w - 90, cover.h - 12)
        self.canvas.text(self.say("hamster.too_soon"), words, 26)

    def _hands(self) -> None:
        hands, told = self.hands, self.table.announced
        if hands:
            hands.draw()
        if told.caption and not (hands and hands.riding()):
            sign(self.canvas, told.caption, self.layout.caption, 26, 1100, told.picture)
        if hands and not self.passed and (pair := hands.photo_finish()):
            self._photo(*(self.players[hand.player] for hand in pair))

    def _signs(self) -> None:
        canvas, table = self.canvas, self.table
        if self.shows_keyboard:
            resting = [seat for seat in table.people if self._resting(seat)]
            self.keyboard.draw(canvas, table.hints.hops, resting, self.lit_key)
        if self.passed and self._in_play:
            since = self.closed + DICE_PASS if self.round else 0
            self.roller_sign(art.icon("dice"), 12 * canvas.bounce(since, 0.8, 2))
        seat, card, since = table.hints.ghost
        if (t := canvas.progress(since, GHOST)) < 1:
            spot = self.layout.hand(card, 0)
            draw_paw(canvas, self.layout, self.players, seat, spot, alpha=0.7 * (1 - t**3))

    @property
    def _in_play(self) -> bool:
        return self.table.purpose is Purpose.PLAY and not (self.match.over or self.table.held_up)

    def _hint(self) -> None:
        canvas, table, round_ = self.canvas, self.table, self.round
        if self._in_play and round_ and POINTER in self.devices_to_slap:
            brush(canvas, self.layout.along_the_cards, round_.judge.opened + HESITATION)
        elif self._in_play and not (table.rolling or table.at_turn.computer):
            idle, dice = (round_.closed + HESITATION, round_.roll.dice) if round_ else (1.5, ())
            dimmed = bool(dice) and dice[0] == dice[2] != dice[1]  # the one in the middle
            point_at(canvas, self.layout.die(0 if dimmed else 1), min(idle, table.hints.dice_at))

    def roller_sign(self, icon: Art, hop: float = 0) -> None:
        """Draw the roller's face beside the dice, with what the roller has to do."""
        canvas, (x, y) = self.canvas, self.layout.roller
        canvas.panel(around((x + 30, y - 4), *ROLLER_BOARD), GOLD, 70)
        canvas.art(face(self.players[self.roller]), (x - 6, y - 6 - hop), ROLLER)
        canvas.art(icon, (x + 88, y), 60)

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
        flies = 0 < self.paying < 1 and self.match.state.stock < self.before.stock
        for seat in (self.verdict.scorers or [None]) if flies else ():
            start = layout.token(self.before.stock - 1)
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
