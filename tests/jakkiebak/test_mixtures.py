"""The rules under every mixture of twists. A new twist is found by its folder."""

from dataclasses import fields
from itertools import combinations
from random import Random

import pytest

from common.data.report import report
from common.record import write_record
from common.refusal import IllegalAction, Refusal
from jakkiebak.record import TWISTS
from jakkiebak.rules import deal, tile_of, tracks_for
from tests.games import read, reopened, right_tile

ALL = [names for size in range(len(TWISTS) + 1) for names in combinations(TWISTS, size)]
MIXTURES = [names for names in ALL if not TWISTS.objection(names)]
CLASHES = [(name, other) for name in TWISTS for other in TWISTS[name].clashes if other in TWISTS]
NEEDS = {name: TWISTS[name].needs for name in TWISTS}


def record(names, chance, seats=3):
    """Each whole number that a twist stores in the set-up is drawn by chance."""
    birds = 1 if "together" in names else seats
    dealt = deal(chance, birds, chance.randrange(seats), chance.choice(tracks_for(birds)))
    setup = {key: getattr(dealt, key) for key in ("track", "coop", "start", "first")}
    numbers = (f.name for name in names for f in fields(TWISTS[name]) if f.type is int)
    setup |= {key: chance.randint(1, 24) for key in numbers} | {"twists": names}
    players = [{"name": f"P{seat}"} for seat in range(seats)]
    return {"format": 4, "game": "jakkiebak", "players": players, "setup": setup, "actions": []}


def play_out(match, chance):
    """Any legal action may come. The right tile is favoured, or a race would take very long."""
    while not match.over:
        assert len(match.actions) < 5000
        options = match.options()
        right = [option for option in options if tile_of(option) == right_tile(match)]
        match.play(chance.choice(right if right and chance.random() < 0.5 else options))
    return match


def games(names, count=5):
    for seed in range(count):
        chance = Random(f"{names}{seed}")
        yield play_out(read(record(names, chance, seats=2 + seed % 5)), chance)


def test_the_mixtures_are_found():
    assert {(), ("droppings",), ("together",)} <= set(MIXTURES) and CLASHES


@pytest.mark.parametrize("names", MIXTURES, ids="+".join)
def test_a_random_game_ends_conserves_its_feathers_or_steps_and_replays(names):
    for match in games(names):
        seats, eggs = len(match.players), len(match.setup.track)
        for state, _ in match.history():
            held = sorted(thing for pile in state.piles.held for thing in pile)
            assert sorted(state.coop) == sorted(match.setup.coop)
            if state.to_go is None:
                assert held == list(range(seats))
                assert len({*state.positions, *state.blocked}) == seats + len(state.blocked)
            else:
                assert held == list(range(eggs - state.to_go)) and state.to_go >= 0
                assert set(state.positions) == {(match.setup.start[0] + len(held)) % eggs}
        again = reopened(match)
        assert (again.setup, again.actions) == (match.setup, match.actions)
        assert again.state == match.state and not again.options()


@pytest.mark.parametrize("names", MIXTURES, ids="+".join)
def test_every_option_can_be_played_and_no_other_tile(names):
    (whole,) = games(names, 1)
    match = whole.rewound()
    for action in whole.actions[:40]:
        for option in match.options():
            match.rules.play(match.setup, match.state, option)
        for tile in set(range(-1, 13)) - set(map(tile_of, match.options())):
            with pytest.raises(IllegalAction):
                match.play(tile)
        match.play(action)


@pytest.mark.parametrize("names", [names for names in MIXTURES if names[1:]] or [()], ids="+".join)
def test_the_order_in_which_twists_are_listed_changes_nothing(names):
    (match,) = games(names, 1)
    written = write_record(match)
    written["setup"]["twists"] = names[::-1]
    assert list(report(read(written))) == list(report(match))


def test_an_unknown_twist_is_refused_by_name():
    unknown = record((), Random(1))
    unknown["setup"]["twists"] = ["droppings", "backwards"]
    with pytest.raises(Refusal, match='"backwards"'):
        read(unknown)


@pytest.mark.parametrize("pair", CLASHES, ids="+".join)
def test_a_clash_is_refused_with_both_names(pair):
    with pytest.raises(Refusal, match="cannot be played together") as refused:
        read(record([*pair, *NEEDS[pair[0]], *NEEDS[pair[1]]], Random(1)))
    assert all(f'"{name}"' in str(refused.value) for name in pair)


def test_every_mixture_that_is_not_allowed_is_refused_with_a_name():
    for names in set(ALL) - set(MIXTURES):
        with pytest.raises(Refusal, match="|".join(f'"{name}"' for name in names)):
            read(record(names, Random(1)))


@pytest.mark.parametrize("way", ["droppings", "together"])
def test_an_older_record_with_a_way_keeps_its_report(way):
    for match in games((way,), 3):
        older = write_record(match) | {"format": 3}
        del older["setup"]["twists"]
        older["setup"]["way"] = way
        assert list(report(read(older))) == list(report(match))
