"""No stop, at any moment, lights other tiles or shows a tile again."""

from math import inf
from random import Random

import pygame
import pytest

from common.players import with_own_chickens
from jakkiebak.setup import new_race
from jakkiebak.table.tiles import tile_face
from tests.games import messy, race, read, right_tile
from tests.jakkiebak.test_mixtures import MIXTURES, record
from tests.laptop import Laptop


def pause(laptop):
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(1, 0.5)
    laptop.click("resume", then=0)
    return laptop


def lost_focus(laptop):
    laptop.send(pygame.WINDOWFOCUSLOST)
    laptop.wait(1, 0.5)
    laptop.send(pygame.WINDOWFOCUSGAINED)
    laptop.wait(1, 0.5)
    laptop.click("resume", then=0)
    return laptop


def home(laptop):
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(0.5, 0.5)
    laptop.click("leave")
    laptop.click("continue-jakkiebak", then=0)
    return laptop


def restart(laptop):
    """As after a power cut: the app is given no chance to save."""
    laptop.app.store.files.wait()
    later = Laptop(laptop.folder, seed=laptop.app.chance.random())
    later.click("continue-jakkiebak", then=0)
    return later


def getting_up(laptop):
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(0.5, 0.5)
    laptop.clicks("seat-0", "get-up", "pause", "seat-0")
    laptop.click("member-Lou", then=0)
    return laptop


def faces(laptop):
    return {n for n in range(12) if any(s.source == tile_face(n) for s in laptop.frame.sprites)}


@pytest.mark.parametrize("deal", [race, messy])
@pytest.mark.parametrize("stop", [pause, lost_focus, home, restart, getting_up])
def test_a_stop_changes_no_lit_tile_and_shows_no_tile_again(laptop, stop, deal):
    party = with_own_chickens(laptop.welcome(Lou="little", Mamie="grown").app.family.members)
    dealt, chance = deal(0, 12), Random(stop.__name__)
    laptop.app.begin(new_race(laptop.app, party, dealt.setup, True, chance, dealt.rules))
    helped = 0
    for right in True, False, False, True, False, False, True:
        laptop.wait(0.5, 0.25)
        laptop.until(lambda table=laptop.scene: table.ready, step=0.1)
        tiles = set(laptop.scene.lit or range(12)) - {right_tile(laptop.match)}
        tile = right_tile(laptop.match) if right else min(tiles)
        laptop.click(f"tile-{tile}", then=chance.uniform(0, 1 if right else 3))
        match, up = laptop.match, faces(laptop)
        lit, actions, rising = match.setup.lit, match.actions[:], laptop.scene.clips[-1]
        if laptop.scene.now < rising["turned"] + 0.2:
            up.add(tile)
        helped += bool(laptop.scene.lit)
        laptop = stop(laptop)
        assert laptop.screen == "Farmyard" and actions[-1] == tile
        assert (laptop.match.setup.lit, laptop.match.actions) == (lit, actions)
        for _ in range(15):
            assert faces(laptop) <= up
            laptop.wait(0.2, 0.2)
        assert not faces(laptop) and laptop.match.setup.lit == lit
    assert helped


@pytest.mark.parametrize("names", MIXTURES, ids="+".join)
def test_a_table_at_rest_sleeps(laptop, names):
    chance = Random(1)
    laptop.sit(read(record(names, chance))).click(chance.choice(list(laptop.scene.choices)))
    laptop.wait(35, 0.5)
    assert laptop.match.actions and not laptop.match.over
    assert laptop.frame.stale_at == laptop.scene.timeline.next_at == inf
    assert not laptop.scene.advance(1)
