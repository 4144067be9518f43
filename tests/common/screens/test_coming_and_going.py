"""Somebody leaves, somebody comes, and the game goes on."""

from random import Random

import pygame
import pytest

from common.app.seats import deal_for
from hamster.record import setup_at
from tests.games import played
from tests.laptop import HAMSTER, JAKKIEBAK, Laptop

FAMILY = {"Lou": "little", "Papa": "grown", "Sam": "child", "Mamie": "grown", "Zoe": "child"}
FAMILY |= {"Tom": "child", "Ida": "little"}


def table(folder, game=JAKKIEBAK, seats=3, moves=2, **options):
    laptop = Laptop(folder, **options).welcome(**FAMILY)
    app = laptop.app
    app.settings.fair = True
    app.family.offered.add(game.key)
    setup = game.setup(app)
    setup.choose_way(game)
    app.begin(played(deal_for(app, setup.deal(Random(0)), app.family.members[:seats]), moves))
    laptop.wait(0.5)
    return laptop


def get_up(laptop, seat):
    laptop.clicks("pause", f"seat-{seat}", "get-up")


def names(laptop):
    return [player.computer or player.name for player in laptop.match.players]


def test_a_friend_minds_a_seat_and_whoever_left_it_is_offered_first(tmp_path):
    laptop = table(tmp_path, seats=4)
    get_up(laptop, 1)
    get_up(laptop, 3)
    assert names(laptop) == ["Lou", "owl", "Sam", "duck"]
    laptop.clicks("pause", "seat-1")
    assert list(laptop.buttons)[:3] == ["member-Papa", "member-Mamie", "member-Zoe"]
    laptop.clicks("no", "arrive", "member-Mamie")
    assert names(laptop) == ["Lou", "owl", "Sam", "Mamie"]
    assert laptop.saved("playing")[0].players == laptop.match.players


@pytest.mark.parametrize(("way", "members"), [(["guest"], 7), (["new", "face-cow"], 8)])
def test_a_stranger_takes_a_friends_seat(tmp_path, way, members):
    laptop = table(tmp_path)
    get_up(laptop, 1)
    laptop.clicks("pause", "seat-1", *way, "child")
    if "done" in laptop.buttons:
        laptop.click("done")
    assert laptop.match.players[1].age == "child" and len(laptop.app.family.members) == members


def test_with_no_friend_it_starts_again_unless_the_table_is_full(tmp_path):
    laptop = table(tmp_path, seats=5)
    laptop.clicks("pause", "arrive", "member-Tom")
    assert names(laptop) == list(FAMILY)[:6] and not laptop.match.actions
    assert {(len(m.players), len(m.actions)) for m in laptop.saved("playing")} == {(5, 2), (6, 0)}
    laptop.clicks("pause", "arrive")
    assert laptop.screen == "Pause" and laptop.app.say("seat.full") in laptop.texts


def test_the_last_person_stays_and_is_offered_no_minder(tmp_path):
    laptop = table(tmp_path, seats=2)
    get_up(laptop, 1)
    laptop.wait(90, 0.5)
    assert "mind" not in laptop.buttons
    laptop.clicks("pause", "seat-0")
    assert laptop.screen == "Pause" and laptop.app.say("seat.last") in laptop.texts


def test_lit_tiles_stay_with_the_little_one(tmp_path):
    laptop = table(tmp_path, moves=0)
    while len(laptop.match.actions) < 3:
        laptop.scene.perform(min(laptop.scene.lit, default=0))
    match, past = laptop.match, laptop.match.setup.lit[:3]
    help_ = match.setup.help
    assert any(past) and help_[0]
    get_up(laptop, 0)
    assert not match.setup.help[0]
    laptop.clicks("pause", "seat-0", "member-Mamie")
    assert not match.setup.help[0]
    get_up(laptop, 0)
    laptop.clicks("pause", "arrive", "member-Lou")
    assert match.setup.help == help_ and match.setup.lit[:3] == past


