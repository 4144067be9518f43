"""The rules of Jakkiebak! Kippenkak! Numbers are those of the printed rules in docs/rules.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from common.api import Ending, Field, IllegalAction, Piles, Turns, Twist, Twisted, WithParts

PICTURES = (
    *("snail", "apple", "sun", "fish", "frog", "carrot"),
    *("pig", "cat", "butterfly", "bear", "flower", "rainbow"),
)
TRACKS = (6, 8, 10, 12)
"""How many pictures a game may use (10)."""
ENOUGH = 5
"""With the ducks at the table, this many feathers win."""

Move = int | dict[str, Any]
"""An action: the tile to flip, or an object with a twist's keys and perhaps a `tile`."""
Events = list[Any]


@dataclass(frozen=True)
class Setup(Twisted):
    track: tuple[int, ...]
    coop: tuple[int, ...]
    start: tuple[int, ...]
    first: int
    help: tuple[float, ...] = ()
    """Fair play (ours): each seat's help. It changes no rule, only which tiles are lit."""
    lit: tuple[tuple[int, ...], ...] = ()
    """The tiles that were lit for each action; none where there was no help."""
    dusk: int | None = None
    """Bedtime (ours): how many actions there had been when time ran out."""
    tap: bool = False
    """Ours: a turn begins with a tap on the chicken. It changes no rule."""

    def lit_for(self, action: int) -> tuple[int, ...]:
        return self.lit[action] if action < len(self.lit) else ()


@dataclass(frozen=True)
class State(WithParts):
    turns: Turns
    positions: tuple[int, ...]
    piles: Piles
    """Each tail's feathers. A feather is numbered for the seat that it first belonged to."""
    coop: tuple[int, ...]
    """The tiles' pictures as they lie. In the printed game they never move (6)."""
    actions: int = 0
    run: int = 0
    """The right tiles of this turn."""
    blocked: tuple[int, ...] = ()
    """Eggs without a bird that are jumped all the same."""
    to_go: int | None = None
    """When all play together: the eggs that are left of the lap."""
    winners: tuple[int, ...] = ()
    lost: bool = False
    asleep: bool = False
    """Whether it was bedtime (ours) that ended the game."""
    teaches: bool = True
    """Whether fair play learns from it. An added twist makes finding easier or harder."""


@dataclass(frozen=True)
class Seen:
    """An event that showed everyone where a picture lies."""

    tile: int
    picture: int


@dataclass(frozen=True)
class Flip(Seen):
    player: int
    sought: int
    right: bool


@dataclass(frozen=True)
class Hop:
    player: int
    steps: int
    """Below zero, it is a slide back."""
    jumped: tuple[int, ...] = ()


class YardTwist(Twist):
    """A twist of Jakkiebak. It overrides only the hooks that it needs."""

    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {}
    """The keys that it adds to an action, each with how it is read."""

    def start(self, setup: Setup, state: State) -> State:
        return state

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        """Return the legal actions, given those that there would be without this twist."""
        return options

    def instead(self, setup: Setup, state: State, move: Move) -> tuple[State, Events] | None:
        """Play an action that is no flip, or raise IllegalAction. None leaves it to the others."""
        return None

    def eggs_sought(self, setup: Setup, state: State, eggs: list[int]) -> list[int]:
        """Return the eggs whose pictures are right, the nearest first."""
        return eggs

    def landing(self, setup: Setup, state: State, move: Move, egg: int) -> int:
        """Return where a bird lands that has found this egg's picture."""
        return egg

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        """Return the state after a flip, which is `events[0]`. Append any more events."""
        return state

    def extra_stones(self, before: State, move: Move) -> int:
        """Return how many stones more than one the wolf takes if this flip is wrong, or fewer."""
        return 0

    def report(self, state: State) -> dict[str, object]:
        return {}


def tile_of(move: Move) -> int | None:
    return move if isinstance(move, int) else move.get("tile")


def keys_of(move: Move) -> dict[str, Any]:
    """Return what the twists have added to an action."""
    return {} if isinstance(move, int) else {k: v for k, v in move.items() if k != "tile"}


def with_keys(move: Move, **keys: object) -> Move:
    return ({"tile": move} if isinstance(move, int) else move) | keys


def has_enough(piles: Piles, seat: int) -> bool:
    return piles.holds_all(seat) or piles.scores[seat] >= ENOUGH


