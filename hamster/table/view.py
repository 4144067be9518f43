"""Draws the burrow's table at one moment."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from common.api import (
    GOLD,
    HESITATION,
    POINTER,
    PRIZE,
    Art,
    Canvas,
    Hotspot,
    Player,
    Purpose,
    around,
    art,
    brush,
    draw_ring,
    face,
    point_at,
    sign,
)
from hamster.keys.controls import left_to_right
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.rules import COLOURS, sought
from hamster.table.cards import Cards
from hamster.table.hands import Hands, draw_paw, prefetch_hands
from hamster.table.layout import layout_for
from hamster.table.look import Layer
from hamster.table.round import DICE_PASS
from hamster.table.seats import Seats
from hamster.table.tokens import TOKEN_FLIGHT, TOKEN_WAIT, draw_bank, draw_flying
from hamster.table.tray import Tray

if TYPE_CHECKING:
    from hamster.table.scene import Burrow

ROLLER = 112
ROLLER_BOARD = 226, 140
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


class View:
    """What one frame shows. Each look may change its fields, in `arrange`."""

    def __init__(self, canvas: Canvas, table: "Burrow") -> None:
        match, round_, rolling, hints = table.match, table.round, table.rolling, table.hints
        self.canvas, self.table, self.match, self.round = canvas, table, match, round_
        self.players, self.say, self.inputs = match.players, table.say, table.app.inputs
        self.layout = layout_for(canvas.box.size, tuple(left_to_right(table.controls)))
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
    def seats(self) -> Seats:
        return Seats(self)

    @property
    def keyboard(self) -> KeyboardPicture:
        return KeyboardPicture(self.layout.keyboard, self.players, self.typists, self.inputs)

    def draw(self) -> None:
        layers: dict[Layer, Callable[[], None]] = {
            Layer.BANK: partial(draw_bank, self),
            Layer.SEATS: self.seats.draw,
            Layer.SCORES: self.seats.draw_scores,
            Layer.DICE: self.tray.draw_dice,
            Layer.CARDS: self.cards.draw,
            Layer.HANDS: self._hands,
            Layer.TOKENS: partial(draw_flying, self),
            Layer.ROLLER: self._roller,
            Layer.SIGNS: self._signs,
            Layer.HINT: self._hint,
        }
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
            click = partial(table.presses.click, card)
            canvas.hotspots.append(Hotspot(card, box, click, sound="", says=(), reach=False))
        if (scanning := table.scanning) and scanning.waiting:
            if canvas.passed(scanning.judge.opened):
                draw_ring(canvas, self.layout.cards[scanning.ring.on], 24)
            canvas.passed(scanning.ring.next_step)  # asks for a frame then

    def prefetch(self) -> None:
        """Draw all that can appear while a roll is open, and then the large parts of a verdict."""
        canvas, layout = self.canvas, self.layout
        prefetch_hands(canvas, layout, self.players)
        if Layer.SEATS not in self.replaced:
            self.seats.prefetch()
        self.tray.prefetch()
        self.cards.prefetch()
        self.roller_sign(art.icon("dice"))
        for player in self.players:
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
        if Layer.SCORES not in self.replaced:
            self.seats.prefetch_scores()

    def _hands(self) -> None:
        hands, told = self.hands, self.table.announced
        if hands:
            hands.draw()
        if told.caption and not (hands and hands.riding()):
            box = self.layout.caption
            sign(self.canvas, told.caption, box.center, 26, box.w, told.picture)
        if hands and not self.passed and (pair := hands.photo_finish()):
            self._photo(*(self.players[hand.player] for hand in pair))

    def _roller(self) -> None:
        if self.passed and self._in_play:
            since = self.closed + DICE_PASS if self.round else 0
            self.roller_sign(art.icon("dice"), 12 * self.canvas.bounce(since, 0.8, 2))

    def _signs(self) -> None:
        canvas, table = self.canvas, self.table
        table.draw_signs(canvas, self.layout.signs)
        if self.shows_keyboard:
            resting = [seat for seat in table.people if self.seats.resting(seat)]
            self.keyboard.draw(canvas, table.hints.hops, resting, self.lit_key)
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
            idle = table.moved_at + HESITATION if table.clips else 1.5
            idle, dice = (round_.closed + HESITATION, round_.roll.dice) if round_ else (idle, ())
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
