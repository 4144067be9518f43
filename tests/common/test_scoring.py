from common.scoring import Piles

PILES = Piles(((0, 3), (1,), (), (2, 4)))


def test_all_who_are_level_on_the_highest_score_lead():
    assert (PILES.scores, PILES.leaders) == ((2, 1, 0, 2), (0, 3))
    assert PILES.award(3, 5).leaders == (3,)


def test_the_newest_piece_is_given_back_if_there_is_one():
    assert PILES.give_back(0).held == ((0,), (1,), (), (2, 4))
    assert PILES.award(1, 5).give_back(1) == PILES.give_back(2) == PILES


def test_piles_are_taken_whole_and_in_order():
    assert PILES.take_all(1, [3, 2, 0]).held == ((), (1, 2, 4, 0, 3), (), ())


def test_leading_is_not_yet_holding_all():
    assert not PILES.take_all(0, [3]).holds_all(0)
    piles = PILES.take_all(0, [1, 3])
    assert [seat for seat in range(4) if piles.holds_all(seat)] == [0]
