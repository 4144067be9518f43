"""In the lesson everyone who is new has their own go."""

from dataclasses import replace

import pytest

from common.ui.paint import art
from common.ui.parts.faces import face
from hamster.game import GAME
from hamster.rules import all_differ
from hamster.table.layout import Layout
from hamster.table.snails import CRUMB
from tests.common.screens.test_toy_box import hands
from tests.games import contest, practised


def whose_go(laptop):
    """The one large face beside the dice."""
    large = [s.source for s in laptop.frame.sprites if s.width > 100 and s.centre[1] < 200]
    (seat,) = (s for s, player in enumerate(laptop.match.players) if face(player) in large)
    return seat


def goes(laptop):
    """Play the lesson out, with everybody else slapping first."""
    lesson, won = laptop.scene, []
    while not practised(lesson):
        laptop.throw()
        seat = whose_go(laptop)
        for other in lesson.people:
            if other != seat:
                laptop.slap(other)
        laptop.wait(0.7)
        assert lesson.rolling
        laptop.slap(seat)
        laptop.wait(0.1)
        won.append((lesson.round.verdict.winner, all_differ(lesson.round.judge.dice)))
    laptop.until(lambda: laptop.scene is not lesson)
    return won


@pytest.mark.parametrize("seats", [2, 6])
def test_each_has_one_go_at_both_kinds_of_roll_and_nobody_can_take_it(laptop, seats):
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, contest(seats).players))
    began = laptop.time
    assert goes(laptop) == [(seat, kind) for kind in (False, True) for seat in range(seats)]
    assert laptop.time - began < 70


@pytest.mark.parametrize(("new", "learners"), [({"Lou"}, {1}), (set(), {0, 1, 2})])
def test_those_who_know_the_game_watch_unless_all_do(laptop, new, learners):
    laptop.welcome(Max="child", Lou="little", Mama="grown")
    laptop.app.is_new_to = lambda _, player: player.name in new
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, laptop.app.last_party))
    assert set(goes(laptop)) == {(seat, kind) for seat in learners for kind in (False, True)}


def test_at_a_big_table_the_dice_roll_on_by_themselves_and_the_next_is_called(laptop):
    laptop.welcome(**dict.fromkeys("ABCD", "child"))
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, laptop.app.last_party))
    laptop.throw()
    laptop.slap(0)
    laptop.listen().wait(7)
    assert laptop.scene.rolling and whose_go(laptop) == 1
    assert laptop.said == ["name.lion", "hamster.lesson.triple"]


def test_after_an_answer_the_hand_points_at_fresh_dice(laptop):
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, contest().players))
    laptop.throw()
    laptop.slap(0, right=False)
    for _ in range(20):
        laptop.wait(0.25)
        dimmed = [
            s for s in laptop.frame.sprites if s.alpha < 1 and s.source != art.load("pointer")
        ]
        tray = Layout(laptop.frame.box, [0, 1]).tray
        assert not (hands(laptop) and any(tray.collidepoint(s.centre) for s in dimmed))
    assert hands(laptop) and whose_go(laptop) == 0


def test_in_a_game_the_hand_avoids_the_dimmed_die(laptop):
    laptop.sit(contest()).scene.next_dice = lambda: ("blue", "red", "blue")
    laptop.throw()
    laptop.slap(0)
    laptop.wait(14)
    ((x, _),) = hands(laptop)
    assert abs(x - Layout(laptop.frame.box, [0, 1]).die(0)[0]) < 30


def test_a_child_who_cannot_see_is_told_the_dice_and_the_verdict(laptop):
    laptop.app.set("ring_speaks", True)
    laptop.app.scenes.push(GAME.teaching_table(laptop.app, contest().players))
    laptop.listen(0).throw()
    assert laptop.said[-4:] == ["colour.blue", "colour.red", "colour.blue", "hamster.lesson.pair"]
    laptop.slap(0)
    laptop.wait(2)
    assert {"hamster.two.blue", "hamster.token"} <= set(laptop.said)


@pytest.mark.parametrize(
    ("slowness", "friend", "snail"), [((1, 3), "", True), ((1, 3), "fox", True), ((), "", False)]
)
def test_the_lesson_shows_the_snail_if_the_game_has_one(laptop, slowness, friend, snail):
    match = contest(slowness=slowness)
    match.players = match.players[0], replace(match.players[1], computer=friend)
    laptop.app.is_new_to = lambda _, player: player == match.players[0]
    laptop.sit(match).teach(GAME, match.players)
    lesson, seen = laptop.scene, False
    while not practised(lesson):
        laptop.throw(then=0.5)
        if not lesson.at_turn.computer:
            laptop.slap(lesson.match.state.turns.current)
        while lesson.rolling:
            seen |= any(sprite.source == CRUMB for sprite in laptop.frame.sprites)
            laptop.wait(0.1)
    assert seen == snail and laptop.said.count("hamster.lesson.snail") == snail
