"""The rules of Picco Toni. Numbers are those of the printed rules in docs/rules.md."""

from dataclasses import dataclass
from random import Random

from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns

COLOURS = ("red", "yellow", "green", "blue")
"""Of the trousers and the dice, in the order in which the cards lie."""
DICE = 3
TOKENS = 12

Dice = tuple[str, ...]


@dataclass(frozen=True)
class Setup:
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

    def slowness_of(self, seat: int) -> float:
        return self.slowness[seat] if self.slowness else 1


@dataclass(frozen=True)
class Slap:
    player: int
    card: str
    ms: int


@dataclass(frozen=True)
class Roll:
    dice: Dice
    slaps: tuple[Slap, ...]
    """In order of arrival, which alone decides."""


@dataclass(frozen=True)
class State:
    turns: Turns
    piles: Piles
    stock: int = TOKENS
    """Tokens still in front of the leader: one for each round to come."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Once the tokens are gone, whoever has most (6)."""
        return () if self.stock else self.piles.leaders


@dataclass(frozen=True)
class Verdict:
    roll: Roll
    winner: int | None
    paid: tuple[int, ...]
    """The seats that gave a token back."""


def throw(chance: Random) -> Dice:
    return tuple(chance.choice(COLOURS) for _ in range(DICE))


def all_differ(dice: Dice) -> bool:
    return len(set(dice)) == DICE


def sought(dice: Dice) -> str:
    """The trousers to slap: the colour that repeats, or else the one that is missing (3).

    >>> sought(("red", "blue", "red")), sought(("red", "green", "blue"))
    ('red', 'yellow')
    """
    return min(COLOURS, key=dice.count) if all_differ(dice) else max(COLOURS, key=dice.count)


def start(setup: Setup, seats: int) -> State:
    return State(Turns(seats, setup.first), Piles(((),) * seats))


def close(setup: Setup, state: State, roll: Roll) -> tuple[State, Verdict]:
    hands = [slap.player for slap in roll.slaps]
    for player in hands:
        if hands.count(player) > 1:
            raise IllegalAction("two_slaps", player=player)
        if setup.take_turns and player != state.turns.current:
            raise IllegalAction("out_of_turn", player=player)

    card = sought(roll.dice)
    wrong = [slap.player for slap in roll.slaps if slap.card != card]
    piles = state.piles
    paid = tuple(player for player in wrong if setup.penalty and piles.held[player])  # (7)
    for player in paid:
        piles = piles.give_back(player)

    winner = next((player for player in hands if player not in wrong), None)  # (4)
    verdict = Verdict(roll, winner, paid)
    if winner is None and not (setup.take_turns and hands):
        return State(state.turns, piles, state.stock), verdict  # the same player rolls again
    token = state.stock - 1
    piles = piles if winner is None else piles.award(winner, token)
    return State(state.turns.passed(), piles, token), verdict  # (5)
