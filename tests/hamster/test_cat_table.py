import pygame
import pytest

from common.app.game import Purpose
from common.match import Match
from common.players import Player
from common.screens.play.replay import Replay
from common.ui.paint import art
from common.ui.paint.canvas import around
from hamster.record import TOGETHER
from hamster.rules import Roll, Setup, Slap
from hamster.table.layout import layout_for
from hamster.twists.swaps.rules import Swaps
from hamster.twists.together.cat import Places, with_cat
from hamster.twists.together.foreleg import STEP, foreleg
from hamster.twists.together.pace import patience_for
from hamster.twists.together.rules import Together, taken
from tests.common.screens.test_look import faults
from tests.games import players, practised
from tests.laptop import Laptop

REDS = ("red",) * 3


def hunt(*patience, seats=None):
    return Match(
        TOGETHER, seats or players(len(patience)), Setup(0, 0, False, twists=(Together(patience),))
    )


def shows(laptop, name):
    return any(sprite.source == art.load(name) for sprite in laptop.frame.sprites)


def paw_across(laptop):
    return next(s.centre[0] for s in laptop.frame.sprites if s.source == art.load("cat/paw"))


def test_the_cat_takes_the_token_when_that_seat_s_time_is_up(laptop):
    laptop.sit(hunt(2000, 4000))
    for rolls, seconds in enumerate((2, 4)):
        laptop.throw(then=seconds - 0.01)
        assert len(laptop.match.actions) == rolls
        laptop.wait(0.02, 0.01)
        assert laptop.match.actions[rolls].slaps == ()
        laptop.until(lambda: shows(laptop, "cat/gloat"), limit=1)


def test_a_slap_in_time_counts_even_if_it_is_read_late(laptop):
    laptop.sit(hunt(2000)).throw(then=1.98)
    laptop.post(pygame.KEYDOWN, scancode=laptop.key(0), key=0, mod=0)
    laptop.wait(0.05)
    assert sum(laptop.match.state.piles.scores) == 1
    assert laptop.match.actions[0].slaps[0].ms == 2000
    laptop.until(lambda: shows(laptop, "cat/sulk"), limit=1)


def test_only_the_roller_looks_and_only_the_paw_moves(laptop):
    laptop.sit(hunt(5000, 5000)).throw(then=1)
    before, far = set(laptop.frame.sprites), paw_across(laptop)
    laptop.slap(1)
    laptop.wait(0.2)
    assert not laptop.match.actions and paw_across(laptop) < far
    moved = {sprite.source for sprite in before - set(laptop.frame.sprites)}
    assert moved - set(map(foreleg, range(STEP, 400, STEP))) == {art.load("cat/paw")}


@pytest.mark.parametrize(("right", "why"), [(7, "together"), (6, "lost")])
def test_a_child_plays_all_twelve_rounds_alone_with_the_mouse(laptop, right, why):
    laptop.sit(match := hunt(3000))
    for round_ in range(12):
        laptop.throw()
        laptop.click(laptop.card(round_ < right))
    laptop.until(lambda: laptop.screen == "Results")
    assert match.ending.why == why


def test_a_pause_gains_no_time(laptop):
    laptop.sit(hunt(4000)).throw(then=3)
    far = paw_across(laptop)
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(10)
    laptop.press(pygame.KSCAN_ESCAPE)
    assert paw_across(laptop) == pytest.approx(far, abs=2)
    laptop.throw(then=0.9)
    assert not laptop.match.actions
    laptop.wait(0.2)
    assert taken(laptop.match.state) == 1
    laptop.throw(then=3.9)
    assert taken(laptop.match.state) == 1


def test_a_shut_lid_costs_no_time_and_gains_none(laptop):
    laptop.sit(hunt(4000)).throw(then=3)
    laptop.slept += 600
    laptop.wait(1)
    assert laptop.screen == "Pause"
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.throw(then=0.85)
    assert not laptop.match.actions
    laptop.wait(0.25)
    assert taken(laptop.match.state) == 1


