"""The rules of Picco Toni. Numbers are those of the printed rules in docs/rules.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement, product
from random import Random
from typing import Any, ClassVar
from zlib import crc32

from common.api import Ending, Field, IllegalAction, Piles, Turns, Twist, Twisted, WithParts

COLOURS = ("red", "yellow", "green", "blue")
"""Of the trousers and the dice, in the order in which the cards lie."""
DICE = 3
TOKENS = 12
LOTS = 4

Dice = tuple[str, ...]
Seats = tuple[int, ...]
Events = list[Any]


@dataclass(frozen=True)
class Setup(Twisted):
    first: int
    """The lightest player, who rolls first (2)."""
    leader: int
    """The oldest player, who hands out the tokens (2)."""
    penalty: bool
    take_turns: bool = False
    """Our addition, with no race: the roller alone looks, and has one try at each token."""
    slowness: tuple[float, ...] = ()
    """Fair play (ours): by how much each seat's times were stretched before its hand landed."""
    earlier: tuple[tuple[int, tuple[float, ...]], ...] = ()
    """Where a seat changed hands: until so many rolls had been played, this was the slowness."""
    wrong_hands: tuple[tuple[int, str], ...] = ()
    """After a stop: the seats that slapped wrongly and sit the next throw out, with cards."""
    time_used: float = 0
    """After a stop: the share of the roll's time limit that had run out."""

    def slowness_of(self, seat: int) -> float:
        return self.slowness[seat] if self.slowness else 1

    @property
    def roller_only(self) -> bool:
        return self.take_turns or any(twist.roller_only for twist in self.twists)

    @property
    def speed_counts(self) -> bool:
        return all(twist.speed_counts for twist in self.twists)


@dataclass(frozen=True)
class Slap:
    player: int
    card: str
    ms: int


@dataclass(frozen=True)
class Roll:
    dice: Dice
    slaps: tuple[Slap, ...] = ()
    """In order of arrival, which alone decides."""
    extras: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    """The keys that twists add to the action."""


@dataclass(frozen=True)
class Verdict:
    """The first event of every roll."""

    roll: Roll
    card: str
    scorers: Seats
    paid: Seats
    """The seats that gave a token back."""

    @property
    def winner(self) -> int | None:
        return self.scorers[0] if self.scorers else None


@dataclass(frozen=True)
class State(WithParts):
    turns: Turns
    piles: Piles
    rounds: int = TOKENS
    played: int = 0
    """The rounds that have counted."""
    last: Verdict | None = None
    """Of the last round that counted."""
    needed: int | None = None
    """When all play together: the tokens that win."""
    lost: bool = False
    seed: int = 0
    """A checksum of the rounds that have counted."""

    @property
    def lot(self) -> int | None:
        """This round's lot. It follows from the record, so no repeat or stop draws it again."""
        return Random(self.seed).randrange(LOTS) if self.played else None

    @property
    def together(self) -> bool:
        return self.needed is not None

    @property
    def stock(self) -> int:
        """The tokens still in front of the leader: one for each round to come."""
        return self.rounds - self.played

    @property
    def third(self) -> int:
        """How many thirds of the rounds have been played."""
        return 3 * self.played // self.rounds

    @property
    def winners(self) -> Seats:
        """Once the tokens are gone, whoever has most (6)."""
        if self.stock or sum(self.piles.scores) < (self.needed or 0):
            return ()
        return tuple(range(self.turns.seats)) if self.together else self.piles.leaders


class BurrowTwist(Twist):
    """A twist of Picco Toni. It overrides only the hooks that it needs."""

    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {}
    """The keys that it adds to a roll, each with how it is read."""
    replaces_dice: ClassVar[bool] = False
    """True if a roll with those keys has no dice."""
    roller_only: ClassVar[bool] = False
    speed_counts: ClassVar[bool] = True
    """False if a late slap is as good as an early one. There are then no penalties or snails."""
    keeps_still: ClassVar[bool] = False
    """True if keeping still can be right, so that a roll cannot wait for every hand."""

    def start(self, setup: Setup, state: State) -> State:
        return state

    def throw(self, state: State, roll: Roll, chance: Random) -> Roll:
        """Return what is thrown, before any slap."""
        return roll

    def card(self, state: State, roll: Roll, card: str) -> str:
        """Return the right card, given the one without this twist. With "", every slap is wrong."""
        return card

    def scorers(self, setup: Setup, state: State, verdict: Verdict) -> Seats:
        """Return the seats that get a token, each once."""
        return verdict.scorers

    def after_roll(self, setup: Setup, before: State, state: State, events: Events) -> State:
        """Return the state after any roll. `events[0]` is its verdict: append any more."""
        return state

    def report(self, state: State) -> dict[str, object]:
        return {}

    def in_lessons(self) -> "tuple[BurrowTwist, ...]":
        """Return what another twist's lesson keeps of this one, to have the game's own table."""
        return ()


