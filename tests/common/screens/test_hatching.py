"""What a child wears after an egg has hatched."""

from common.players import HATS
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
