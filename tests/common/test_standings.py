"""How one game moves what fair play thinks of each player."""

from types import SimpleNamespace

import pytest

from common.players import Player
from common.standings import Feedback, Standing, shares

SEASONED = Standing(0, experience=20, games=20)


def foretold(match, skills):
    return [SimpleNamespace(margin=margin, odds=1 / len(skills)) for margin in match.margins]


FEEDBACK = Feedback(foretold, luck=0.2, step=1, levels={"chick": -2, "owl": 2}, bounds=(-3, 3))


def after(standings, winners=(0, 1), margins=(0, 0)):
    """By default two equals share the win, just as foretold."""
    match = SimpleNamespace(
        players=[Player()] * len(standings),
        state=SimpleNamespace(winners=winners),
        margins=margins,
    )
    return FEEDBACK.correct(standings, match, [standing.skill for standing in standings])


def skills(standings):
    return [standing.skill for standing in standings]


def test_the_winner_gains_what_the_loser_loses():
    winner, loser = after([SEASONED] * 2, winners=(0,))
    assert winner.skill == -loser.skill > 0 and winner.games == loser.games == 21


def test_a_shared_win_counts_as_a_share():
    assert skills(after([SEASONED] * 2)) == [0, 0]
    first, second, third = skills(after([SEASONED] * 3, margins=(0, 0, 0)))
    assert first == second == pytest.approx(-third / 2, abs=0.001) and first > 0


def test_a_child_who_has_been_improving_is_expected_to_go_on():
    standings = [SEASONED] * 2
    for _ in range(4):
        standings = after(standings, winners=(0,))
    rising, falling = after(standings)
    assert rising.skill > standings[0].skill and falling.skill < standings[1].skill


def test_a_margin_tells_more_of_a_newcomer():
    new, seasoned = skills(after([Standing(0), SEASONED], margins=(0.4, 0.4)))
    assert new > 10 * seasoned > 0


def test_a_skill_moves_a_step_at_most_and_stays_within_bounds():
    assert skills(after([Standing(0), Standing(-2.5)], margins=(50, -50))) == [1, -3]


def test_games_far_out_of_line_are_believed_only_the_fourth_time_in_a_row():
    standings, moved = [SEASONED] * 2, []
    for margin in 2, 2, 2, 0, 2, 2, 2, 2:
        standings = after(standings, margins=(margin, 0))
        moved.append(standings[0].skill > 0)
    assert moved == [False] * 7 + [True]


@pytest.mark.parametrize(("gap", "evened"), [(0.1, [0.05, 0.05]), (1, [0, 1])])
def test_luck_alone_gives_nobody_help(gap, evened):
    standings = [SEASONED, SEASONED._replace(skill=gap, form=gap)]
    assert FEEDBACK.to_even_out([Player(age="child")] * 2, standings) == evened


@pytest.mark.parametrize(("games", "skill"), [(4, 0), (5, 2)])
def test_a_little_one_stays_below_a_grown_up_for_five_games(games, skill):
    players = [Player(age="little"), Player(age="grown")]
    assert FEEDBACK.to_even_out(players, [Standing(2, games=games), Standing(1)]) == [skill, 1]


def test_the_nearest_friend_is_chosen():
    assert [FEEDBACK.friend_for(Standing(skill)) for skill in (-0.1, 0.1)] == ["chick", "owl"]


def test_shares_favour_the_stronger_however_large_the_numbers():
    assert shares([5, 5], 1) == shares([0, 9], 0) == [0.5, 0.5]
    assert shares([9000, 9001], 1) == pytest.approx([0.269, 0.731], abs=0.001)
