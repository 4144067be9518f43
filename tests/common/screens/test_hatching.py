"""Where a keepsake goes when its egg has hatched, and what the child wears afterwards."""

from itertools import combinations
from math import dist

from common.family.keepsakes import KINDS
from common.players import HATS
from common.screens.garden.belongings import HAT_PLACES
from common.screens.garden.ground import GATE
from tests.common.screens.test_toys import finish
from tests.games import earn_eggs
from tests.laptop import Laptop


def test_her_first_hat_is_put_on_and_a_later_one_leaves_her_choice_alone(laptop):
    family = laptop.welcome(Lou="little", Papa="grown").app.family
    garden = family.of(family.members[0])
    earn_eggs(garden, 8)

    def hatch(eggs):
        for _ in range(eggs):
            laptop.click("egg", then=2)
            laptop.click("done")
        return [thing for thing in garden.things if thing in HATS]

    def worn():
        return family.members[0].hat

    laptop.click(f"garden-{family.members[0].id}")
    first, second = hatch(5)
    assert worn() == first
    laptop.click(f"hat-{second}")
    assert len(hatch(3)) == 3
    assert worn() == Laptop(laptop.folder).app.family.members[0].hat == second


def test_the_animal_walks_into_the_garden_by_itself_and_the_way_back_leads_to_the_results(laptop):
    finish(laptop.welcome(Lou="little", Papa="grown"))
    laptop.click("egg-0", then=2)
    name = laptop.scene.keepsake
    assert laptop.buttons["poke-new"].box.h > laptop.frame.box.h / 2
    laptop.until(lambda: laptop.screen == "GardenScreen", limit=6, step=0.1)
    piece = laptop.scene.life.pieces[name]
    assert dist(piece.step_at(laptop.scene.now).at, GATE) < 30
    laptop.wait(2.2)
    assert piece.step_at(laptop.scene.now).at == piece.at != GATE
    laptop.click("back")
    assert laptop.screen == "Results" and "egg-0" not in laptop.buttons


def test_at_bedtime_the_animal_leads_nobody_away(laptop):
    finish(laptop.welcome(Lou="little", Papa="grown"))
    laptop.run_out_of_time().click("egg-0")
    laptop.wait(10, 0.1)
    assert laptop.screen == "Hatching" and "visit" in laptop.buttons


def test_no_four_first_places_are_in_a_row():
    assert len(HAT_PLACES) == len(HATS)
    for places in HAT_PLACES, [kind.home for kind in KINDS.values()]:
        for four in combinations(places, 4):
            across, down = zip(*four, strict=True)
            assert max(down) - min(down) > 12 or max(across) - min(across) > 400, four