def test_a_child_inherits_no_snail_and_the_others_keep_their_keys(tmp_path):
    laptop = table(tmp_path, HAMSTER)
    slowness, controls = laptop.match.setup.slowness, laptop.scene.controls
    get_up(laptop, 1)
    laptop.clicks("pause", "seat-1", "member-Ida")
    (saved,) = laptop.saved("playing")
    assert saved.setup.slowness[1] == 1 < slowness[1]
    assert setup_at(saved.setup, 1).slowness == slowness
    assert laptop.scene.controls[::2] == controls[::2]


@pytest.mark.parametrize("game", [JAKKIEBAK, HAMSTER], ids=lambda game: game.name)
def test_after_a_long_while_a_friend_offers_to_mind_the_seat(tmp_path, game):
    laptop = table(tmp_path, game)
    seat = laptop.match.state.turns.current
    laptop.wait(40, 0.5)
    assert "mind" not in laptop.buttons
    laptop.wait(6, 0.5)
    laptop.click("mind")
    assert laptop.match.players[seat].computer and "mind" not in laptop.buttons


def test_the_offer_comes_during_an_open_roll_too(tmp_path):
    laptop = table(tmp_path, HAMSTER)
    laptop.throw()
    laptop.wait(60, 0.5)
    assert laptop.scene.rolling and "mind" in laptop.buttons and not laptop.scene.busy


def test_after_a_wrong_slap_the_absent_one_is_minded_and_the_keyboard_let_go(tmp_path):
    laptop, held = table(tmp_path, HAMSTER, seats=2), []
    laptop.window.grab_keys = held.append
    laptop.throw()
    laptop.slap(0, right=False)
    assert held[-1]
    laptop.wait(70, 0.5)
    assert "mind" in laptop.buttons and not held[-1]


def test_the_last_game_goes_on_after_bedtime_but_does_not_start_again(tmp_path):
    laptop = table(tmp_path)
    evening = laptop.app.bedtime
    evening.set_limit(minutes=10)
    evening.play(600, laptop.moment)
    laptop.wait(1)
    laptop.clicks("pause", "arrive")
    assert laptop.app.say("seat.late") in laptop.texts
    laptop.clicks("seat-1", "get-up")
    assert laptop.screen == "Farmyard" and laptop.match.setup.dusk == 2


def test_eggs_again_album_and_replay_after_a_child_has_left(tmp_path):
    laptop = table(tmp_path, HAMSTER)
    get_up(laptop, 0)
    match, family = played(laptop.match), laptop.app.family
    laptop.app.store.save(match)
    laptop.app.finish(match)
    laptop.sit(match).until(lambda: laptop.screen == "Results")
    assert "egg-0" not in laptop.buttons and family.of(family.members[0]).eggs == 1
    laptop.click("eye")
    assert laptop.scene.table.match.players[0].name == "Lou"
    laptop.until(lambda: laptop.scene.shown > 2, step=0.1)
    assert laptop.scene.table.match.players[0].computer
    laptop.clicks("no", "again")
    assert names(laptop) == ["Papa", "Sam"]
    laptop.clicks("pause", "leave", "parents", "charts")
    assert (laptop.scene.page.games, laptop.scene.page.totals.wins) == (1, 0)


def test_one_click_leaves_but_a_double_click_or_drumming_does_not(tmp_path):
    laptop = table(tmp_path)
    laptop.click("pause", then=0.1)
    laptop.click("leave")
    laptop.press(pygame.KSCAN_Q)
    laptop.scene.buttons.focus = "leave"
    for _ in range(20):
        laptop.press(pygame.KSCAN_SPACE, pygame.KSCAN_RETURN)
        laptop.wait(0.3)
    assert laptop.screen == "Pause" and not laptop.buttons["leave"].hold
    laptop.click("leave")
    assert "continue-jakkiebak" in laptop.buttons
