from dataclasses import replace
from random import Random

import pytest

from common.data.report import report
from common.family import roster
from common.players import Player, with_own_chickens
from common.record import write_record
from hamster import fair_play as slow_hands
from hamster.feats import right_times
from jakkiebak import fair_play as lantern
from tests.bench import fair_play as bench
from tests.bench.people import ADULT, EIGHT, FOUR, GAMES, evenings, play_jakkiebak
from tests.games import contest, race, reopened, right_tile
from tests.laptop import Laptop


def guests(laptop, *ages):
    """Make guests of these ages the party of last time."""
    party = [Player(id=roster.new_id(), age=age) for age in ages]
    roster.seat(laptop.app.family, with_own_chickens(party))
    return laptop


def fair_game(laptop, game, *more):
    laptop.app.settings.fair = False
    guests(laptop, "little", "grown").clicks(game, "more", "fair", "fair", *more, "done")
    laptop.start()
    return laptop.match


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("jakkiebak", {"track", "coop", "start", "first"}),
        ("hamster", {"first", "leader", "penalty"}),
    ],
)
def test_it_is_off_by_default_and_off_is_the_printed_game(laptop, game, keys):
    guests(laptop, "little", "grown").clicks(game, "more", "fair", "done")
    laptop.start()
    assert set(write_record(laptop.match)["setup"]) == keys


def test_the_same_seed_deals_the_same_tiles_with_or_without_it(tmp_path):
    plain = Laptop(tmp_path / "plain")
    plain.clicks("jakkiebak", "play")
    fair = fair_game(Laptop(tmp_path / "fair"), "jakkiebak")
    assert replace(fair.setup, help=(), lit=()) == plain.app.scenes.stack[1].match.setup


@pytest.mark.parametrize("skill", [0, 3, 7])
def test_lit_tiles_hold_the_right_one_are_never_fewer_than_two_and_replay_exactly(skill):
    match = play_jakkiebak((FOUR, ADULT), [skill, 12], Random(1))
    for (_, (flip, *_)), lit in zip(match.history(), match.setup.lit, strict=True):
        if flip.player == 0:
            assert len(lit) >= 2 and match.setup.coop.index(flip.sought) in lit
        else:
            assert lit == ()
    assert (reopened(match).setup, reopened(match).state) == (match.setup, match.state)


def test_only_lit_tiles_flip_and_a_resumed_game_lights_the_same(laptop):
    match = fair_game(laptop, "jakkiebak")
    laptop.click(f"tile-{min(set(range(12)) - set(laptop.scene.lit))}")
    assert match.actions == []
    laptop.click(f"tile-{right_tile(match)}")
    later = Laptop(laptop.folder, seed=99)
    later.click("continue-jakkiebak")
    assert later.scene.lit == laptop.scene.lit != ()


def test_a_slow_hand_lands_late_and_does_not_betray_its_card(tmp_path):
    films = []
    for right in False, True:
        laptop = Laptop(tmp_path).sit(contest(slowness=(1, 3)))
        laptop.throw(then=0.5)
        laptop.down(laptop.key(1, right))
        films.append([laptop.wait(0.1) or laptop.frame.sprites for _ in range(7)])
    assert films[0] == films[1] and films[0][0] != films[0][-1]
    laptop.slap(0)
    laptop.wait(0.4)
    assert [(slap.player, slap.ms) for slap in laptop.match.actions[0].slaps] == [
        (0, 1200),
        (1, 1500),
    ]
    assert right_times(reopened(laptop.match), 1) == [500]


def test_a_parent_can_adjust_it(tmp_path):
    usual = fair_game(Laptop(tmp_path / "a"), "hamster").setup.slowness
    more = fair_game(Laptop(tmp_path / "b"), "hamster", "plus-0", "plus-0").setup.slowness
    assert 1 == usual[0] < usual[1] < more[1]


def test_it_follows_how_they_play_and_is_kept(laptop):
    first = fair_game(laptop, "hamster").setup.slowness[1]
    for _ in range(12):
        laptop.throw(then=0.8)
        laptop.slap(0)
        laptop.slap(1)
        laptop.wait(2)
    later = Laptop(laptop.folder)
    later.clicks("hamster", "play")
    assert 1 < later.match.setup.slowness[1] < 0.5 * first


