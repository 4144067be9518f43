"""Jakkiebak's part of a game record."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from common.api import (
    ALL_SEATS,
    ANY_SEATS,
    MOST_ACTIONS,
    Field,
    Match,
    Refusal,
    Rules,
    Twists,
    twist_names,
)
from jakkiebak import rules
from jakkiebak.rules import PICTURES, Events, Flip, Move, Setup, State, tracks_for

JakkiebakMatch = Match[Setup, State, Move, Events]
TWISTS = Twists("jakkiebak.twists")


def read_setup(setup: Field, seats: int) -> Setup:
    # A clash is named first, or it would be refused as a wrong number of birds.
    if refusal := TWISTS.objection(twist_names(setup)):
        raise refusal
    birds = 1 if "together" in twist_names(setup) else seats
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
    ).with_twists(*TWISTS.read(setup, seats))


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


def read_action(action: Field, seats: int) -> Move:
    if not isinstance(action.value, dict):  # which tiles exist is for the rules to say
        return action.value if type(action.value) is int else action.whole(0, len(PICTURES) - 1)
    readers = {key: read for twist in TWISTS.values() for key, read in twist.keys.items()}
    keys: dict[str, Any] = {k: readers[k](action[k]) for k in sorted(readers.keys() & action.value)}
    keys = {key: value for key, value in keys.items() if value is not False}
    if keys and "tile" not in action.value:
        return keys
    tile = action["tile"].whole(0, len(PICTURES) - 1)
    return {"tile": tile} | keys if keys else tile


def describe(setup: Setup, state: State) -> dict[str, object]:
    reports = (twist.report(state) for twist in setup.twists)
    return {"positions": list(state.positions)} | {k: v for r in reports for k, v in r.items()}


def flips_of(race: JakkiebakMatch) -> Iterator[tuple[State, Flip]]:
    """Yield each flip with the state before it."""
    before = race.rewound().state
    for after, events in race.history():
        if isinstance(events[0], Flip):
            yield before, events[0]
        before = after


_PRINTED = Rules(
    "jakkiebak",
    read_setup,
    read_action,
    rules.start,
    rules.play,
    describe=describe,
    seats=ALL_SEATS,
    options=rules.options,
    amendable=("help", "lit", "dusk"),
    ending=rules.ending,
    twists=TWISTS,
)
DROPPINGS = replace(_PRINTED, way="droppings")
TOGETHER = replace(_PRINTED, way="together", seats=ANY_SEATS)
RULES = replace(_PRINTED, ways=(DROPPINGS, TOGETHER))
