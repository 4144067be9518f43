"""Crown, Sleeper, Parrot and Peekaboo at the table, in their lessons and on the journey."""

from random import Random

import pygame
import pytest

from common.app.journey import deal_stage
from common.screens.play.replay import Replay
from common.ui.paint import art
from hamster.game import GAME
from hamster.rules import COLOURS
from hamster.twists.crown.rules import Crown
from hamster.twists.parrot.rules import Parrot
from hamster.twists.peekaboo.rules import Peekaboo
from hamster.twists.together.rules import Together
from tests.common.screens.test_look import faults
from tests.common.screens.test_toy_box import hands
from tests.games import practised
from tests.hamster.test_hands_free import slap_with_switch
from tests.hamster.test_twist_rules import REDS, SLEEPER, YELLOWS, twisted
from tests.hands_free import OneSwitch
from tests.laptop import Laptop

TWISTS = "crown", "sleeper", "parrot", "peekaboo", "swaps"


def seen(laptop, name):
    return [sprite for sprite in laptop.frame.sprites if sprite.source == art.load(name)]


def roll(laptop, dice=None):
    """Roll, and wait until the dice have stopped."""
    table = laptop.scene
    if dice:
        table.next_dice = lambda: dice
    laptop.until(lambda: table.ready, step=0.2)
    laptop.click("dice", then=0)
    laptop.until(lambda: table.round.judge.opened < float("inf"), step=0.2)
    return table.round


def answer(laptop, think=0.3):
    """Everyone who may does the right thing."""
    table, round_ = laptop.scene, laptop.scene.round
    laptop.wait(round_.judge.opened + think - table.now, 0.3)
    for seat in round_.judge.waiting if round_.answer else ():
        if seat in table.people and table.rolling:
            laptop.slap(seat)
    laptop.until(lambda: round_.verdict, step=0.2)


def until_its_lot(laptop):
    while not (round_ := roll(laptop)).roll.extras:
        answer(laptop)
    return round_


def test_the_crown_appears_as_the_dice_stop_and_again_after_a_pause(laptop):
    until_its_lot(laptop.sit(twisted(Crown())))
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.clicks("resume", "dice")
    assert laptop.scene.rolling and not seen(laptop, "crown/crown")
    laptop.until(lambda: seen(laptop, "crown/crown"))
    (crown,), round_ = seen(laptop, "crown/crown"), laptop.scene.round
    assert any(
        abs(die.centre[0] - crown.centre[0]) < 20
        for die in laptop.frame.sprites
        if die.source in [art.turned(art.load(f"die/{round_.answer}"), t) for t in (-7, 4, 9)]
    )
    laptop.wait(0.1)
    answer(laptop)
    assert any(f"The crown is on {round_.answer}!" in text for text in laptop.texts)


def test_nothing_is_left_to_tell_the_parrot_s_hamster(laptop):
    roll(laptop.sit(twisted(Parrot())), YELLOWS)
    answer(laptop)
    laptop.wait(2.7)
    assert [seen(laptop, f"hamster/{colour}")[0].alpha for colour in COLOURS] == [1] * 4
    assert not any("yellow" in text for text in laptop.texts)
    assert until_its_lot(laptop).answer == "yellow" and "parrot" in laptop.heard
    assert seen(laptop, "parrot/again") and not seen(laptop, "die/yellow")


@pytest.mark.parametrize("more", [(), (Together((1000,) * 3),), (Together((9000,) * 3),)])
def test_a_roll_that_calls_the_sleeper_lasts_four_seconds_whatever_the_cat_s_pace(laptop, more):
    round_ = roll(laptop.sit(twisted(SLEEPER, *more)), REDS)
    assert seen(laptop, "hamster/red-asleep") and seen(laptop, "sleeper/cap")
    laptop.until(lambda: round_.verdict, step=0.1)
    assert round_.closed - round_.judge.opened == pytest.approx(4, abs=0.11)
    assert round_.verdict.scorers == (0,)


def test_a_hand_that_is_still_on_the_snail_has_not_kept_still(laptop):
    round_ = roll(laptop.sit(twisted(SLEEPER, slowness=(4, 1, 1))), REDS)
    laptop.wait(2, 0.5)
    laptop.press(laptop.scene.controls[0].keys[0])
    laptop.until(lambda: round_.verdict, step=0.1)
    assert round_.verdict.scorers == (1,)


def test_a_pause_while_keeping_still_gives_the_cat_no_head_start(laptop):
    roll(laptop.sit(match := twisted(SLEEPER, Together((1000,) * 3))), REDS)
    laptop.wait(2, 0.5)
    laptop.press(pygame.KSCAN_ESCAPE)
    assert not match.actions and match.setup.time_used == 0


def test_peekaboo_shows_each_die_alone_and_no_hand_until_all_are_in(laptop):
    round_ = roll(laptop.sit(twisted(Peekaboo())), REDS)
    laptop.wait(0.6)
    for die in range(3):
        (up,), down = seen(laptop, "peekaboo/cup-up"), seen(laptop, "peekaboo/cup")
        assert sorted([up.centre, *(cup.centre for cup in down)]).index(up.centre) == die
        laptop.slap(0)
        laptop.wait(1, 0.5)
    assert len(seen(laptop, "peekaboo/cup")) == 3 and not round_.judge.hands
    laptop.slap(0)
    laptop.slap(1, right=False)
    laptop.wait(9, 0.5)
    assert not round_.verdict and not seen(laptop, "hamster/red-squeak")
    laptop.slap(2)
    laptop.wait(0.1)
    assert round_.verdict.scorers == (0, 2)


