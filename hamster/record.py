"""Picco Toni's part of a game record."""

from dataclasses import dataclass, replace

from common.fields import Field
from common.match import Match, Rules
from common.players import ALL_SEATS
from hamster.rules import COLOURS, DICE, Roll, Setup, Slap, State, Verdict, close, start

Contest = Match[Setup, State, Roll, Verdict]

LONGEST_MS = 10**12  # a roll has no time-out


@dataclass(frozen=True)
class Reseated(Setup):
    """The set-up of a game in which the snails changed when a seat changed hands."""

    earlier: tuple[tuple[int, tuple[float, ...]], ...] = ()
    """Until so many rolls had been played, this was the slowness."""


def _earlier(setup: Setup) -> tuple[tuple[int, tuple[float, ...]], ...]:
    return setup.earlier if isinstance(setup, Reseated) else ()


def slowed_anew(setup: Setup, rolls: int, slowness: tuple[float, ...]) -> Setup:
    if slowness == setup.slowness:
        return setup
    earlier = *_earlier(setup), (rolls, setup.slowness)
    return replace(Reseated(**vars(setup)), slowness=slowness, earlier=earlier)


def setup_at(setup: Setup, rolls: int) -> Setup:
    then = (slowness for until, slowness in _earlier(setup) if rolls < until)
    return replace(setup, slowness=next(then, setup.slowness))


def _read_slowness(slowness: Field, seats: int) -> tuple[float, ...]:
    return tuple(n.number(1, 100) for n in slowness.none_or(seats))


def read_setup(setup: Field, seats: int) -> Setup:
    dealt = Setup(
        first=setup["first"].whole(0, seats - 1),
        leader=setup["leader"].whole(0, seats - 1),
        penalty=setup["penalty"].flag(),
        take_turns=setup.get("take_turns", False).flag(),
        slowness=_read_slowness(setup.get("slowness", []), seats),
    )
    pairs = (pair.each(2, 2) for pair in setup.get("earlier", []).each())
    earlier = tuple((until.whole(0, 10**9), _read_slowness(old, seats)) for until, old in pairs)
    return Reseated(**vars(dealt), earlier=earlier) if earlier else dealt


def read_action(roll: Field, seats: int) -> Roll:
    dice = tuple(die.among(COLOURS) for die in roll["dice"].each(DICE, DICE))
    slaps = tuple(
        Slap(
            slap["player"].whole(0, seats - 1),
            slap["card"].among(COLOURS),
            round(slap["ms"].number(0, LONGEST_MS)),
        )
        for slap in roll["slaps"].each(0, 100)
    )
    return Roll(dice, slaps)


RULES = Rules(
    "hamster", read_setup, read_action, start, close, seats=ALL_SEATS, ways=(), setup_at=setup_at
)
