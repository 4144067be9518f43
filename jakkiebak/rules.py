"""The rules of Jakkiebak! Kippenkak! Numbers are those of the printed rules in docs/rules.md."""

from dataclasses import dataclass
from random import Random

from common.match import Ending
from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns

PICTURES = (
    *("snail", "apple", "sun", "fish", "frog", "carrot"),
    *("pig", "cat", "butterfly", "bear", "flower", "rainbow"),
)
TRACKS = (6, 8, 10, 12)
"""How many pictures a game may use (10)."""
ENOUGH = 5
"""With the ducks at the table, this many feathers win."""


@dataclass(frozen=True)
class Setup:
    """The deal. It is no part of the state, so a coop tile cannot move (6)."""

    track: tuple[int, ...]
    coop: tuple[int, ...]
    start: tuple[int, ...]
    first: int
    help: tuple[float, ...] = ()
    """Fair play (ours): each seat's help. It changes no rule, only which tiles are lit."""
    lit: tuple[tuple[int, ...], ...] = ()
    """The tiles that were lit for each flip; none where there was no help."""
    dusk: int | None = None
    """Bedtime (ours): how many flips there had been when time ran out."""
    tap: bool = False
    """Ours: a turn begins with a tap on the chicken. It changes no rule."""

    def lit_for(self, flip: int) -> tuple[int, ...]:
        return self.lit[flip] if flip < len(self.lit) else ()


@dataclass(frozen=True)
class State:
    turns: Turns
    positions: tuple[int, ...]
    piles: Piles
    """Each tail's feathers. A feather is numbered for the seat that it first belonged to."""
    flips: int = 0
    winners: tuple[int, ...] = ()
    asleep: bool = False
    """Whether it was bedtime (ours) that ended the game."""

    @property
    def in_the_way(self) -> tuple[int, ...]:
        """The eggs that are not free."""
        return self.positions


@dataclass(frozen=True)
class Flip:
    """What everyone at the table saw."""

    player: int
    tile: int
    picture: int
    sought: int
    jumped: tuple[int, ...] = ()

    @property
    def right(self) -> bool:
        return self.picture == self.sought


def has_enough(piles: Piles, seat: int) -> bool:
    return piles.holds_all(seat) or piles.scores[seat] >= ENOUGH


def ending(state: State) -> Ending | None:
    return Ending("bedtime" if state.asleep else "won", state.winners) if state.winners else None


def tracks_for(seats: int) -> tuple[int, ...]:
    """The ducks need the full track."""
    return TRACKS if seats < ENOUGH else TRACKS[-1:]


def deal(chance: Random, seats: int, youngest: int, pictures: int = 12) -> Setup:
    """Shuffle coop and track (1), and space the chickens evenly (3). The youngest starts (4)."""
    coop = chance.sample(range(len(PICTURES)), pictures)
    track = chance.sample(coop * 2, 2 * pictures)
    eggs = tuple(seat * len(track) // seats for seat in range(seats))
    return Setup(tuple(track), tuple(coop), eggs, youngest)


def start(setup: Setup, seats: int) -> State:
    """Every chicken has its own feather (2)."""
    return State(Turns(seats, setup.first), setup.start, Piles(tuple((s,) for s in range(seats))))


def ahead(setup: Setup, state: State) -> tuple[int, tuple[int, ...]]:
    """The first free egg ahead of the chicken to move, and the chickens on the way to it (7).

    A chicken without feathers is in the way like any other (8).
    """
    egg = state.positions[state.turns.current]
    row: list[int] = []
    while (egg := (egg + 1) % len(setup.track)) in state.in_the_way:
        if egg in state.positions:
            row.append(state.positions.index(egg))
    return egg, tuple(row)


def sought(setup: Setup, state: State) -> int:
    """The picture to find."""
    return setup.track[ahead(setup, state)[0]]


def is_lit(setup: Setup, state: State, tile: int) -> bool:
    """Where the chick has lit some tiles, the others cannot be chosen."""
    return tile in (setup.lit_for(state.flips) or range(len(setup.coop)))


def flip(setup: Setup, state: State, tile: int) -> tuple[State, Flip]:
    if not 0 <= tile < len(setup.coop):
        raise IllegalAction("tile", tile=tile, last=len(setup.coop) - 1)
    player = state.turns.current
    egg, row = ahead(setup, state)
    picture, wanted, flips = setup.coop[tile], setup.track[egg], state.flips + 1
    if picture != wanted:  # a wrong tile ends the turn (6)
        turns = state.turns.passed()
        bedtime = setup.dusk is not None and flips > setup.dusk and turns.current == setup.first
        winners = state.piles.leaders if bedtime else ()
        missed = State(turns, state.positions, state.piles, flips, winners, bedtime)
        return missed, Flip(player, tile, picture, wanted)

    # The chicken moves and keeps the turn (5), with all the feathers of all that it jumped (7).
    positions = (*state.positions[:player], egg, *state.positions[player + 1 :])
    piles = state.piles.take_all(player, row)
    winners = (player,) if has_enough(piles, player) else ()  # at once (9)
    moved = State(state.turns, positions, piles, flips, winners)
    return moved, Flip(player, tile, picture, wanted, row)
