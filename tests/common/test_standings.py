"""How one game moves what fair play thinks of each player."""

from types import SimpleNamespace

import pytest

from common.fair_play import Handicap, shares
from common.fields import Field
from common.match import Ending
from common.players import Player
from common.standings import Standing, read_standing

SEASONED = Standing(0, experience=8, games=9)
SCALE = [step / 50 for step in range(-150, 151)]
HANDICAP = Handicap(
    SCALE,
    first_guess={"": (0, 1)},
    levels={"chick": -2, "owl": 2},
    notch=1,
    luck=0.2,
    stake=0.1,
    weigh=lambda match: [[-(((s - shown) / 0.2) ** 2) / 2 for s in SCALE] for shown in match.shown],
    odds=lambda match, ratings: shares(ratings, 1),
    helped=lambda match, seat: False,
)


def after(standings, winners=(0, 1), shown=(0, 0)):
    """By default two equals share the win, just as foretold."""
    players = [Player()] * len(standings)
    match = SimpleNamespace(players=players, ending=Ending("won", winners), shown=shown)
    return HANDICAP.after_game(match, standings)


def ratings(standings):
    return [standing.rating for standing in standings]


def test_the_winner_gains_what_the_loser_loses():
    winner, loser = after([SEASONED] * 2, winners=(0,))
    assert winner.rating == -loser.rating == 0.05 and winner.games == loser.games == 10


def test_a_shared_win_counts_as_a_share():
    assert ratings(after([SEASONED] * 2)) == [0, 0]
    first, second, third = ratings(after([SEASONED] * 3, shown=(0, 0, 0)))
    assert first == second == pytest.approx(-third / 2, abs=0.001) and first > 0


def test_a_newcomer_is_believed_at_once_and_a_known_player_by_a_ninth():
    moved = ratings(after([Standing(0), SEASONED], shown=(0.45, 0.45)))
    assert moved == pytest.approx([0.45, 0.05], abs=0.02)


def test_games_far_out_of_line_are_believed_only_the_fourth_time_in_a_row():
    standings, moved = [SEASONED] * 2, []
    for shown in 2, 2, 2, 0, 2, 2, 2, 2:
        standings = after(standings, (0,) if shown else (0, 1), (shown, 0))
        moved.append(round(standings[0].rating))
    assert moved == [0] * 7 + [2]


@pytest.mark.parametrize(("gap", "evened"), [(0.1, [0.05, 0.05]), (1, [0, 1])])
def test_luck_alone_gives_nobody_help(gap, evened):
    standings = [SEASONED, SEASONED._replace(skill=gap)]
    assert HANDICAP.to_even_out([Player(age="child")] * 2, standings) == evened


@pytest.mark.parametrize(("games", "skill"), [(4, 0), (5, 2)])
def test_a_little_one_stays_below_a_grown_up_for_five_games(games, skill):
    players = [Player(age="little"), Player(age="grown")]
    assert HANDICAP.to_even_out(players, [Standing(2, games=games), Standing(1)]) == [skill, 1]


def test_the_nearest_friend_is_chosen():
    assert [HANDICAP.friend_for(Standing(skill)) for skill in (-0.1, 0.1)] == ["chick", "owl"]


def test_a_standing_that_was_stored_without_a_correction_keeps_its_skill_and_games():
    stored = {"skill": -1.5, "experience": 20, "odd": 0, "games": 31, "trend": 0.1, "wobble": 0.4}
    assert read_standing(Field(stored | {"form": -1})) == Standing(-1.5, 20, 31, wobble=0.4)


def test_shares_favour_the_stronger_however_large_the_numbers():
    assert shares([5, 5], 1) == shares([0, 9], 0) == [0.5, 0.5]
    assert shares([9000, 9001], 1) == pytest.approx([0.269, 0.731], abs=0.001)
