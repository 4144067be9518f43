"""Par, limit, stars and each child's place, through the app's own dealing."""

from dataclasses import replace
from random import Random

import pytest

from common.app.journey import deal_stage
from common.data.report import report
from common.family import roster, travels
from common.journey import stage_of
from common.screens.play.offer_lesson import begin
from hamster import rules as picco
from jakkiebak import rules as jakkie
from jakkiebak.twists.together.rules import cost_of_miss
from tests.games import reopened
from tests.laptop import Laptop


def finish(laptop, number, party, misses, ms=900):
    """Play a stage without twists, in which the wolf or the cat gets so much, if they can."""
    app = laptop.app
    match = deal_stage(app, number, party, app.chance)
    begin(app, match)
    against = stage_of(match)
    while not match.over:
        miss = against.taken(match.state) < misses
        if number % 2:
            right = match.state.coop.index(jakkie.sought(match.setup, match.state))
            wrong = [tile for tile in match.options() if tile != right]
            match.play(wrong[0] if miss and cost_of_miss(match.setup, match.state) else right)
        else:
            dice, seat = ("red",) * 3, match.state.turns.current
            match.play(picco.Roll(dice, () if miss else (picco.Slap(seat, "red", ms),)))
    app.finish(match)
    app.scenes.home()
    return match


@pytest.fixture
def lou_sam_papa(laptop):
    return laptop.welcome(Lou="little", Sam="child", Papa="grown").app.family.members


def terms(laptop, number, party):
    against = stage_of(deal_stage(laptop.app, number, party, Random(1)))
    return against.par, against.limit


@pytest.mark.parametrize(
    ("who", "number", "pictures", "par"),
    [((0,), 1, 6, 7), ((0,), 3, 8, 9), ((1,), 1, 8, 6), ((2,), 1, 10, 6), ((2,), 3, 12, 9)],
)
def test_the_ages_give_the_pictures_and_the_first_par(
    laptop, lou_sam_papa, who, number, pictures, par
):
    lap = deal_stage(laptop.app, number, [lou_sam_papa[i] for i in who], Random(1))
    assert (len(lap.setup.coop), stage_of(lap).par, stage_of(lap).limit) == (pictures, par, par + 2)
    assert ("open-tiles" in [twist.name for twist in lap.setup.twists]) == (who == (0,))


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(("misses", "stars"), [(3, 3), (4, 2), (5, 2), (6, 1), (7, 1), (8, 0)])
def test_stars_go_by_par_and_a_stage_is_lost_at_its_limit(
    laptop, lou_sam_papa, number, misses, stars
):
    match = finish(laptop, number, lou_sam_papa, misses)
    assert stage_of(match).par == 6
    assert [line["stars"] for line in report(reopened(match))][-2:] == [0, stars]
    assert stars or number == 1 or len(match.actions) == 8
    later = Laptop(laptop.folder).app.family
    assert [travels.stars(later, [one], number) for one in lou_sam_papa] == [stars] * 3


def test_each_loss_eases_a_stage_and_the_third_opens_the_next(laptop, lou_sam_papa):
    family, seen = laptop.app.family, []
    for _ in range(3):
        seen.append((*terms(laptop, 1, lou_sam_papa), travels.next_stage(family, lou_sam_papa)))
        finish(laptop, 1, lou_sam_papa, 99)
    assert seen == [(6, 8, 1), (6, 10, 1), (6, 12, 1)]
    assert travels.next_stage(family, lou_sam_papa) == 2


def test_the_best_result_stays_and_is_each_childs_own(laptop, lou_sam_papa):
    (lou, sam, papa), family = lou_sam_papa, laptop.app.family
    finish(laptop, 1, [sam, papa], 0)
    finish(laptop, 1, [sam], 6)
    assert [travels.stars(family, party, 1) for party in ([sam], [lou], [lou, sam])] == [3, 0, 0]
    assert [travels.next_stage(family, party) for party in ([sam], [lou, sam])] == [2, 1]
    assert [travels.last_open(family, party) for party in ([lou], [lou, sam])] == [1, 2]
    roster.remove(family, sam)
    assert not family.of(sam).stars


def test_par_and_paws_are_fixed_at_the_first_visit_however_the_party_sits(laptop, lou_sam_papa):
    for _ in range(4):
        first = finish(laptop, 2, lou_sam_papa, 0, ms=700)
    assert stage_of(first).paws == (4500, 3000, 1500)
    again = stage_of(deal_stage(laptop.app, 2, lou_sam_papa[::-1], Random(1)))
    assert (again.par, again.paws) == (6, (1500, 3000, 4500))
    onward = stage_of(deal_stage(laptop.app, 14, lou_sam_papa, Random(1)))
    assert (onward.par, onward.paws) == (4, (700, 700, 700))


def test_a_slap_that_never_came_counts_as_a_quarter_more_than_the_paw(laptop, lou_sam_papa):
    lou = lou_sam_papa[:1]
    finish(laptop, 2, lou, 5)
    assert stage_of(deal_stage(laptop.app, 14, lou, Random(1))).paws == (5625,)


def test_a_cat_who_cannot_reach_her_limit_cannot_win(laptop, lou_sam_papa):
    match = deal_stage(laptop.app, 2, lou_sam_papa, Random(1))
    match = replace(match, setup=match.setup.with_twists(replace(stage_of(match), cat=19)))
    while not match.over:
        match.play(picco.Roll(("red",) * 3))
    assert (len(match.actions), match.ending.winners) == (18, (0, 1, 2))
