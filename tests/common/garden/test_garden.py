"""A child's garden, by clicks and keys."""

from math import dist, inf

import pygame
import pytest

from common.family.garden import ANIMALS, KEEPSAKES
from common.family.keepsakes import FROM_EGGS, KINDS
from common.players import HATS
from common.screens.garden.ground import in_pond, in_sky
from common.screens.garden.hatching import Hatching
from common.screens.garden.looks import EYE
from common.screens.garden.screen import GardenScreen
from common.ui.paint import art
from tests.common.screens.test_look import faults
from tests.common.screens.test_toys import shown
from tests.games import earn_eggs
from tests.laptop import Laptop


def visit(laptop, things=KEEPSAKES, eggs=0, places=()):
    child = laptop.welcome(Lou="little", Papa="grown").app.family.members[0]
    garden = laptop.app.family.of(child)
    garden.things = {n: KINDS[n].home if n in KINDS else (0, 0) for n in things} | dict(places)
    earn_eggs(garden, len(things) + eggs)
    laptop.app.save()
    laptop.app.scenes.push(GardenScreen(laptop.app, child))
    return garden


def stored(laptop):
    family = Laptop(laptop.folder).app.family
    return family.of(family.members[0])


def drag(laptop, start, end):
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    laptop.send(pygame.MOUSEMOTION, pos=end, rel=(1, 1), buttons=(1, 0, 0))
    laptop.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
    laptop.wait(1)


def enter(laptop, name):
    for _ in range(9):
        if laptop.scene.buttons.focus != name:
            laptop.press(pygame.KSCAN_TAB)
    laptop.press(pygame.KSCAN_RETURN)


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
def test_in_a_full_garden_nothing_is_small_or_overlaps(tmp_path, size):
    laptop = Laptop(tmp_path, "fr", size)
    visit(laptop, eggs=12)
    assert not list(faults(laptop.frame)) and len(shown(laptop, "surprise/egg")) == 12


def test_each_thing_answers_with_a_sound_of_its_own(laptop):
    visit(laptop)
    sounds = set()
    for name in FROM_EGGS:
        laptop.heard.clear()
        laptop.clicks("poke-child", f"poke-{name}")
        laptop.until(lambda name=name: laptop.scene.life.pieces[name].busy_until < laptop.scene.now)
        sounds.add(laptop.heard[1])
    assert len(sounds) == len(FROM_EGGS)


@pytest.mark.parametrize("name", ["boat", "kite", "drum"])
def test_only_what_floats_stays_in_the_pond_and_what_flies_in_the_sky(laptop, name):
    visit(laptop, [name], places={name: (-200, 0)})
    piece = laptop.scene.life.pieces[name]
    drag(laptop, laptop.where(f"poke-{name}"), (990, 490))
    assert in_pond(piece.at) == (name == "boat")
    laptop.click(f"poke-{name}")
    drag(laptop, (600, 70), (600, 70))
    assert in_sky(piece.at) == (name == "kite") and stored(laptop).things[name][0] == -83


def test_the_keyboard_carries_things_too(laptop):
    garden = visit(laptop, ["turtle"])
    enter(laptop, "poke-turtle")
    assert "put-sky" not in laptop.buttons
    enter(laptop, "put-pond")
    x, y = garden.things["turtle"]
    laptop.down(pygame.KSCAN_LEFT, mod=pygame.KMOD_SHIFT)
    assert in_pond(laptop.scene.life.pieces["turtle"].at)
    assert stored(laptop).things["turtle"] == (x - 30, y)


@pytest.mark.parametrize("animal", ["bee", "whale"])
@pytest.mark.parametrize("thing", ["slide", "tractor", "train", "cake", "ball", "tent"])
def test_any_animal_meets_a_thing_which_is_still_there_afterwards(laptop, animal, thing):
    garden = visit(laptop, [animal, thing])
    laptop.click(f"poke-{animal}", then=0)
    laptop.heard.clear()
    laptop.click(f"poke-{thing}", then=0.9)
    assert dist(laptop.where(f"poke-{animal}"), laptop.where(f"poke-{thing}")) < 190
    laptop.wait(4)
    assert f"{KINDS[thing].sound}-0" in laptop.heard and garden.things[thing] == KINDS[thing].home
    laptop.wait(30, 0.5)
    assert dist(laptop.scene.life.pieces[thing].at, KINDS[thing].home) == 75


def test_an_animal_keeps_its_hat_until_it_is_given_the_same_one(laptop):
    first, second = HATS[:2]
    garden = visit(laptop, ["goat", first, second])
    laptop.clicks("poke-goat", f"hat-{first}")
    assert len(shown(laptop, f"hat/{first}")) == 2 and not laptop.scene.child.hat
    for worn in {"goat": second}, {}:
        drag(laptop, laptop.where(f"hat-{second}"), laptop.where("poke-goat"))
        assert garden.worn == worn
    laptop.clicks("poke-goat", f"hat-{first}")
    assert stored(laptop).worn == {"goat": first}


def test_animals_potter_and_then_all_is_at_rest_and_nothing_was_stored(laptop):
    garden = visit(laptop)
    places, before = dict(garden.things), list(laptop.frame.sprites)
    laptop.wait(5)
    assert laptop.frame.sprites != before and not shown(laptop, "garden/sleep")
    laptop.wait(25.1)
    assert len(shown(laptop, "garden/sleep")) == len(ANIMALS) and garden.things == places
    assert laptop.frame.stale_at == inf and laptop.loop.turn() >= 0.25
    assert all(EYE.search(art.load(f"keepsake/{name}").shapes) for name in ANIMALS)


def test_with_less_movement_nothing_potters(laptop):
    laptop.app.settings.calm = True
    visit(laptop)
    before = list(laptop.frame.sprites)
    laptop.wait(10)
    assert laptop.frame.sprites == before


def test_at_bedtime_it_sleeps(laptop, monkeypatch):
    monkeypatch.setattr(type(laptop.app.bedtime), "over", True)
    visit(laptop, eggs=1)
    laptop.wait(3)
    assert list(laptop.buttons) == ["back"] and laptop.frame.stale_at == inf
    assert len(shown(laptop, "garden/sleep")) == len(ANIMALS)


def test_what_1_1_0_stored_stands_near_where_it_was_drawn(laptop):
    places = {n: (i % 8 * 151 - 530, i // 8 * 130 - 130) for i, n in enumerate(KINDS)}
    visit(laptop, KINDS, places=places)
    for name, (x, y) in places.items():
        assert dist(laptop.where(f"poke-{name}"), (683 + x, 370 + y)) < 110, name


def test_with_every_keepsake_an_egg_plants_a_flower(laptop):
    visit(laptop, eggs=2)
    laptop.click("egg", then=2)
    assert shown(laptop, "garden/flower")
    laptop.click("done", then=2)
    assert len(shown(laptop, "garden/flower")) == stored(laptop).flowers == 1


def test_one_click_takes_a_new_friend_to_the_garden_and_back_leads_past_the_egg(laptop):
    child = laptop.welcome(Lou="little").app.family.members[0]
    app = laptop.app
    app.scenes.push(Hatching(app, child, lambda new: GardenScreen(app, child, new)))
    laptop.wait(2)
    new = f"poke-{laptop.scene.keepsake}"
    assert not [fault for fault in faults(laptop.frame) if "visit" in fault]
    laptop.click("visit", then=0.1)
    entrance = laptop.where(new)
    laptop.wait(2)
    assert dist(entrance, laptop.where(new)) > 50
    laptop.click("back")
    assert laptop.screen == "Home"
