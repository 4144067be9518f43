"""Jakkiebak's part of a game record."""

from common.fields import Field
from common.match import Match, Rules
from common.players import ALL_SEATS
from common.refusal import Refusal
from jakkiebak.rules import PICTURES, Flip, Setup, State, ending, flip, is_lit, start, tracks_for

Race = Match[Setup, State, int, Flip]


def read_setup(setup: Field, seats: int) -> Setup:
    last = len(PICTURES) - 1
    coop = tuple(tile.whole(0, last) for tile in setup["coop"].each(0, 1000))
    track = tuple(egg.whole(0, last) for egg in setup["track"].each(0, 1000))
    _check_pictures(coop, track, tracks_for(seats))
    eggs = tuple(egg.whole(0, len(track) - 1) for egg in setup["start"].each(seats, seats))
    for egg in eggs:
        if eggs.count(egg) > 1:
            raise Refusal("shared_egg", egg=egg)
    dusk = setup.get("dusk", None)
    return Setup(
        track,
        coop,
        eggs,
        first=setup["first"].whole(0, seats - 1),
        help=tuple(n.number(0, len(coop)) for n in setup.get("help", []).none_or(seats)),
        lit=tuple(_read_lit(lit, len(coop)) for lit in setup.get("lit", []).each()),
        limit=setup.get("limit", 0).whole(0, 24 * 60),
        played=setup.get("played", 0).whole(0, 10**9),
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


RULES = Rules(
    "jakkiebak",
    read_setup,
    read_action,
    start,
    flip,
    describe=lambda state: {"positions": list(state.positions)},
    seats=ALL_SEATS,
    fits_format_1=lambda setup: max(setup.help, default=0) <= len(setup.coop) - 1,
    allows=is_lit,
    amendable=("lit", "played", "dusk"),
    ending=ending,
    ways=(),
)