def ending(state: State) -> Ending | None:
    if state.to_go is not None and (state.winners or state.lost):
        return Ending("lost" if state.lost else "together", state.winners, teaches=False)
    why = "bedtime" if state.asleep else "won"
    return Ending(why, state.winners, state.teaches) if state.winners else None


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
    tails = Piles(tuple((seat,) for seat in range(seats)))
    plain = not any(twist.optional for twist in setup.twists)
    state = State(Turns(seats, setup.first), setup.start, tails, setup.coop, teaches=plain)
    for twist in setup.twists:
        state = twist.start(setup, state)
    return state


def free_after(setup: Setup, state: State, egg: int) -> int:
    """Return the first free egg beyond this one (7). A chicken without feathers counts too (8)."""
    while (egg := (egg + 1) % len(setup.track)) in state.positions or egg in state.blocked:
        pass
    return egg


def egg_ahead(setup: Setup, state: State) -> int:
    return free_after(setup, state, state.positions[state.turns.current])


def sought(setup: Setup, state: State) -> int:
    """Return the picture to find; of several, the nearest."""
    return setup.track[egg_ahead(setup, state)]


def eggs_sought(setup: Setup, state: State) -> list[int]:
    eggs = [egg_ahead(setup, state)]
    for twist in setup.twists:
        eggs = twist.eggs_sought(setup, state, eggs)
    return eggs


def hop_to(setup: Setup, state: State, egg: int) -> Hop:
    """Return the hop of the chicken at turn to this egg, with the chickens on the way."""
    player, eggs = state.turns.current, len(setup.track)
    away = [(other - state.positions[player]) % eggs for other in state.positions]
    steps = (egg - state.positions[player]) % eggs
    jumped = (seat for seat, far in enumerate(away) if 0 < far < steps)
    return Hop(player, steps, tuple(sorted(jumped, key=away.__getitem__)))


def moved(setup: Setup, state: State, hop: Hop) -> State:
    """The chicken takes all the feathers of all that it jumps (7), and may win at once (9)."""
    player, egg = hop.player, (state.positions[hop.player] + hop.steps) % len(setup.track)
    positions = (*state.positions[:player], egg, *state.positions[player + 1 :])
    piles = state.piles.take_all(player, hop.jumped)
    winners = (player,) if hop.jumped and has_enough(piles, player) else ()
    return replace(state, positions=positions, piles=piles, winners=winners)


def passed(state: State) -> State:
    return replace(state, turns=state.turns.passed(), run=0)


def options(setup: Setup, state: State) -> list[Move]:
    legal: list[Move] = list(range(len(state.coop)))
    for twist in setup.twists:
        legal = twist.options(setup, state, legal)
    return legal


def play(setup: Setup, state: State, move: Move) -> tuple[State, Events]:
    for key in keys_of(move):
        if not any(key in twist.keys for twist in setup.twists):
            raise IllegalAction("not_in_game", key=key)
    others = (twist.instead(setup, state, move) for twist in setup.twists)
    state, events = next(filter(None, others), None) or _flip(setup, state, move)
    if brings_bedtime(setup, state):
        state = replace(state, winners=state.piles.leaders, asleep=True)
    return replace(state, actions=state.actions + 1), events


def brings_bedtime(setup: Setup, state: State) -> bool:
    """Return whether the action that is being played completes the evening's last round."""
    late = setup.dusk is not None and state.actions >= setup.dusk and state.to_go is None
    return late and not (state.run or state.winners) and state.turns.current == setup.first


def _flip(setup: Setup, before: State, move: Move) -> tuple[State, Events]:
    if (tile := tile_of(move)) is None:
        raise IllegalAction("not_offered")
    if not 0 <= tile < len(before.coop):
        raise IllegalAction("tile", tile=tile, last=len(before.coop) - 1)
    eggs, picture = eggs_sought(setup, before), before.coop[tile]
    found = [egg for egg in eggs if setup.track[egg] == picture]
    egg = found[-1] if found else eggs[0]
    events: Events = [Flip(tile, picture, before.turns.current, setup.track[egg], bool(found))]
    if found:  # the chicken moves and keeps the turn (5)
        for twist in setup.twists:
            egg = twist.landing(setup, before, move, egg)
        events.append(hop := hop_to(setup, before, egg))
        state = moved(setup, replace(before, run=before.run + 1), hop)
    else:  # a wrong tile ends the turn (6)
        state = passed(before)
    for twist in setup.twists:
        state = twist.after_flip(setup, before, state, move, events)
    return state, events