def test_a_saved_game_goes_on_and_a_newcomer_gets_their_own_pace(laptop):
    laptop.sit(hunt(700, 9000)).throw(then=1)
    laptop.sit(match := laptop.saved("*")[0])
    assert shows(laptop, "icon/snail") and not shows(laptop, "icon/hare")
    laptop.app.hand_over(match, 1, Player(computer="fox"))
    assert match.setup.twists[0].patience == (
        700,
        patience_for(laptop.app.family, match.players)[1],
    )
    laptop.until(lambda: len(match.actions) == 2)


def test_a_replay_shows_her_taking_a_roll_with_no_slap(laptop):
    match = hunt(9000)
    match.play(Roll(REDS, ()))
    match.play(Roll(REDS, (Slap(0, "red", 6000),)))
    laptop.app.scenes.push(replay := Replay(laptop.app, match))
    laptop.until(lambda: replay.table.needs_low_latency)
    far = paw_across(laptop)
    laptop.wait(3)
    assert paw_across(laptop) < far - 100 and replay.shown == 0
    laptop.until(lambda: shows(laptop, "cat/gloat"))
    laptop.until(lambda: shows(laptop, "cat/sulk"))
    assert replay.table.match.state == match.state


@pytest.mark.parametrize("seats", [1, 6])
def test_the_lesson_waits_and_outlasts_any_number_of_misses(laptop, seats):
    laptop.teach(laptop.app.game_of(hunt(1000)), players(seats))
    lesson = laptop.scene
    assert lesson.purpose is Purpose.LESSON
    for _ in range(13):
        laptop.throw()
        laptop.slap(lesson.match.state.turns.current, right=False)
    laptop.throw(then=20)
    while not practised(lesson):
        laptop.throw()
        laptop.slap(lesson.match.state.turns.current)
    laptop.until(lambda: laptop.scene is not lesson)


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("seats", [1, 6])
def test_nothing_is_clipped_or_overlaps(tmp_path, size, seats):
    laptop = Laptop(tmp_path, "fr", size).sit(hunt(*[1000] * seats))
    assert not list(faults(laptop.frame))
    laptop.throw(then=2)
    assert not list(faults(laptop.frame))


@pytest.mark.parametrize("ours", [True, False])
def test_the_hamster_cheers_only_for_a_token_of_ours(laptop, ours):
    laptop.sit(hunt(3000)).throw()
    laptop.slap(0, right=ours)
    for _ in range(8):
        laptop.wait(0.3)
        assert shows(laptop, f"hamster/{laptop.card()}-cheer") == ours


@pytest.mark.parametrize("stage", [(1200, 700), (1366, 700), (1200, 900)])
@pytest.mark.parametrize(("rounds", "limit"), [(12, 6), (18, 6), (18, 12), (18, 17)])
def test_the_rows_follow_the_game_and_never_meet_and_the_signs_have_room(stage, rounds, limit):
    layout = with_cat(layout_for(stage, (0, 1)))
    places = Places(layout, rounds, rounds - limit + 1)
    assert places.limit == limit and places.step > 40
    for ours in range(rounds + 1):
        last = places.ours(max(ours - 1, places.needed)), places.hers(max(rounds - ours, limit) - 1)
        assert last[1][0] - last[0][0] > places.step
    taken_up = [*layout.cards.values(), *layout.seats, layout.swap, around(places.cat, places.size)]
    assert all(layout.stage.contains(s) and s.collidelist(taken_up) < 0 for s in layout.signs)


def test_swapped_balloons_and_the_cat_share_the_table(laptop):
    swaps = Swaps((("red", "green"), ("blue", "yellow")))
    match = Match(
        TOGETHER, players(2), hunt(900, 900).setup.with_twists(Together((900, 900)), swaps)
    )
    for _ in range(8):
        match.play(Roll(REDS))
    laptop.sit(match).throw(then=1.5)
    assert shows(laptop, "swap/red") and shows(laptop, "cat/paw") and not [*faults(laptop.frame)]
