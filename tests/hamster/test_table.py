from math import dist

import pygame
import pytest

from common.ui.paint import art
from hamster.keys.controls import DEFAULT_KEYS
from hamster.table.hands import PAW, paw_of
from hamster.table.tray import TILTS
from tests.games import contest
from tests.laptop import Laptop


def test_only_the_roller_s_keys_roll_and_that_press_is_no_false_start(laptop):
    laptop.sit(contest(first=1)).press(DEFAULT_KEYS[0][0])
    assert not laptop.scene.rolling
    laptop.press(DEFAULT_KEYS[1][2])
    assert laptop.scene.rolling
    assert "Too soon!" not in laptop.texts


def test_a_click_on_the_dice_rolls(laptop):
    laptop.sit(contest()).click("dice")
    assert laptop.scene.rolling


def test_the_dice_tumble_for_a_varying_time_within_the_rule(laptop):
    laptop.sit(contest())
    tumbles = []
    for _ in range(11):
        laptop.throw()
        tumbles.append(laptop.scene.round.judge.opened - laptop.scene.round.thrown)
        laptop.slap(0)
        laptop.wait(0.6)
    assert 0.8 <= min(tumbles) < max(tumbles) - 0.3 and max(tumbles) < 1.63


def test_a_false_start_shows_and_costs_no_token(laptop):
    laptop.sit(contest(penalty=True)).throw()
    laptop.slap(0)
    laptop.wait(0.6)
    laptop.throw(then=0.05)
    laptop.slap(0, right=False)
    assert "Too soon!" in laptop.texts
    laptop.wait(0.2)
    laptop.slap(1)
    laptop.wait(0.6)
    assert laptop.match.state.piles.scores == (1, 1)


@pytest.mark.parametrize("seed", range(6))
def test_the_verdict_says_which_hamster_why_and_who(tmp_path, seed):
    laptop = Laptop(tmp_path, seed=seed)
    laptop.sit(contest()).throw()
    dice, card = laptop.scene.round.judge.dice, laptop.card()
    laptop.slap(1)
    laptop.wait(0.6)
    why = {0: f"There’s no {card}!", 2: f"Two {card} dice!", 3: f"Three {card} dice!"}
    assert f"{why[dice.count(card)]} Mamie gets the token." in laptop.texts


def test_a_late_slap_does_not_roll_the_verdict_away(laptop):
    laptop.sit(contest()).throw()
    laptop.slap(0)
    laptop.wait(1.5)
    laptop.slap(1)
    assert not laptop.scene.rolling


def test_stray_keys_do_nothing_at_the_table(laptop):
    laptop.sit(contest()).press(*[pygame.KSCAN_TAB, pygame.KSCAN_RETURN] * 3)
    assert laptop.screen == "Burrow" and not laptop.scene.rolling


def test_each_messenger_leaves_from_its_own_die_and_all_are_done_when_the_dice_pass(laptop):
    laptop.sit(contest())
    laptop.scene.next_dice = lambda: ("red", "green", "blue")
    laptop.scene.roll()
    laptop.throw()
    for seat in 0, 1:
        laptop.slap(seat)
    laptop.until(lambda: laptop.match.actions, step=0.01)
    set_off = {}
    while not laptop.scene.ready:
        laptop.wait(0.01)
        for colour, tilt in zip(("red", "green", "blue"), TILTS, strict=True):
            at = {sprite.source: sprite.centre for sprite in laptop.frame.sprites}
            if (die := art.load(f"die/{colour}")) in at:
                set_off.setdefault(colour, dist(at[die], at[art.turned(die, tilt)]))
    assert len(set_off) == 3 and max(set_off.values()) < 20
    waving = {art.load(f"hamster/{colour}-bye") for colour in set_off}
    assert not waving & {sprite.source for sprite in laptop.frame.sprites}


@pytest.mark.parametrize("slappers", [1, 3])
def test_the_right_hamster_hops_as_soon_as_no_pile_of_paws_holds_it_down(laptop, slappers):
    laptop.sit(contest(3)).throw()
    card = laptop.card()
    for seat in range(slappers):
        laptop.press(laptop.key(seat))
    laptop.until(lambda: laptop.match.actions, step=0.01)
    paws, cheering = set(map(paw_of, laptop.match.players)), art.load(f"hamster/{card}-cheer")
    piled, freed = [], []
    for _ in range(200):
        sprites = laptop.frame.sprites
        height = laptop.where(card)[1] - next(s.centre[1] for s in sprites if s.source == cheering)
        (piled if sum(s.source in paws for s in sprites) > 1 else freed).append(height)
        laptop.wait(0.01)
    assert bool(piled) == (slappers > 1) and max(piled, default=0) < 1
    assert max(freed[:25]) > 12


def test_the_first_paw_swoops_and_later_ones_slide_under_it(laptop):
    laptop.sit(contest(5)).throw()
    swooped = []
    for seat in range(4):
        laptop.press(laptop.key(seat))
        paw = paw_of(laptop.match.players[seat])
        swooped += [s.width > 1.1 * PAW for s in laptop.frame.sprites if s.source == paw]
        laptop.wait(0.05)
    assert swooped == [True, False, False, False]
