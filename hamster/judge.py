"""Who slapped first. The judge is told of presses and their times, in seconds; it has no clock."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from common.api import Turns
from hamster.rules import COLOURS, Dice, Roll, Setup, Slap, slappers, sought

TUMBLE = (0.8, 1.6)
TOO_SOON = 0.15
"""Nobody reads the dice this fast: a press within it was a gamble."""
REST = 1.0
LAST_CALL = 0.5
LONGEST_FLIGHT = 6.0


@dataclass(frozen=True)
class Hand:
    player: int
    card: str
    pressed: float
    lands: float
    """Later than `pressed` for a hand that fair play slows."""


def landing_time(own: float, slowness: float) -> float:
    return min(own * slowness, own + LONGEST_FLIGHT)


def own_time(landing: float, slowness: float) -> float:
    return max(landing / slowness, landing - LONGEST_FLIGHT)


class Judge:
    """Watches one roll, from the throw until it closes."""

    def __init__(self, dice: Dice, setup: Setup, turns: Turns, card: str | None = None) -> None:
        """`card` is the right one, where that is not the one that the dice ask for."""
        self.dice, self.card, self.setup = dice, sought(dice) if card is None else card, setup
        seats = slappers(setup, turns)
        self.out = {seat: card for seat, card in setup.wrong_hands if seat in seats}
        self.slappers = [seat for seat in seats if seat not in self.out]
        self.opened = self.closes_by = inf
        self.hands: list[Hand] = []
        """In order of landing, those still in the air too."""
        self.rests_until = [-inf] * turns.seats
        # A twist may set these.
        self.delay = 0.0
        """Seconds from the dice stopping until slaps count."""
        self.limit = inf
        """Seconds for a slap. They run on after a stop."""
        self.lasts = inf
        """Seconds for a roll in which to keep still. The limit then only seems to run out."""
        self.last_call = LAST_CALL
        self.also_closes: Callable[[], float] = lambda: inf

    def open(self, now: float) -> None:
        """The settled dice are on screen."""
        self.opened = now + self.delay

    @property
    def waiting(self) -> list[int]:
        """The seats that may still slap."""
        return [seat for seat in self.slappers if all(hand.player != seat for hand in self.hands)]

    @property
    def deadline(self) -> float:
        if self.lasts < inf:
            return self.opened + self.lasts
        return self.opened + self.limit * max(1e-9, 1 - self.setup.time_used)

    def used(self, now: float) -> float:
        """Return the share of the time limit that has run out."""
        return min(1, self.setup.time_used + max(0, now - self.opened) / self.limit)

    def press(self, player: int, card: str, now: float, since: float | None = None) -> Hand | None:
        """Take a press that was read at `now`, and return its hand if it is a slap.

        Presses carry no time of their own: this one was made at some moment after `since`, when
        input was last read. It is a false start if that may have been too soon, and it is in time
        if that may have been before the deadline.
        """
        earliest = now if since is None else since
        if now > self.closes or earliest >= self.deadline or player not in self.waiting:
            return None
        timed = self.setup.speed_counts
        if earliest < max(self.opened + TOO_SOON * timed, self.rests_until[player]):
            if timed and not self.setup.roller_only:  # with no race there is no false start
                self.rests_until[player] = now + REST
            return None
        return self.place(player, card, min(now, self.deadline))

    def place(self, player: int, card: str, now: float) -> Hand:
        """Add a slap that counts as made at `now`, which may be past."""
        own = now - self.opened
        flight = landing_time(own, self.setup.slowness_of(player)) - own
        # Whoever has pressed has not kept still, however slow the snail.
        return self.add(Hand(player, card, now, min(now + flight, self.opened + self.lasts)))

    def add(self, hand: Hand) -> Hand:
        insort(self.hands, hand, key=lambda hand: hand.lands)
        return hand

    @property
    def closes(self) -> float:
        """Half a second after the first right slap, or once everyone has slapped."""
        moments = [hand.lands + self.last_call for hand in self.hands if hand.card == self.card]
        if len(self.hands) == len(self.slappers):
            moments.append(self.hands[-1].lands if self.hands else self.opened)
        return min(self.closes_by, self.also_closes(), *moments)

    def landed(self, now: float) -> list[Hand]:
        return [hand for hand in self.hands if hand.lands <= min(now, self.closes)]

    def roll(self, now: float) -> Roll:
        """Return the roll as it stands. A hand from before a stop comes first, on a wrong card."""
        wrong = next(card for card in COLOURS if card != self.card)
        slaps = [Slap(s, wrong if card == self.card else card, 0) for s, card in self.out.items()]
        for hand in self.landed(now):
            slaps.append(Slap(hand.player, hand.card, round((hand.lands - self.opened) * 1000)))
        return Roll(self.dice, tuple(slaps))
