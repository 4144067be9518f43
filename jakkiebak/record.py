"""Jakkiebak's part of a game record."""

from collections.abc import Iterator
from dataclasses import replace

from common.fields import Field
from common.match import MOST_ACTIONS, AnyRules, Match, Rules
from common.players import ALL_SEATS, ANY_SEATS
from common.refusal import Refusal
from jakkiebak import droppings, together
from jakkiebak.rules import PICTURES, Flip, Setup, State, ending, flip, is_lit, start, tracks_for

Race = Match[Setup, State, int, Flip]


def read_setup(setup: Field, seats: int) -> Setup:
    return _read_deal(setup, seats, birds=seats)


def _read_deal(setup: Field, seats: int, birds: int) -> Setup:
    last = len(PICTURES) - 1
    coop = tuple(tile.whole(0, last) for tile in setup["coop"].each(0, 1000))
    track = tuple(egg.whole(0, last) for egg in setup["track"].each(0, 1000))
    _check_pictures(coop, track, tracks_for(birds))
    eggs = tuple(egg.whole(0, len(track) - 1) for egg in setup["start"].each(birds, birds))
    for egg in eggs:
        if eggs.count(egg) > 1:
            raise Refusal("shared_egg", egg=egg)
    dusk = setup.get("dusk", None)
    lights = setup.get("lit", []).each(0, MOST_ACTIONS + 1)  # they run one flip ahead
    return Setup(
        track,
        coop,
        eggs,
        first=setup["first"].whole(0, seats - 1),
        help=tuple(n.number(0, len(coop)) for n in setup.get("help", []).none_or(seats)),
        lit=tuple(_read_lit(lit, len(coop)) for lit in lights),
        dusk=None if dusk.value is None else dusk.whole(0, 10**9),
        tap=setup.optional("tap", Field.flag, False),
    )


def _read_lit(lit: Field, tiles: int) -> tuple[int, ...]:
    return tuple(tile.whole(0, tiles - 1) for tile in lit.each(0, tiles))


def _check_pictures(coop: tuple[int, ...], track: tuple[int, ...], sizes: tuple[int, ...]) -> None:
    for picture in track:
        if picture not in coop:
            raise Refusal("not_in_coop", picture=picture)
    for picture in coop:
        if coop.count(picture) > 1:
            raise Refusal("twice_in_coop", picture=picture)
        if track.count(picture) != 2:
            raise Refusal("not_twice", picture=picture)
    if len(coop) not in sizes:
        wanted = "/".join(map(str, sizes))
        raise Refusal("length", place="setup.coop", found=len(coop), wanted=wanted)


def read_action(action: Field, seats: int) -> int:
    # Which tiles exist is for the rules to say.
    return action.value if type(action.value) is int else action.whole(0, len(PICTURES) - 1)


def flips_of(race: Race) -> Iterator[tuple[int, Flip]]:
    """Each with the number of its action, as not every action is a flip."""
    outcomes = enumerate(outcome for _, outcome in race.history())
    return ((number, flip) for number, flip in outcomes if isinstance(flip, Flip))


def _read_with_droppings(field: Field, seats: int) -> Setup:
    setup = read_setup(field, seats)
    for egg in setup.start:
        if (behind := (egg - 1) % len(setup.track)) in setup.start:
            raise Refusal("no_room_behind", egg=behind)
    return setup


def _read_tile_or_egg(action: Field, seats: int) -> int | droppings.Drop:
    if isinstance(action.value, dict):
        return droppings.Drop(action["egg"].whole(0, 2 * len(PICTURES) - 1))
    return read_action(action, seats)


def _read_with_wolf(setup: Field, seats: int) -> together.WolfSetup:
    deal = _read_deal(setup, seats, birds=1)
    return together.WolfSetup(**vars(deal), wolf=setup["wolf"].whole(1, 999))


_PRINTED: AnyRules = Rules(
    "jakkiebak",
    read_setup,
    read_action,
    start,
    flip,
    describe=lambda state: {"positions": list(state.positions)},
    seats=ALL_SEATS,
    allows=is_lit,
    amendable=("lit", "dusk"),
    ending=ending,
)
DROPPINGS = replace(
    _PRINTED,
    way="droppings",
    read_setup=_read_with_droppings,
    read_action=_read_tile_or_egg,
    start=droppings.start,
    play=droppings.play,
    allows=droppings.allows,
    describe=lambda state: {"positions": list(state.positions), "droppings": list(state.droppings)},
)
TOGETHER = replace(
    _PRINTED,
    way="together",
    seats=ANY_SEATS,
    read_setup=_read_with_wolf,
    start=together.start,
    play=together.flip,
    ending=together.ending,
    describe=lambda state: {"positions": list(state.positions[:1]), "wolf": state.wolf},
)
RULES: Rules[Setup, State, int, Flip] = replace(_PRINTED, ways=(DROPPINGS, TOGETHER))
