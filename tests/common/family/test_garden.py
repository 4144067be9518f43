"""Eggs, and what comes out of them."""

from common.family.garden import ANIMALS, BLOOM, KEEPSAKES, THINGS, Garden, gets_eggs
from common.players import AGES, HATS, Player
from common.screens.garden.ground import ROOM
from tests.games import earn_eggs

LOU = Player("Lou", id="a1")


def hatched(garden, eggs, child=LOU):
    return [garden.hatch(child) for _ in range(eggs)]


def test_hatching_uses_up_an_egg_and_leaves_no_debt():
    garden, left = earn_eggs(Garden(), 2), []
    for _ in range(3):
        garden.hatch(LOU)
        left.append(garden.eggs)
    assert left == [1, 0, 0]


def test_an_animal_a_hat_and_a_thing_come_in_turn_and_in_her_own_order():
    order = hatched(Garden(), len(KEEPSAKES))
    assert [set(order[kind::3]) for kind in range(3)] == [set(ANIMALS), set(HATS), set(THINGS)]
    assert hatched(Garden(), 9, Player("Louise", id=LOU.id)) == order[:9]
    assert hatched(Garden(), 9, Player("Lou", id="b2")) != order[:9]


def test_each_thing_gets_a_place_of_its_own_in_the_garden():
    garden = Garden()
    places = [garden.things[name] for name in hatched(garden, len(KEEPSAKES)) if name not in HATS]
    assert len(set(places)) == len(ANIMALS | THINGS)
    assert all(abs(x) <= ROOM[0] and abs(y) <= ROOM[1] for x, y in places)


def test_a_thing_cannot_leave_the_lawn_and_a_full_garden_gets_flowers():
    garden = Garden()
    first, *_ = hatched(garden, len(KEEPSAKES))
    garden.move(first, -9999, 9999, ROOM)
    assert (
        garden.hatch(LOU) == BLOOM
        and garden.flowers == 1
        and garden.things[first] == (-ROOM[0], ROOM[1])
    )


def test_eggs_are_for_all_but_grown_ups_and_computers():
    assert [age for age in ("", *AGES) if gets_eggs(Player(age=age))] == [
        "",
        "little",
        "child",
        "big",
    ]
    assert not gets_eggs(Player(computer="chick"))
