"""A child's garden with a switch of her own, or a gamepad."""

import pytest

from common.family.garden import ANIMALS
from common.screens.garden.screen import IN_HAND
from tests.common.access.test_switch import ring_goes
from tests.common.garden.test_garden import visit
from tests.hands_free import Gamepad, OneSwitch


def with_hands(laptop, kind):
    laptop.app.family.of(laptop.scene.child).switch = kind is OneSwitch
    return kind(laptop)


@pytest.mark.parametrize("kind", [OneSwitch, Gamepad])
def test_she_opens_an_egg_and_pokes_and_carries_in_a_full_garden_and_leaves(laptop, kind):
    garden = visit(laptop, eggs=1)
    hands, screen = with_hands(laptop, kind), laptop.scene
    hands.choose("egg")
    hands.choose("done")
    assert not garden.eggs
    for name in "pony", "kite", "drum", "whale":
        stood = garden.things[name]
        hands.choose(f"poke-{name}")
        laptop.wait(IN_HAND + 1, 0.2)
        assert screen.held.name == name
        hands.choose("put-path")
        assert not screen.held and garden.things[name] != stood
    hands.choose("back")
    assert laptop.screen == "Home"


def test_animals_that_potter_do_not_send_the_ring_back(laptop):
    visit(laptop, ANIMALS)
    with_hands(laptop, OneSwitch)
    laptop.wait(0.1)
    before = {name: spot.box.center for name, spot in laptop.buttons.items()}
    lap = [frozenset(names) for names in ring_goes(laptop, 20)]
    rows = len(set(lap))
    assert before != {name: spot.box.center for name, spot in laptop.buttons.items()}
    assert lap[rows:] and lap[rows:] == lap[:-rows]
    assert set().union(*lap) == {"back", *(f"poke-{name}" for name in ANIMALS)}


def test_her_brother_s_switch_leaves_her_garden_to_her_mouse(laptop):
    visit(laptop, ["pony"])
    laptop.app.family.of(laptop.app.family.members[1]).switch = True
    laptop.wait(9)
    assert not OneSwitch(laptop).ringed