@pytest.mark.parametrize("dice", [REDS, YELLOWS])
def test_peekaboo_with_a_sleeper_closes_four_seconds_after_the_last_slap(laptop, dice):
    round_ = roll(laptop.sit(twisted(Peekaboo(), SLEEPER)), dice)
    laptop.wait(round_.judge.opened + 3 - laptop.scene.now, 0.5)
    laptop.press(laptop.scene.controls[0].keys[1])
    laptop.until(lambda: round_.verdict, step=0.1)
    assert round_.closed - round_.judge.opened == pytest.approx(7, abs=0.11)


@pytest.mark.parametrize("take_turns", [False, True])
@pytest.mark.parametrize("twists", [(Crown(), Parrot(), SLEEPER), (Peekaboo(), SLEEPER)])
def test_a_game_with_a_computer_friend_ends_and_is_replayed(laptop, twists, take_turns):
    match = twisted(*twists, seats=2, take_turns=take_turns)
    laptop.sit(match)
    laptop.app.hand_over(match, 1, type(match.players[1])(computer="duck"))
    while not match.over:
        laptop.until(lambda: laptop.scene.ready or laptop.scene.rolling, step=0.4)
        laptop.press(pygame.KSCAN_SPACE)
        laptop.until(lambda: laptop.scene.rolling.judge.opened < float("inf"), step=0.4)
        answer(laptop, think=1.5)
    assert all(match.state.piles.scores)
    laptop.app.scenes.push(replay := Replay(laptop.app, match))
    laptop.until(lambda: replay.table.match.over, limit=300, step=0.5)
    assert replay.table.match.state == match.state


def at_stage(laptop, number):
    laptop.welcome(Lou="little")
    party = laptop.app.family.members
    return laptop.sit(deal_stage(laptop.app, number, party, Random(number)))


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("number", [16, 20, 24])
def test_a_stage_is_won_in_about_three_minutes_and_nothing_overlaps(tmp_path, number, size):
    laptop = at_stage(Laptop(tmp_path, "fr", size), number)
    match, began = laptop.match, laptop.time
    while not match.over:
        roll(laptop)
        answer(laptop, think=2.5)
        assert not list(faults(laptop.frame))
        laptop.wait(2.5, 0.5)
    assert match.state.piles.scores == (18,) and 110 < laptop.time - began < 200


def test_the_cat_s_token_is_seen_and_heard_to_knock_a_star_over(laptop):
    def stars():
        return [s for s in laptop.frame.sprites if s.source == art.icon("star")]

    match = at_stage(laptop, 2).match
    for _ in range(match.setup.twist(Together).star_marks[0]):
        roll(laptop)
        assert len(stars()) == 3 and "pay" not in laptop.heard
        laptop.wait(0.3)
        laptop.slap(0, right=False)
    laptop.wait(1.3)
    assert sorted(star.alpha == 1 for star in stars()) == [False, True, True]
    laptop.wait(1)
    assert len(stars()) == 2 and "pay" in laptop.heard


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("twist", TWISTS)
def test_a_lesson_is_done_in_twenty_seconds_by_following_the_hand(tmp_path, twist, together):
    laptop = at_stage(Laptop(tmp_path, "fr"), 2)
    party = laptop.match.players
    if not together:
        laptop.app.scenes.home()
    laptop.app.scenes.push(lesson := GAME.teaching_table(laptop.app, party, twist))
    began = laptop.time
    while not practised(lesson):
        laptop.wait(0.7, 0.35)
        assert not list(faults(laptop.frame)) and laptop.time - began < 16
        for hand in hands(laptop):
            tip = hand[0] - 20, hand[1] - 40
            laptop.click(next(n for n, s in laptop.buttons.items() if s.box.collidepoint(tip)))
    laptop.until(lambda: laptop.scene is not lesson, step=0.2)
    assert laptop.time - began < 20 and f"twist.{twist}" in laptop.said
    assert lesson.match.state.together == together
    assert len(lesson.match.actions) == 1 + (twist == "parrot")


@pytest.mark.parametrize("twist", [name for name in TWISTS if name != "sleeper"])
def test_one_switch_does_a_lesson(laptop, twist):
    (lou,) = laptop.welcome(Lou="little").app.family.members
    laptop.app.family.of(lou).switch = True
    match = deal_stage(laptop.app, 6, [lou], Random(1))
    assert [each.name for each in match.setup.twists] == ["together"]
    laptop.sit(match)
    laptop.app.scenes.push(lesson := GAME.teaching_table(laptop.app, match.players, twist))
    for _ in lesson.match.setup.twists[-1].goes:
        laptop.until(lambda: lesson.ready, step=0.2)
        OneSwitch(laptop).choose("dice")
        laptop.until(lambda: lesson.scanning and lesson.now > lesson.round.judge.opened + 0.2)
        slap_with_switch(laptop)
    assert practised(lesson)