def throw(chance: Random) -> Dice:
    return tuple(chance.choice(COLOURS) for _ in range(DICE))


def all_differ(dice: Dice) -> bool:
    return len(set(dice)) == DICE


def sought(dice: Dice) -> str:
    """Return the trousers to slap: the colour that repeats, or else the one that is missing (3).

    >>> sought(("red", "blue", "red")), sought(("red", "green", "blue"))
    ('red', 'yellow')
    """
    return min(COLOURS, key=dice.count) if all_differ(dice) else max(COLOURS, key=dice.count)


def thrown(setup: Setup, state: State, dice: Dice, chance: Random) -> Roll:
    """Return a roll of these dice, with what the twists add to it."""
    roll = Roll(dice)
    for twist in setup.twists:
        roll = twist.throw(state, roll, chance)
    return roll


def right_card(setup: Setup, state: State, roll: Roll, before: Twist | None = None) -> str:
    """Return the card to slap, or what it would be `before` one of the twists applies."""
    card = sought(roll.dice)
    for twist in setup.twists[: setup.twists.index(before) if before else None]:
        card = twist.card(state, roll, card)
    return card


def slappers(setup: Setup, turns: Turns) -> Seats:
    return (turns.current,) if setup.roller_only else tuple(range(turns.seats))


def kept_still(setup: Setup, state: State, roll: Roll) -> Seats:
    """Return the seats that could have slapped and did not, clockwise from the roller."""
    still = set(slappers(setup, state.turns)) - {slap.player for slap in roll.slaps}
    return tuple(sorted(still, key=lambda seat: (seat - state.turns.current) % state.turns.seats))


def tells_speed(setup: Setup, verdict: Verdict) -> bool:
    """Return whether the slaps of this roll took the time of reading three dice."""
    return setup.speed_counts and bool(verdict.card) and not verdict.roll.extras


def start(setup: Setup, seats: int) -> State:
    state = State(Turns(seats, setup.first), Piles(((),) * seats))
    for twist in setup.twists:
        state = twist.start(setup, state)
    return state


def options(setup: Setup, state: State) -> list[Roll]:
    """Return each kind of throw with no slap, with any one, and with all hands, any one first."""
    seats, chance = slappers(setup, state.turns), Random(state.played)
    hands: list[tuple[Slap, ...]] = [()]
    for first, card in product(range(len(seats)), COLOURS):
        rest = (Slap(seat, chance.choice(COLOURS), 900) for seat in seats if seat != seats[first])
        hands += (alone := (Slap(seats[first], card, 600),)), (*alone, *rest)
    rolls = (thrown(setup, state, d, chance) for d in combinations_with_replacement(COLOURS, DICE))
    return [Roll(roll.dice, slaps, roll.extras) for roll in rolls for slaps in hands]


def play(setup: Setup, before: State, roll: Roll) -> tuple[State, Events]:
    for key in roll.extras:
        if not any(key in twist.keys for twist in setup.twists):
            raise IllegalAction("not_in_game", key=key)
    hands = [slap.player for slap in roll.slaps]
    for player in hands:
        if player not in slappers(setup, before.turns):
            raise IllegalAction("out_of_turn", player=player)
        if hands.count(player) > 1:
            raise IllegalAction("two_slaps", player=player)

    card, piles = right_card(setup, before, roll), before.piles
    wrong = [slap.player for slap in roll.slaps if slap.card != card]
    first = tuple(player for player in hands if player not in wrong)[:1]  # (4)
    paid = tuple(p for p in wrong if setup.penalty and piles.held[p] and not before.together)  # (7)
    verdict = Verdict(roll, card, first, paid)
    for twist in setup.twists:
        verdict = replace(verdict, scorers=twist.scorers(setup, before, verdict))
    for player in paid:
        piles = piles.give_back(player)
    for extra, player in enumerate(verdict.scorers):  # each token has a number of its own
        piles = piles.award(player, before.stock - 1 + extra * before.rounds)

    state, events = replace(before, piles=piles), [verdict]
    if verdict.scorers or before.together or (setup.take_turns and hands):  # or else roll again
        state = replace(state, turns=state.turns.passed(), played=state.played + 1, last=verdict)
        state = replace(state, seed=crc32(repr(roll).encode(), state.seed))
    for twist in setup.twists:
        state = twist.after_roll(setup, before, state, events)
    return state, events


def ending(state: State) -> Ending | None:
    if state.stock and not state.lost:
        return None
    if state.together:
        return Ending("together" if state.winners else "lost", state.winners, teaches=False)
    return Ending("won", state.winners)
