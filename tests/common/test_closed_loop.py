"""Fair play follows play and results, and for people only."""

from random import Random

import pytest

from common.family.skills import games_played
from common.match import Match
from common.players import Player, with_own_chickens
from common.standings import Standing
from hamster.game import GAME as HAMSTER
from hamster.rules import Roll, Setup, Slap
from hamster.setup import new_contest
from jakkiebak import rules as jakkie
from jakkiebak.setup import new_race
from tests.bench import evenings
from tests.bench.fair_evenings import family as simulated
from tests.bench.fair_evenings import helped, share, two_turns
from tests.bench.kinds import Fumbler, Plain, Quick, Slowcoach
from tests.common.data.test_stored import opened
from tests.games import reopened, right_tile
from tests.laptop import Laptop

GAMES = ("jakkiebak", "hamster")


def race_for(app, players):
    setup = jakkie.deal(Random(1), len(players), 0)
    return new_race(app, with_own_chickens(players), setup, True, Random(1))


def won_by(seat, match):
    while not match.over:
        if match.rules.name == "hamster":
            match.play(Roll(("red",) * 3, (Slap(seat, "red", 700),)))
        else:
            match.play((right_tile(match) + (match.state.turns.current != seat)) % 12)
    return match


def test_a_game_without_a_miss_lessens_help_and_no_computer_has_any(laptop):
    app = laptop.welcome(Lou="little").app
    party = [app.family.members[0], *(Player(computer=c) for c in ("chick", "owl", "fox"))]
    first = race_for(app, party)
    app.finish(won_by(0, first))
    help_ = race_for(app, party).setup.help
    assert 0 < help_[0] < first.setup.help[0] and help_[1:] == (0, 0, 0)


def test_nobody_is_slowed_for_a_computer_s_sake(laptop):
    party = with_own_chickens(
        [Player(age="little"), Player(computer="chick"), Player(computer="fox")]
    )
    child, chick, fox = new_contest(laptop.app, party, Setup(0, 0, False), True).setup.slowness
    assert child == chick == 1 < fox


def test_a_little_one_keeps_some_help_until_she_has_won_several_games(laptop):
    app = laptop.welcome(Lou="little", Papa="grown").app
    slowed = []
    for _ in range(9):
        contest = new_contest(app, app.last_party, Setup(0, 1, False), True)
        slowed.append(contest.setup.slowness[1] > 1)
        app.finish(won_by(0, contest))
    assert all(slowed[:5]) and not slowed[-1]


def test_a_game_far_out_of_line_is_passed_over_but_a_run_of_them_is_believed():
    chance = Random(1)
    people, slowness = [Plain(4, chance), Plain(35, chance)], []
    for match in evenings.matches("hamster", people, 22, 1):
        slowness.append(match.setup.slowness[1])
        if len(slowness) == 14:
            people[0].slips, people[0].seconds, people[1].seconds = (0, 0), 0.6, 9
    assert slowness[17] == pytest.approx(slowness[14], rel=0.05) and slowness[21] < 2


def test_a_lone_child_s_friend_follows_her_results_unless_one_was_chosen(laptop):
    app = laptop.welcome(Lou="little").app
    app.family.offered = list(GAMES)
    laptop.clicks("hamster", "member-Lou")
    laptop.start()
    app.finish(won_by(0, Match(laptop.match.rules, laptop.match.players, laptop.match.setup)))
    laptop.clicks("pause", "leave", "hamster")
    assert laptop.scene.players[1].computer == "fox"
    laptop.clicks("back", "jakkiebak")
    assert laptop.scene.players[1].computer == "chick"
    laptop.clicks("back", "hamster", "member-Lou", "chick", "play", "pause", "leave", "hamster")
    assert laptop.scene.players[1].computer == "chick"


def test_a_parent_s_plus_belongs_to_one_game(laptop):
    app = laptop.welcome(Lou="little", Papa="grown").app
    before = [app.skills(game, app.last_party) for game in GAMES]
    laptop.clicks("hamster", "more", "fair", "fair", "plus-0", "done", "back", "back")
    later = Laptop(laptop.folder).app
    race, contest = (later.skills(game, later.last_party) for game in GAMES)
    assert race == before[0] and contest[0] < before[1][0]


def test_what_1_0_0_learnt_is_carried_over(tmp_path):
    app = opened("1.0.0", tmp_path).app
    seats = app.last_party
    standings = [app.family.of(player).standings["hamster"] for player in seats]
    assert [standing.skill for standing in standings] == pytest.approx([0.581, -0.102], abs=0.001)
    assert app.family.of(seats[0]).nudges["hamster"] == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [Slowcoach, Fumbler])
def test_a_child_who_is_not_like_the_model_wins_about_half(game, kind):
    families = [simulated(game, kind, (4, 35), 20, seed) for seed in range(6)]
    assert 38 <= share(families, 6, 20)[0] <= 62
    last = families[0][-1]
    assert reopened(last).setup == last.setup


@pytest.mark.parametrize("game", GAMES)
def test_equals_are_seldom_helped(game):
    games = [match for seed in range(8) for match in simulated(game, Plain, (8, 8), 10, seed)]
    assert sum(map(helped, games)) < 0.15 * len(games)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("kind", "years"), [(Quick, (4, 35)), (Plain, (4, 8)), (Plain, (6, 8))])
def test_the_first_three_games_are_open(game, kind, years):
    assert 35 <= share([simulated(game, kind, years, 3, seed) for seed in range(25)], 1, 3)[0] <= 65


@pytest.mark.parametrize("years", [(4, 6), (4, 6, 35), (4, 6, 8, 35, 35)])
def test_everyone_has_two_turns_in_a_first_game_of_droppings(years):
    races = [simulated("jakkiebak", Plain, years, 1, s, way="droppings")[0] for s in range(60)]
    assert sum(map(two_turns, races)) >= 56


@pytest.mark.parametrize(("seconds", "least", "most"), [(0.8, 1, 1.9), (9, 2.4, 3)])
def test_a_quick_lesson_lessens_the_first_game_s_help_and_a_slow_one_tells_little(
    laptop, seconds, least, most
):
    app = laptop.welcome(Lou="little", Papa="grown").app
    app.family.of(app.last_party[1]).standings["hamster"] = Standing(0.28, games=9)
    contest = new_contest(app, app.last_party, Setup(0, 1, False), True)
    laptop.sit(contest)
    app.scenes.push(lesson := HAMSTER.teaching_table(app, contest.players))
    for seat in 0, 0, 0, 1:  # the last go shows the snail
        laptop.throw(then=0.7 if seat else seconds)
        laptop.slap(seat)
        laptop.wait(2)
    laptop.until(lambda: laptop.scene is not lesson)
    assert least < laptop.match.setup.slowness[1] < most
    assert games_played(app.family, "hamster", contest.players[0]) == 0


def test_the_same_seed_gives_the_same_evenings():
    def winners():
        return evenings.play("jakkiebak", [Plain(years, Random(1)) for years in (4, 8, 35)], 3, 7)

    assert winners() == winners() and [len(seats) for seats in winners()] == [1, 1, 1]
