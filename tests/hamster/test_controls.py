from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.players import Player
from common.ui.paint import art
from hamster.keys.controls import ACROSS, DEFAULT_KEYS, left_to_right, seat_controls
from hamster.rules import COLOURS
from tests.laptop import Laptop

A, S, D, F = ASDF = (pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D, pygame.KSCAN_F)


def said(laptop, words):
    return any(words in text for text in laptop.texts)


def test_own_keys_are_chosen_by_pressing_and_kept(laptop):
    laptop.clicks("hamster", "more", "keys-0", "choose")
    laptop.press(*ASDF)
    later = Laptop(laptop.folder)
    later.click("hamster")
    later.start()
    assert later.scene.controls[0].keys == ASDF


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        (pygame.KSCAN_U, "already Lion’s"),
        (A, "You already have"),
        (pygame.KSCAN_SPACE, "needs that key"),
        *[(key, "special things") for key in (*range(224, 232), pygame.KSCAN_CAPSLOCK, 58)],
    ],
)
def test_a_taken_or_unsuitable_key_is_refused_with_the_reason(laptop, key, reason):
    laptop.clicks("hamster", "more", "keys-0", "choose")
    laptop.press(A, key)
    assert said(laptop, reason)
    laptop.press(S, D, F)
    assert laptop.app.last_party[0].keys == ASDF


@given(
    st.lists(
        st.lists(st.sampled_from(sum(DEFAULT_KEYS, (0, 225))), max_size=4), min_size=2, max_size=4
    )
)
def test_whatever_players_bring_no_key_is_shared(wishes):
    controls = seat_controls([Player(keys=tuple(keys)) for keys in wishes], [])
    keys = {key for seat in controls for key in seat.keys}
    assert len(keys) == 4 * len(wishes) and keys <= set(ACROSS)


def test_seats_lie_as_their_keys_do():
    assert left_to_right(seat_controls([Player()] * 4, [])) == [0, 2, 1, 3]
    assert left_to_right(seat_controls([Player(), Player(keys=(53, 30, 4, 29))], [])) == [1, 0]


def test_warm_up_lights_the_hamster_while_its_key_is_down(laptop):
    def cheering():
        return art.load("hamster/green-cheer") in [sprite.source for sprite in laptop.frame.sprites]

    laptop.clicks("hamster", "more")
    laptop.down(DEFAULT_KEYS[1][2])
    assert cheering()
    laptop.up(DEFAULT_KEYS[1][2])
    assert not cheering()


def test_the_check_notices_a_dropped_key_and_takes_one_that_gets_through(laptop):
    laptop.clicks("hamster", "guest", "grown", "guest", "grown", "guest", "grown", "more", "check")
    for index in range(4):
        together = [keys[index] for keys in DEFAULT_KEYS[:3]]
        for key in together[:2]:
            laptop.down(key)
        if index == 1:
            laptop.wait(3.1)
            assert said(laptop, "Is Elephant pressing too?")
            laptop.press(pygame.KSCAN_LSHIFT)
            assert said(laptop, "special things")
            together[2] = F
        laptop.down(together[2])
        for key in together:
            laptop.up(key)
    assert said(laptop, "hears everyone")
    assert laptop.scene.players[2].keys == (6, F, 5, 17)


def test_one_seat_slaps_by_clicking(laptop):
    laptop.clicks("hamster", "more", "keys-0", "pointer", "done", "keys-1", "pointer", "done")
    laptop.start()
    assert [controls.device for controls in laptop.scene.controls] == ["", "pointer"]
    laptop.throw()
    laptop.click(laptop.card(), button=4)
    assert not laptop.scene.round.judge.hands
    laptop.click(laptop.card(), button=3, then=0.6)
    assert laptop.match.state.piles.scores == (0, 1)


@pytest.fixture
def with_pad(laptop, monkeypatch):
    """Seat 1 has a gamepad. Devices with an odd number have no hat."""

    def device(index):
        return SimpleNamespace(
            get_instance_id=lambda: index,
            get_numhats=lambda: 1 - index % 2,
            get_numbuttons=lambda: 15,
            get_guid=lambda: f"model {index}",
        )

    monkeypatch.setattr(pygame.joystick, "Joystick", device)
    laptop.send(pygame.JOYDEVICEADDED, device_index=2)
    assert said(laptop, "A gamepad is plugged in")
    laptop.clicks("hamster", "more", "keys-1")
    laptop.send(pygame.JOYBUTTONDOWN, instance_id=2, button=0)
    laptop.click("done")
    laptop.start()
    return laptop


@pytest.mark.parametrize(
    ("card", "button", "hat"),
    list(zip(COLOURS, (1, 3, 0, 2), ((1, 0), (0, 1), (0, -1), (-1, 0)), strict=True)),
)
def test_face_buttons_and_the_direction_pad_slap(with_pad, card, button, hat):
    for kind, how in (
        (pygame.JOYBUTTONDOWN, {"button": button}),
        (pygame.JOYHATMOTION, {"value": hat}),
    ):
        with_pad.throw()
        with_pad.send(kind, instance_id=2, **how)
        assert [(hand.player, hand.card) for hand in with_pad.scene.round.judge.hands] == [
            (1, card)
        ]
        with_pad.slap(0)


def test_unplugging_pauses_and_the_seat_has_keys_until_a_pad_is_back(with_pad):
    with_pad.throw()
    with_pad.send(pygame.JOYDEVICEREMOVED, instance_id=2)
    assert with_pad.screen == "Pause"
    with_pad.click("resume")
    assert with_pad.scene.controls[1].card_for_key(pygame.KSCAN_U) == "red"
    with_pad.send(pygame.JOYDEVICEADDED, device_index=3)
    with_pad.throw()
    with_pad.send(pygame.JOYBUTTONDOWN, instance_id=3, button=11)
    assert with_pad.scene.round.judge.hands[0].card == "yellow"


def three(laptop):
    laptop.welcome(Papa="grown", Maman="grown", Mamie="grown").click("hamster")
    return laptop


def test_the_check_is_offered_once_to_three_on_keys_and_its_key_counts_at_the_table(laptop):
    three(laptop).click("play")
    assert laptop.screen == "KeyboardCheck"
    for keys in DEFAULT_KEYS[:2]:
        laptop.down(keys[0])
    laptop.wait(3.1)
    laptop.press(F)
    laptop.click("done")
    for name in "unfair", "done", "skip":
        if name in laptop.buttons:
            laptop.click(name)
    assert laptop.scene.controls[2].keys[0] == F
    later = Laptop(laptop.folder)
    later.clicks("hamster", "play")
    assert later.screen != "KeyboardCheck"


@pytest.mark.parametrize(
    "clicks",
    [
        ("way-together",),
        ("more", "take_turns"),
        ("more", "keys-0", "pointer", "done"),
        ("more", "check", "done"),
    ],
)
def test_the_check_is_not_offered_where_no_third_key_is_needed_or_it_has_been_seen(laptop, clicks):
    three(laptop).clicks(*clicks, "play")
    assert laptop.screen not in ("KeyboardCheck", "BurrowSetup", "Details")
