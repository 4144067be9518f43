"""Who slapped first. The judge is told of presses and their times, in seconds; it has no clock."""

from bisect import insort
from dataclasses import dataclass
from math import inf

from common.turns import Turns
from hamster.rules import Dice, Roll, Setup, Slap, sought
from hamster.together import CatSetup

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

    def __init__(self, dice: Dice, setup: Setup, turns: Turns, card: str = "") -> None:
        """`card` is the right one, where that is not the one that the dice ask for."""
        self.dice, self.card = dice, card or sought(dice)
        self.setup = setup
        alone = setup.take_turns or isinstance(setup, CatSetup)
        self.slappers = [turns.current] if alone else range(turns.seats)
        self.opened = inf
        self.hands: list[Hand] = []
        """In order of landing, those still in the air too."""
        self.rests_until = [-inf] * turns.seats

    def open(self, now: float) -> None:
        """The settled dice are on screen."""
        self.opened = now

    def press(self, player: int, card: str, now: float, since: float | None = None) -> Hand | None:
        """Take a press that was read at `now`, and return its hand if it is a slap.

        Presses carry no time of their own: this one was made at some moment after `since`, when
        input was last read. It is a false start if that may have been too soon.
        """
        if now > self.closes or any(hand.player == player for hand in self.hands):
            return None
        if player not in self.slappers:
            return None
        earliest = now if since is None else since
        if earliest < max(self.opened + TOO_SOON, self.rests_until[player]):
            if len(self.slappers) > 1:  # with no race there is no false start
                self.rests_until[player] = now + REST
            return None
        return self.place(player, card, now)

    def place(self, player: int, card: str, now: float) -> Hand:
        """A slap that counts as made at `now`, which may be past."""
        own = now - self.opened
        flight = landing_time(own, self.setup.slowness_of(player)) - own
        hand = Hand(player, card, now, now + flight)
        insort(self.hands, hand, key=lambda hand: hand.lands)
        return hand

    @property
    def closes(self) -> float:
        """Half a second after the first right slap, or once everyone has slapped."""
        moments = [hand.lands + LAST_CALL for hand in self.hands if hand.card == self.card]
        if len(self.hands) == len(self.slappers):
            moments.append(self.hands[-1].lands)
        return min(moments, default=inf)

    def roll(self, now: float) -> Roll:
        """The roll as it stands."""
        slaps = tuple(
            Slap(hand.player, hand.card, round((hand.lands - self.opened) * 1000))
            for hand in self.hands
            if hand.lands <= min(now, self.closes)
        )
        return Roll(self.dice, slaps)
