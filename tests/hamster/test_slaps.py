"""The fastest hand wins, whatever the laptop does."""

import pygame
import pytest

from common.ui.paint import pixels
from common.ui.text import fonts
from hamster.keys.controls import DEFAULT_KEYS
from hamster.table.hands import paw_of
from tests.games import contest, reopened
from tests.laptop import Laptop


def hands(laptop):
    return [slap.player for slap in laptop.match.actions[-1].slaps]


@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
@pytest.mark.parametrize("gap", [0.002, 0])
def test_the_earlier_press_wins_also_within_one_batch_of_events(laptop, order, gap):
    laptop.sit(contest()).throw()
    for seat in order:
        laptop.post(pygame.KEYDOWN, scancode=laptop.key(seat), key=0, mod=0)
        if gap:
            laptop.wait(gap)
    laptop.wait(0.1)
    assert hands(laptop) == order
    assert laptop.match.state.piles.scores[order[0]] == 1


def test_a_close_call_shows_each_hand_and_no_number(laptop):
    laptop.sit(contest()).throw()
    laptop.slap(1)
    laptop.wait(0.04)
    laptop.slap(0)
    assert not any("0.04" in text for text in laptop.texts)
    paws = [paw_of(player) for player in laptop.match.players]  # the winner's is drawn last
    assert [s.source for s in laptop.frame.sprites if s.source in paws] == paws


def test_time_starts_when_the_dice_are_on_screen_and_a_queued_press_cannot_win(laptop):
    laptop.sit(contest()).press(pygame.KSCAN_SPACE)

    def slow_frame(_):
        if laptop.scene.round.settled and not laptop.app.inputs.held:
            laptop.post(pygame.KEYDOWN, scancode=laptop.key(0), key=0, mod=0)
            laptop.time += 0.4

    laptop.window.show = slow_frame
    laptop.until(lambda: laptop.scene.round.settled)
    laptop.wait(0.3, step=0.3)  # the loop stalls again before it reads that press
    laptop.wait(0.2, step=0.01)
    laptop.slap(1)
    laptop.wait(0.6)
    assert hands(laptop) == [1]
    assert laptop.match.actions[0].slaps[0].ms == pytest.approx(500, abs=21)


def test_tumbling_looks_the_same_whatever_was_thrown(tmp_path):
    films, dice = [], set()
    for seed in range(4):
        laptop = Laptop(tmp_path, seed=seed)
        laptop.sit(contest()).press(pygame.KSCAN_SPACE)
        dice.add(laptop.scene.round.judge.dice)
        films.append([laptop.wait(0.05) or laptop.frame.sprites for _ in range(15)])
    assert len(dice) > 1 and all(film == films[0] for film in films)


def test_an_open_roll_is_polled_every_millisecond_and_nothing_slow_runs(tmp_path, monkeypatch):
    laptop = Laptop(tmp_path, size=(1290, 710), paint=True)
    laptop.sit(contest(4)).throw(then=0)
    slow = []
    with monkeypatch.context() as patch:
        for module, name in (
            (pixels, "rasterise"),
            (fonts, "render"),
            (laptop.app.store, "save"),
        ):
            patch.setattr(module, name, lambda *call: slow.append(call))
        laptop.slap(3)
        laptop.wait(1.2, 0.01)
        for seat in range(3):
            laptop.down(laptop.key(seat, right=seat == 2))
            laptop.wait(0.12, 0.01)
            assert laptop.loop.turn() <= 0.001
    assert not slow and len(laptop.scene.round.judge.hands) == 3


def test_hammering_never_wins(laptop):
    laptop.sit(contest()).press(pygame.KSCAN_SPACE)
    for _ in range(40):
        laptop.press(*DEFAULT_KEYS[0])
        laptop.wait(0.2)
    assert laptop.scene.round.judge.hands == []


def test_a_held_key_is_one_press(laptop):
    laptop.sit(contest()).press(pygame.KSCAN_SPACE)
    laptop.down(laptop.key(0))
    laptop.wait(3)
    laptop.down(laptop.key(0))
    assert laptop.scene.round.judge.hands == []


def lose_focus(laptop):
    laptop.send(pygame.WINDOWFOCUSLOST)


def close_lid(laptop):
    laptop.slept += 8 * 3600
    laptop.wait(0.05)


def escape(laptop):
    laptop.press(pygame.KSCAN_ESCAPE)


@pytest.mark.parametrize("stop", [escape, lose_focus, close_lid])
def test_an_interruption_voids_an_open_roll(laptop, stop):
    laptop.sit(contest()).throw()
    first = laptop.scene.round
    stop(laptop)
    laptop.click("resume")
    assert laptop.match.actions == [] and not laptop.scene.rolling
    laptop.throw()
    assert laptop.scene.round is not first


@pytest.mark.parametrize("stop", [lose_focus, close_lid])
def test_held_keys_are_forgotten(laptop, stop):
    laptop.sit(contest()).down(DEFAULT_KEYS[1][0])
    stop(laptop)
    assert laptop.screen == "Pause" and not laptop.app.inputs.held


@pytest.mark.parametrize("stop", [escape, lose_focus, close_lid])
@pytest.mark.parametrize(("right", "tokens"), [(True, 2), (False, 0)])
def test_pausing_cannot_undo_a_slap(laptop, stop, right, tokens):
    match = contest(penalty=True)
    laptop.sit(match)
    for is_right in True, right:
        laptop.wait(0.6)
        laptop.throw()
        laptop.slap(0, is_right)
    stop(laptop)
    if not right:  # the hand sits the next throw out, and then pays
        laptop.click("resume")
        laptop.throw()
        laptop.slap(0)
        laptop.slap(1, right=False)
    assert match.state.piles.scores == (tokens, 0)


def test_taking_turns_only_the_roller_looks_and_has_one_try(laptop):
    laptop.sit(contest(take_turns=True)).throw(then=0)
    laptop.slap(0)
    assert "Too soon!" not in laptop.texts
    laptop.wait(20)
    laptop.slap(1)
    laptop.slap(0)
    laptop.throw()
    laptop.slap(1, right=False)
    state = reopened(laptop.match).state
    assert (state.piles.scores, state.stock, state.turns.current) == ((1, 0), 10, 0)
