"""What the burrow shows: one focus, nothing hidden, and a race that gives no card away."""

from dataclasses import replace

import pytest

from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from common.ui.parts.faces import face
from hamster.keys.controls import DEFAULT_KEYS
from hamster.rules import Roll, Slap
from hamster.table.cube import VIEWS, cube
from hamster.table.hands import paw_of
from hamster.table.snails import CRUMB, rider
from tests.games import contest
from tests.laptop import Laptop


def shown(laptop, drawing):
    return [sprite for sprite in laptop.frame.sprites if sprite.source == drawing]


@pytest.mark.parametrize(("gap", "photos"), [(0.05, 1), (0.3, 0)])
def test_a_verdict_has_one_burst_and_a_photo_only_if_it_was_close(laptop, gap, photos):
    laptop.sit(contest()).throw()
    laptop.slap(0)
    laptop.wait(gap)
    laptop.slap(1)
    laptop.wait(0.5)
    assert [s.centre for s in shown(laptop, art.burst())] == [laptop.where(laptop.card())]
    assert len(shown(laptop, art.load("finish/photo"))) == photos
    laptop.wait(1.1)
    assert not shown(laptop, art.burst()) and not shown(laptop, art.load("finish/photo"))


def test_a_slowed_press_answers_at_once_and_its_race_is_the_same_for_any_card(tmp_path):
    films = []
    for right in True, False:
        laptop = Laptop(tmp_path / str(right))
        laptop.sit(contest(slowness=(1, 4))).throw(then=0.6)
        laptop.heard.clear()
        laptop.slap(1, right)
        assert laptop.heard == ["hop"] and shown(laptop, rider(laptop.match.players[1]))
        film, left = [], []
        for _ in range(8):
            laptop.wait(0.2)
            film.append(laptop.frame.sprites)
            left.append(len(shown(laptop, CRUMB)))
        assert left == sorted(set(left), reverse=True)
        films.append(film)
    assert films[0] == films[1]


def test_a_wrong_paw_lies_clear_of_the_die_that_explains_it(laptop):
    laptop.sit(contest()).scene.next_dice = lambda: ("red", "green", "blue")
    laptop.scene.roll()
    laptop.throw()
    laptop.scene.press(0, "red")
    laptop.slap(1)
    laptop.wait(2)
    (die,) = shown(laptop, art.load("die/red"))
    (paw,) = shown(laptop, paw_of(laptop.match.players[0]))
    assert paw.centre[1] - die.centre[1] > 0.6 * (paw.width + die.width)


def test_faces_show_their_own_luck_and_nobody_stays_sad(laptop):
    match = contest(penalty=True)
    match.players = lion, cow = tuple(
        replace(p, face=name) for p, name in zip(match.players, ("lion", "cow"), strict=True)
    )
    match.play(Roll(("red",) * 3, (Slap(0, "red", 500),)))
    laptop.sit(match).throw()
    laptop.slap(0, right=False)
    laptop.slap(1)
    for mood in "startled", "sad":
        laptop.wait(0.4)
        assert shown(laptop, face(lion, mood)) and shown(laptop, face(cow, "glad"))
    laptop.wait(1)
    assert shown(laptop, face(lion)) and not shown(laptop, face(lion, "sad"))


@pytest.mark.parametrize(("winners", "trophies"), [((), 0), ((0, 1), 0), ((0, 1, 1), 1)])
def test_only_a_sole_leader_has_the_trophy_and_the_table_comes_to_rest(laptop, winners, trophies):
    match = contest()
    for seat in winners:
        match.play(Roll(("red",) * 3, (Slap(seat, "red", 500),)))
    laptop.sit(match).wait(30)
    cups = shown(laptop, art.icon("trophy"))
    assert [cup.centre[0] > 683 for cup in cups] == [True] * trophies
    assert laptop.loop.turn() >= 0.25


def test_with_less_movement_the_dice_neither_spin_nor_bounce(laptop):
    laptop.sit(contest()).scene.next_dice = lambda: ("red",) * 3
    laptop.scene.roll()
    cubes, poses = {cube(view, flat) for view in range(VIEWS) for flat in (False, True)}, set()
    for tenth in range(5, 15):
        canvas = Canvas((1366, 700), laptop.scene.now + tenth / 10, calm=True)
        laptop.scene.draw_table(canvas)
        poses |= {(s.source, s.centre[1]) for s in canvas.sprites if s.source in cubes}
    assert len(poses) == 3


@pytest.mark.parametrize(
    ("choices", "left_to_right"),
    [
        ([{"keys": DEFAULT_KEYS[1]}, {"keys": DEFAULT_KEYS[0]}], [1, 0]),
        ([{"device": "pointer"}, {}], [1, 0]),
        ([{"keys": DEFAULT_KEYS[3]}, {"computer": "fox"}], [1, 0]),
        ([{}] * 6, [0, 2, 4, 1, 3, 5]),
    ],
)
def test_each_player_sits_on_the_side_of_their_keys(laptop, choices, left_to_right):
    match = contest(len(choices))
    match.players = tuple(replace(p, **c) for p, c in zip(match.players, choices, strict=True))
    laptop.sit(match)
    lowest = [max(shown(laptop, face(p)), key=lambda s: s.centre[1]) for p in match.players]
    assert sorted(range(len(choices)), key=lambda s: lowest[s].centre[0]) == left_to_right


def test_a_hand_that_sits_a_throw_out_is_told_so_until_that_roll_is_over(laptop):
    laptop.sit(contest(wrong_hands=((1, "red"),))).throw()
    assert "Sits this one out" in laptop.texts
    laptop.slap(0)
    laptop.wait(2)
    assert "Sits this one out" not in laptop.texts
