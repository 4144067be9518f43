"""Picco Toni with swaps, by clicks."""

from dataclasses import replace

import pygame
import pytest

from common.match import Match
from common.screens.play.replay import Replay
from common.ui.paint import art
from hamster.feats import right_times
from hamster.record import SWAPS
from hamster.rules import COLOURS, Roll, Setup, Slap, right_card, sought
from hamster.table.layout import Layout
from hamster.twists.swaps.rules import Swaps
from tests.common.screens.test_look import faults
from tests.games import players, practised
from tests.laptop import Laptop

PAIRS = ("red", "green"), ("blue", "yellow")
REDS = ("red", "red", "blue")


def swapping(tokens=0, seats=2, **variant):
    setup = Setup(**{"first": 0, "leader": 1, "penalty": False} | variant, twists=(Swaps(PAIRS),))
    match = Match(SWAPS, players(seats), setup)
    for _ in range(tokens):
        slap = Slap(match.state.turns.current, right_card(setup, match.state, Roll(REDS)), 900)
        match.play(Roll(REDS, (slap,)))
    return match


def slap(laptop, seat, card=None):
    card, mine = card or laptop.scene.round.answer, laptop.scene.controls[seat]
    if mine.device == "pointer":
        laptop.click(card, then=0)
    else:
        laptop.press(mine.keys[COLOURS.index(card)])


def drawn(laptop):
    return [sprite.source for sprite in laptop.frame.sprites]


def holders(laptop):
    """The card on which each balloon is."""
    cards = Layout(laptop.frame.box, [0, 1]).cards
    return {
        colour: card
        for colour in COLOURS
        for sprite in laptop.frame.sprites
        for card in COLOURS
        if sprite.source == art.load(f"swap/{colour}") and cards[card].collidepoint(sprite.centre)
    }


def swapped(laptop):
    held = holders(laptop)
    return [sum(held.get(one) == other for one, other in (p, p[::-1])) for p in PAIRS]


def test_each_is_seen_with_its_own_balloon_and_then_with_the_other_s(laptop):
    laptop.sit(swapping(4))
    assert holders(laptop) == {"red": "red", "green": "green"}
    laptop.until(lambda: holders(laptop) == {"red": "yellow", "green": "yellow"}, limit=2)
    laptop.wait(1)
    assert holders(laptop) == {"red": "green", "green": "red"}


@pytest.mark.parametrize("winner", [0, 1])
def test_a_whole_game_ties_one_pair_and_then_the_other(laptop, winner):
    laptop.sit(match := swapping())
    for token in range(12):
        laptop.throw()
        assert swapped(laptop) == [2 * (token >= 4), 2 * (token >= 8)]
        slap(laptop, winner)
        laptop.wait(0.6)
    laptop.until(lambda: laptop.screen == "Results")
    assert match.state.winners == (winner,) and len(right_times(match, winner)) == 12
    assert [line for line in laptop.said if ".tied." in line] == [
        "hamster.swaps.tied.red.green",
        "hamster.swaps.tied.yellow.blue",
    ]


def test_drumming_hurries_each_pair_of_a_resumed_game_but_skips_none(laptop):
    laptop.sit(swapping(8))
    began = laptop.time
    while not laptop.scene.rolling:
        laptop.press(pygame.KSCAN_SPACE)
        laptop.wait(0.1)
    assert 5 < laptop.time - began < 7 and swapped(laptop) == [2, 2]


def test_a_computer_roller_waits_and_a_pause_shows_the_pair_anew(laptop):
    match = swapping(4)
    match.players = replace(match.players[0], computer="duck"), match.players[1]
    laptop.sit(match).wait(4)
    laptop.press(pygame.KSCAN_ESCAPE)
    assert laptop.screen == "Pause"
    laptop.wait(1)
    laptop.press(pygame.KSCAN_ESCAPE)
    laptop.wait(5)
    assert not laptop.scene.rolling
    laptop.until(lambda: laptop.scene.rolling)


def test_whoever_has_the_missing_balloon_stays_and_slapping_its_old_owner_costs(laptop):
    laptop.sit(swapping(4, penalty=True)).scene.next_dice = lambda: ("green", "blue", "yellow")
    laptop.throw()
    slap(laptop, 0, "red")
    slap(laptop, 1, "green")
    laptop.wait(2.9)
    assert art.load("hamster/green-cheer") in drawn(laptop)
    assert not any(art.load(f"hamster/{colour}") in drawn(laptop) for colour in COLOURS)
    assert laptop.match.state.piles.scores == (1, 3)
    assert laptop.frame.stale_at > laptop.scene.now


def test_a_little_one_who_is_stuck_sees_the_die_go_to_its_balloon(laptop):
    match = swapping(4, take_turns=True)
    match.players = replace(match.players[0], age="little"), match.players[1]
    laptop.sit(match).scene.next_dice = lambda: REDS
    laptop.throw(then=5)
    assert art.load("die/red") not in drawn(laptop)
    laptop.until(lambda: art.load("die/red") in drawn(laptop), limit=3)


def test_a_replay_shows_the_pairs(laptop):
    laptop.app.scenes.push(replay := Replay(laptop.app, swapping(12)))
    laptop.until(lambda: replay.table.looks[-1].swapping, step=0.1)
    assert replay.shown == 4
    laptop.until(lambda: replay.shown == 12, limit=90, step=0.1)
    assert swapped(laptop) == [2, 2]


@pytest.mark.parametrize("seats", [2, 6])
def test_the_lesson_has_one_plain_roll_and_a_swapped_one_each(laptop, seats):
    match = swapping(seats=seats)
    laptop.teach(laptop.app.game_of(match), match.players)
    lesson, goes = laptop.scene, []
    while not practised(lesson):
        laptop.throw()
        goes.append(
            (
                lesson.match.state.turns.current,
                sought(lesson.round.roll.dice) != lesson.round.answer,
                swapped(laptop),
            )
        )
        slap(laptop, lesson.match.state.turns.current)
        laptop.wait(0.1)
    assert goes == [(0, False, [0, 0]), *((seat, True, [2, 0]) for seat in range(seats))]
    laptop.until(lambda: laptop.scene is not lesson)


@pytest.mark.parametrize(("size", "seats"), [((1366, 700), 2), ((800, 600), 6)])
def test_nothing_is_clipped(tmp_path, size, seats):
    laptop = Laptop(tmp_path, "fr", size).sit(swapping(8, seats))
    assert not [*faults(laptop.frame)]
    laptop.throw()
    slap(laptop, 0)
    laptop.wait(2)
    assert not [*faults(laptop.frame)]
