"""The rules of droppings. Numbers are those of the boxed rules in docs/rules.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from common.api import Field, IllegalAction, Refusal, Turns
from jakkiebak.rules import (
    PICTURES,
    Events,
    Move,
    Setup,
    State,
    YardTwist,
    egg_ahead,
    has_enough,
    keys_of,
)


@dataclass(frozen=True)
class Dropped:
    player: int
    egg: int


@dataclass(frozen=True)
class Stepped:
    player: int
    owner: int
    feather: int | None
    """The one that was paid for it, if any."""


class Mess(NamedTuple):
    eggs: tuple[int | None, ...]
    """Each seat's dropping, or None while it is off the track."""
    waiting: tuple[int, ...] = ()
    """While the seat at turn puts one down: who does so next, and last of all the jumper."""


@dataclass(frozen=True)
class Droppings(YardTwist):
    name = "droppings"
    clashes = ("together",)
    keys: ClassVar[Mapping[str, Callable[[Field], object]]] = {
        "egg": lambda egg: egg.whole(0, 2 * len(PICTURES) - 1)
    }

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        birds = [egg.value for egg in setup["start"].each()]
        for egg in setup["start"].each():
            if (behind := (egg.count() - 1) % len(setup["track"].items())) in birds:
                raise Refusal("no_room_behind", egg=behind)
        return cls()

    def start(self, setup: Setup, state: State) -> State:
        """Each dropping begins on the egg behind its bird (1), and is jumped as a bird is (2)."""
        eggs = tuple((egg - 1) % len(setup.track) for egg in setup.start)
        return replace(state.with_part(self, Mess(eggs)), blocked=eggs)

    def options(self, setup: Setup, state: State, options: list[Move]) -> list[Move]:
        return [{"egg": egg} for egg in free_eggs(setup, state)] if placing(state) else options

    def instead(self, setup: Setup, state: State, move: Move) -> tuple[State, Events] | None:
        seat, egg = state.turns.current, keys_of(move).get("egg")
        if not placing(state):
            if egg is not None:
                raise IllegalAction("no_dropping")
            return None
        if egg is None or move != {"egg": egg}:
            raise IllegalAction("dropping_due", player=seat)
        if egg not in free_eggs(setup, state):
            raise IllegalAction("egg", egg=egg)
        return turn_to(_laid(state, seat, egg), *mess(state).waiting), [Dropped(seat, egg)]

    def after_flip(
        self, setup: Setup, before: State, state: State, move: Move, events: Events
    ) -> State:
        flip = events[0]
        if flip.right:  # a bird that is jumped without its dropping lets it fall (4)
            frightened = [seat for seat in events[1].jumped if mess(state).eggs[seat] is None]
            return state if state.winners else turn_to(state, *frightened, flip.player)
        if (owner := at_stake(setup, before)) is None:
            return state
        # It costs the feather that was gained last, and the dropping leaves the track (3).
        tail, state = state.piles.held[flip.player], _laid(state, owner, None)
        feather = tail[-1] if tail and owner != flip.player else None
        events.append(Stepped(flip.player, owner, feather))
        if feather is None:
            return state
        piles = state.piles.give_back(flip.player).award(owner, feather)
        return replace(state, piles=piles, winners=(owner,) if has_enough(piles, owner) else ())

    def report(self, state: State) -> dict[str, object]:
        return {"droppings": list(mess(state).eggs)}


def mess(state: State) -> Mess:
    part: Mess = state.part(Droppings)
    return part


def placing(state: State) -> bool:
    return bool(mess(state).waiting)


def at_stake(setup: Setup, state: State) -> int | None:
    """Return whose dropping a wrong tile would mean stepping in: the nearest in the row."""
    egg, free = state.positions[state.turns.current], egg_ahead(setup, state)
    while (egg := (egg + 1) % len(setup.track)) != free:
        if egg in state.blocked:
            return mess(state).eggs.index(egg)
    return None


def free_eggs(setup: Setup, state: State) -> list[int]:
    """Return where the seat at turn may put its dropping."""
    taken = {*state.positions, *state.blocked} - {mess(state).eggs[state.turns.current]}
    return [egg for egg in range(len(setup.track)) if egg not in taken]


def turn_to(state: State, seat: int, *waiting: int) -> State:
    state = state.with_part(Droppings, mess(state)._replace(waiting=waiting))
    return replace(state, turns=Turns(state.turns.seats, seat))


def _laid(state: State, seat: int, egg: int | None) -> State:
    eggs = (*mess(state).eggs[:seat], egg, *mess(state).eggs[seat + 1 :])
    state = state.with_part(Droppings, mess(state)._replace(eggs=eggs))
    return replace(state, blocked=tuple(egg for egg in eggs if egg is not None))


TWIST = Droppings
