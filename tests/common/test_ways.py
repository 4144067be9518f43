"""The other ways to play: their rules at the edges, their pace, and what there is to play for."""

from dataclasses import replace
from random import Random

import pytest

from common.family import prizes
from common.match import Match
from common.players import Player
from common.record import write_record
from common.refusal import IllegalAction, Refusal
from common.ui.paint import art
from hamster import record as hamster
from hamster.computer import Computer as Hand
from hamster.rules import Roll, Setup, Slap
from hamster.twists.swaps.rules import Swaps
from jakkiebak.computer import Computer
from jakkiebak.twists.droppings.computer import best_egg
from jakkiebak.twists.droppings.rules import Droppings, Mess, at_stake, mess
from tests.bench import ways
from tests.bench.kinds import Dreamer, Plain
from tests.games import CONTEST, RACE, contest, messy, players, race, read, right_tile
from tests.laptop import Laptop


def laid_out(positions, droppings):
    match = messy(*range(0, 24, 24 // len(positions)))
    blocked = tuple(egg for egg in droppings if egg is not None)
    state = match.state.with_part(Droppings, Mess(droppings))
    match.state = replace(state, positions=positions, blocked=blocked)
    return match


def test_the_nearest_dropping_is_stepped_in_also_behind_a_bird_and_its_owner_is_paid():
    match = laid_out((0, 1, 16), droppings=(20, 3, 2))
    assert at_stake(match.setup, match.state) == 2 and right_tile(match) == 4
    match.play(0)
    state = match.state
    assert (state.piles.held, mess(state).eggs) == (((), (1,), (2, 0)), (20, 3, None))
    assert (state.positions[0], state.turns.current) == (0, 1)


def test_one_s_own_dropping_costs_nothing_and_a_paid_feather_can_win():
    own, other = laid_out((0, 12), droppings=(1, 11)), laid_out((0, 12), droppings=(23, 1))
    own.play(0)
    other.play(0)
    assert (own.state.piles.scores, mess(own.state).eggs[0]) == ((1, 1), None)
    assert other.ending.winners == (1,)


def test_those_who_were_jumped_put_theirs_down_in_order_and_then_the_jumper_goes_on():
    match = laid_out((0, 2, 1, 18), droppings=(23, None, None, 17))
    match.play(3)
    for refused in 4, {"tile": 4, "egg": 4}, {"egg": 3}, {"egg": 17}, {"egg": 24}:
        with pytest.raises(IllegalAction):
            match.play(refused)
    turns = [match.state.turns.current]
    for egg in 4, 0:
        match.play({"egg": egg})
        turns.append(match.state.turns.current)
    assert turns == [2, 1, 0] and mess(match.state).eggs == (23, 0, 4, 17)
    with pytest.raises(IllegalAction):
        match.play({"egg": 9})


@pytest.mark.parametrize(
    ("record", "setup", "cause"),
    [
        (RACE, {"way": "droppings", "start": [0, 1]}, "a dropping belongs"),
        (RACE, {"way": "together", "wolf": 9}, "setup.start"),
        (RACE, {"way": "together", "start": [0], "wolf": 0}, "setup.wolf"),
        (CONTEST, {"way": "swaps", "pairs": [["red", "blue"], ["red", "green"]]}, "each colour"),
        (CONTEST, {"way": "together", "patience": [900]}, "setup.patience"),
        (CONTEST, {"way": "together", "patience": [900, 900]}, "out of turn"),
        (CONTEST, {"way": "droppings"}, "droppings"),
    ],
)
def test_a_record_that_breaks_a_way_s_rules_is_refused_with_the_cause(record, setup, cause):
    with pytest.raises(Refusal, match=cause):
        read(record | {"setup": record["setup"] | setup})


def test_the_first_pair_swaps_from_the_fifth_token_and_the_second_from_the_ninth():
    setup = Setup(0, 1, False, twists=(Swaps((("green", "yellow"), ("red", "blue"))),))
    match = Match(hamster.SWAPS, players(2), setup)
    for _ in range(12):
        slaps = Slap(0, "red", 500), Slap(1, "blue", 600)
        match.play(Roll(("red",) * 3, slaps))
    assert match.state.piles.scores == (8, 4) and write_record(match)["format"] == 4


def test_a_computer_friend_is_slower_and_less_sure_with_a_swap():
    friend, dice = Hand("owl", Random(1)), ("red", "red", "blue")
    plain, swapped = ([friend.react(dice, c) for _ in range(2000)] for c in ("red", "green"))
    assert sum(s for _, s in swapped) > 1.2 * sum(s for _, s in plain)
    assert 1500 < sum(c == "green" for c, _ in swapped) < sum(c == "red" for c, _ in plain) - 100


def test_the_fox_puts_his_dropping_where_it_will_earn_a_feather_and_that_wins_more():
    match = laid_out((0, 1, 16), droppings=(23, None, 15))
    match.play(2)
    assert best_egg(Computer("fox", 12, Random(1)), match.setup, match.state) == 17
    assert ways.placing("fox", 1200) > ways.placing("chick", 1200) + 3


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
@pytest.mark.parametrize(("kind", "years"), [(Plain, (4, 35)), (Dreamer, (4,)), (Plain, (35, 35))])
def test_together_a_simulated_family_wins_most_games_and_many_are_close(game, kind, years):
    figures = ways.together(game, kind, years, range(16))
    if game == "hamster":
        assert 58 <= figures["won"] <= 82 and figures["close"] >= 25
    else:
        assert 58 <= figures["won"] <= 90 and figures["close"] >= 60
        assert 20 <= figures["actions"] <= 60


@pytest.mark.parametrize(("game", "games", "most"), [("jakkiebak", 8, 20), ("hamster", 12, 10)])
def test_a_family_that_only_guesses_seldom_wins(game, games, most):
    """From the ninth lap on, the wolf's stones follow the party however it plays."""
    assert ways.together(game, Plain, (4, 6), range(16), "guessing", games)["won"] < most


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
def test_the_printed_game_is_the_default_and_together_a_child_plays_alone(laptop, game):
    laptop.welcome(Lou="little").clicks(game, "member-Lou", "way-together")
    laptop.start()
    assert (laptop.match.rules.way, len(laptop.match.players)) == ("together", 1)
    laptop.app.scenes.home()
    laptop.click(game)
    laptop.start()
    assert (laptop.match.rules.way, len(laptop.match.players)) == ("", 2)


def beat_the_fox(laptop, **setup):
    match = race(0, 1)
    match = Match(
        match.rules,
        (match.players[0], Player(computer="fox", chicken="blue")),
        replace(match.setup, **setup),
    )
    laptop.sit(match).flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.wait(2)


def test_a_friend_who_is_beaten_without_help_gives_one_cup_which_shows_on_his_card(laptop):
    laptop.welcome(Lou="grown")
    beat_the_fox(laptop, help=(3, 0))
    assert not any(person.cups for person in laptop.app.family.people.values())
    for _ in range(2):
        beat_the_fox(laptop)
    assert laptop.said.count("won_cup") == 1
    later = Laptop(laptop.folder)
    lou = later.app.family.members[0]
    assert [prizes.cups_of(later.app.family, lou, g) for g in ("jakkiebak", "hamster")] == [
        ["fox"],
        [],
    ]
    for game, cups in ("jakkiebak", 1), ("hamster", 0):
        later.clicks(game, "computer")
        drawn = [sprite for sprite in later.frame.sprites if sprite.source == art.icon("trophy")]
        assert [later.buttons["fox"].box.collidepoint(cup.centre) for cup in drawn] == [True] * cups
        later.clicks("no", "back")


def test_the_results_count_wins_for_as_long_as_the_same_party_plays_on(laptop):
    laptop.welcome(Lou="child")
    counts = []
    for _ in range(3):
        beat_the_fox(laptop)
        counts.append(sum(sprite.source == art.load("crown") for sprite in laptop.frame.sprites))
    assert counts == [0, 2, 3]
    laptop.app.tally.add(contest())
    assert laptop.app.tally.wins(laptop.app.family.members[0]) == 0


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
def test_a_child_alone_can_leave_a_game_together_and_carry_on_with_it(laptop, game):
    laptop.welcome(Lou="little").clicks(game, "member-Lou", "way-together")
    laptop.app.begin(laptop.scene.deal(laptop.app.chance))
    match = laptop.match
    if game == "hamster":
        laptop.throw()
        laptop.slap(0)
    else:
        laptop.flip()
    laptop.clicks("pause", "leave")
    laptop.click(f"continue-{game}")
    assert len(match.players) == 1 and laptop.match.id == match.id
