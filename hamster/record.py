"""Picco Toni's part of a game record."""

from dataclasses import replace

from common.fields import Field
from common.match import MOST_HANDOVERS, AnyRules, Match, Rules
from common.players import ALL_SEATS, ANY_SEATS
from common.refusal import Refusal
from hamster import swaps, together
from hamster.rules import COLOURS, DICE, Roll, Setup, Slap, State, Verdict, close, start

Contest = Match[Setup, State, Roll, Verdict]

LONGEST_MS = 10**12  # a roll has no time-out


def slowed_anew(setup: Setup, rolls: int, slowness: tuple[float, ...]) -> Setup:
    if slowness == setup.slowness:
        return setup
    return replace(setup, slowness=slowness, earlier=(*setup.earlier, (rolls, setup.slowness)))


def setup_at(setup: Setup, rolls: int) -> Setup:
    then = (slowness for until, slowness in setup.earlier if rolls < until)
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
    pairs = (pair.each(2, 2) for pair in setup.get("earlier", []).each(0, MOST_HANDOVERS))
    earlier = tuple((until.whole(0, 10**9), _read_slowness(old, seats)) for until, old in pairs)
    return replace(dealt, earlier=earlier)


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


def right_cards(contest: Contest) -> list[str]:
    """Of each roll so far."""
    before = [contest.rewound().state, *(state for state, _ in contest.history())]
    rolls = zip(before, contest.actions, strict=False)
    return [swaps.right_card(contest.setup, state, roll.dice) for state, roll in rolls]


def _read_with_pairs(setup: Field, seats: int) -> swaps.SwapSetup:
    pairs = tuple(
        tuple(colour.among(COLOURS) for colour in pair.each(2, 2))
        for pair in setup["pairs"].each(2, 2)
    )
    if len({*pairs[0], *pairs[1]}) < len(COLOURS):
        raise Refusal("pairs")
    return swaps.SwapSetup(**vars(read_setup(setup, seats)), pairs=pairs)


def _read_with_cat(setup: Field, seats: int) -> together.CatSetup:
    patience = tuple(round(ms.number(1, LONGEST_MS)) for ms in setup["patience"].each(seats, seats))
    return together.CatSetup(**vars(read_setup(setup, seats)), patience=patience)


_PRINTED: AnyRules = Rules(
    "hamster", read_setup, read_action, start, close, seats=ALL_SEATS, setup_at=setup_at
)
SWAPS = replace(_PRINTED, way="swaps", read_setup=_read_with_pairs, play=swaps.close)
TOGETHER = replace(
    _PRINTED,
    way="together",
    seats=ANY_SEATS,
    read_setup=_read_with_cat,
    start=together.start,
    play=together.close,
    ending=together.ending,
    describe=lambda _, state: {"cat": state.cat},
)
RULES: Rules[Setup, State, Roll, Verdict] = replace(_PRINTED, ways=(SWAPS, TOGETHER))
