"""Jakkiebak with droppings. Numbers are those of the boxed rules in docs/rules.md."""

from dataclasses import dataclass, replace

from common.refusal import IllegalAction
from common.turns import Turns
from jakkiebak import rules
from jakkiebak.rules import Flip, Setup, State, ahead, has_enough


@dataclass(frozen=True)
class Drop:
    """The action of putting a dropping down."""

    egg: int


@dataclass(frozen=True)
class Dropped:
    player: int
    egg: int


@dataclass(frozen=True)
class Squelch(Flip):
    """A wrong tile, with a dropping to be jumped."""

    owner: int = 0
    feather: int | None = None
    """The one that was paid for it, if any."""


@dataclass(frozen=True)
class Messy(State):
    droppings: tuple[int | None, ...] = ()
    """Each seat's egg, or None while it is off the track."""
    waiting: tuple[int, ...] = ()
    """While the seat at turn puts one down: who does so next, and last of all the jumper."""

    @property
    def in_the_way(self) -> tuple[int, ...]:
        """A dropping is jumped as a bird is (2)."""
        return (*self.positions, *(egg for egg in self.droppings if egg is not None))


def start(setup: Setup, seats: int) -> Messy:
    """Each dropping begins on the egg behind its bird (1)."""
    behind = tuple((egg - 1) % len(setup.track) for egg in setup.start)
    return Messy(**vars(rules.start(setup, seats)), droppings=behind)


def at_stake(setup: Setup, state: Messy) -> int | None:
    """Whose dropping a wrong tile would mean stepping in: the nearest in the row."""
    egg, free = state.positions[state.turns.current], ahead(setup, state)[0]
    while (egg := (egg + 1) % len(setup.track)) != free:
        if egg in state.droppings:
            return state.droppings.index(egg)
    return None


def free_eggs(setup: Setup, state: Messy) -> list[int]:
    return [egg for egg in range(len(setup.track)) if egg not in state.in_the_way]


def allows(setup: Setup, state: Messy, action: int | Drop) -> bool:
    if isinstance(action, Drop):
        return bool(state.waiting) and action.egg in free_eggs(setup, state)
    return not state.waiting and rules.is_lit(setup, state, action)


def play(setup: Setup, state: Messy, action: int | Drop) -> tuple[Messy, Flip | Dropped]:
    if isinstance(action, Drop):
        return _put_down(setup, state, action.egg)
    if state.waiting:
        raise IllegalAction("dropping_due", player=state.turns.current)
    owner = at_stake(setup, state)
    printed, flip = rules.flip(setup, state, action)
    after = replace(state, **vars(printed))
    if not flip.right:
        return (after, flip) if owner is None else _step_in(after, flip, owner)
    frightened = [seat for seat in flip.jumped if state.droppings[seat] is None]  # (4)
    return (after if after.winners else _turn_to(after, *frightened, flip.player)), flip


def _step_in(state: Messy, flip: Flip, owner: int) -> tuple[Messy, Squelch]:
    """It costs the feather that was gained last, and the dropping leaves the track (3)."""
    tail = state.piles.held[flip.player]
    feather = tail[-1] if tail and owner != flip.player else None
    state = _with_dropping(state, owner, None)
    if feather is not None:
        piles = state.piles.give_back(flip.player).award(owner, feather)
        state = replace(state, piles=piles, winners=piles.leaders if state.asleep else ())
        if has_enough(piles, owner):
            state = replace(state, winners=(owner,), asleep=False)
    return state, Squelch(**vars(flip), owner=owner, feather=feather)


def _put_down(setup: Setup, state: Messy, egg: int) -> tuple[Messy, Dropped]:
    if not state.waiting:
        raise IllegalAction("no_dropping")
    if egg not in free_eggs(setup, state):
        raise IllegalAction("egg", egg=egg)
    seat = state.turns.current
    after = replace(_with_dropping(state, seat, egg), flips=state.flips + 1)
    return _turn_to(after, *state.waiting), Dropped(seat, egg)


def _turn_to(state: Messy, seat: int, *waiting: int) -> Messy:
    return replace(state, turns=Turns(state.turns.seats, seat), waiting=waiting)


def _with_dropping(state: Messy, seat: int, egg: int | None) -> Messy:
    return replace(state, droppings=(*state.droppings[:seat], egg, *state.droppings[seat + 1 :]))