@pytest.mark.parametrize("game", GAMES)
def test_help_fades_as_a_child_grows(game):
    ages = [FOUR] * 8 + [replace(ADULT, age="little")] * 24
    nights = evenings(game, [(child, ADULT) for child in ages], Random(1))
    gaps = [skills[1] - skills[0] for _, skills in nights]
    assert gaps[-1] < gaps[7] / 3


def test_equal_skills_get_no_help():
    assert lantern.help_for([5, 5, 5], 12) == (0, 0, 0)
    assert slow_hands.slowness_for([0.2, 0.21]) == (1, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_four_year_old_has_a_real_chance_but_only_by_trying(game):
    figures = bench.compare(game, (FOUR, ADULT), 60, Random(1))
    assert figures["unaided"] < 0.03 and 0.4 <= figures["aided"] <= 0.6
    assert bench.guesser(game, (FOUR, ADULT), 20, Random(1))["aided"] < 0.2
    assert bench.equals(game, EIGHT, 20, Random(1))["games_with_help"] < 0.15


@pytest.mark.parametrize(("age", "pictures"), [("little", 6), ("child", 8), ("big", 12)])
def test_set_up_suggests_a_track_for_who_is_playing(laptop, age, pictures):
    guests(laptop, "little", age).clicks("jakkiebak", "more")
    assert f"{pictures} pictures (suggested)" in laptop.texts


def test_at_bedtime_the_round_is_finished_and_most_feathers_wins(laptop):
    laptop.sit(race(0, 8, 9, first=0)).run_out_of_time(300).flip(right=False)
    laptop.wait(200, step=1)
    laptop.clicks("pause", "leave")
    later = Laptop(laptop.folder)
    later.click("continue-jakkiebak")
    later.wait(90, step=1)
    assert "Last round!" not in later.texts
    later.wait(10, step=1)
    assert "Last round!" in later.texts
    for right in True, False, False:
        assert not later.match.over
        later.flip(right)
    assert list(report(later.saved("finished")[0]))[-1]["winners"] == [1]


@pytest.fixture
def known_guests(laptop):
    """Back in set-up, after a game in which the child proved far slower than the first guess."""
    first_guess = fair_game(laptop, "hamster").setup.slowness
    for _ in range(12):
        laptop.throw(then=0.5)
        laptop.slap(1)
        laptop.wait(3)
    laptop.app.scenes.home()
    laptop.click("hamster")
    assert slow_hands.slowness_for(laptop.scene.skills)[1] > first_guess[1] + 0.3
    return laptop


def test_help_stays_with_a_guest_who_swaps_chickens(known_guests):
    laptop, earned = known_guests, slow_hands.slowness_for(known_guests.scene.skills)
    laptop.clicks("back", "jakkiebak", "more", "chicken-0", "back", "back", "hamster")
    laptop.start()
    assert laptop.match.setup.slowness == earned


def test_other_guests_start_afresh(known_guests):
    known_guests.click("back")
    guests(known_guests, "grown", "little").click("hamster")
    known_guests.start()
    assert known_guests.match.setup.slowness == (pytest.approx(2.7, abs=0.1), 1)


def test_taking_turns_promises_no_slow_hand(laptop):
    guests(laptop, "little", "grown").clicks("hamster", "more", "take_turns", "fair", "fair")
    assert laptop.texts.count("This hand lands at once") == 2


def test_the_right_tile_stays_lit_alone_for_a_player_who_has_less_help(laptop):
    match = race(0, 12)
    match.amend(help=(8, 0), lit=((1,),))
    assert laptop.sit(reopened(match)).scene.lit == (1,)
    laptop.flip()
    assert {right_tile(laptop.match)} < set(laptop.scene.lit)


@pytest.mark.parametrize("lit", [((4, 5),), ((1, 2), (7, 8), (7, 8))])
def test_lights_that_do_not_fit_an_edited_record_are_lit_afresh(laptop, lit):
    match = race(0, 12)
    match.setup = replace(match.setup, help=(8, 0), lit=lit)
    laptop.sit(reopened(match))
    for _ in range(2):
        assert {right_tile(laptop.match)} < set(laptop.scene.lit)
        laptop.flip()


def test_the_last_round_survives_a_kill(laptop):
    laptop.sit(race(0, 12)).flip()
    assert laptop.run_out_of_time().saved("playing")[0].setup.dusk == 1
