"""Everyone finds their own way to slap, and sees it land."""

import re
from dataclasses import replace
from itertools import combinations
from math import dist

import pygame
import pytest

from common.data import desktop
from common.language import LANGUAGES, Words
from common.ui.paint import art
from common.ui.palette import GOLD, PAINT
from common.ui.parts.faces import face
from hamster.keys.controls import DEFAULT_KEYS
from hamster.keys.stickers import sticker_sheet
from hamster.rules import COLOURS, Roll, Slap
from hamster.table.hands import PAW, paw_of
from hamster.table.view import View
from tests.common.screens.test_toy_box import hands
from tests.games import contest
from tests.laptop import Laptop
from tests.tools.sticker_sheets import stamp


def sprites(laptop, drawing):
    return [sprite for sprite in laptop.frame.sprites if sprite.source == drawing]


def keyboard_is_up(laptop):
    return any("#b7a898" in getattr(s.source, "shapes", "") for s in laptop.frame.sprites)


def devices(laptop):
    return [mine.device for mine in laptop.scene.controls]


def with_a_little_one(match):
    match.players = (replace(match.players[0], age="little"), *match.players[1:])
    return match


@pytest.fixture
def pair(laptop):
    laptop.app.settings.fair = False
    laptop.welcome(Papa="grown", Lou="little").click("hamster")
    return laptop


def test_a_little_one_has_the_mouse_unless_the_family_chose_otherwise(pair):
    pair.clicks("more", "keys-0")
    assert devices(pair) == ["", "pointer"] and pair.scene.controls[0].keys == DEFAULT_KEYS[0]
    pair.click("pointer")
    assert devices(pair) == ["pointer", ""] and any(
        "Lou plays with the keys" in t for t in pair.texts
    )
    pair.clicks("usual", "done", "keys-1", "usual", "done")
    pair.start()
    assert devices(pair) == ["", ""] and pair.scene.controls[1].keys == DEFAULT_KEYS[1]


def test_the_warm_up_wants_each_hand_on_each_hamster_and_comes_again_only_for_new_keys(pair):
    pair.click("play")
    pair.press(*DEFAULT_KEYS[0], *DEFAULT_KEYS[1])
    pair.clicks(*COLOURS[:3])
    pair.wait(3)
    assert pair.screen == "WarmUp" and keyboard_is_up(pair)
    pair.click("blue", then=2)
    pair.clicks("skip", "pause", "leave", "hamster", "play")
    assert pair.screen == "Burrow"
    pair.clicks("pause", "leave", "hamster", "more", "keys-0", "choose")
    pair.press(*DEFAULT_KEYS[2])
    pair.clicks("done", "play")
    assert pair.screen == "WarmUp"
    pair.wait(90, step=1)
    assert pair.screen == "WarmUp"
    pair.click("done")
    assert pair.screen == "Burrow"


def test_the_lesson_points_each_player_at_their_own_control(pair):
    pair.clicks("play", "done", "show")
    pair.throw(then=5.5)
    key = View(pair.frame, pair.scene).keyboard.key(pair.key(0))
    (on_key,) = hands(pair)
    assert abs(on_key[0] - key[0]) < 12 and keyboard_is_up(pair)
    pair.slap(0)
    pair.throw(then=5.5)
    (on_card,) = hands(pair)
    assert pair.buttons[pair.card()].box.collidepoint(on_card)


def test_a_stray_key_a_click_by_nobody_and_a_hesitation_bring_up_the_keyboard(laptop):
    laptop.sit(contest())
    for act in (
        lambda: laptop.press(pygame.KSCAN_T),
        lambda: laptop.click("red"),
        lambda: laptop.throw(then=6.1),
    ):
        assert not keyboard_is_up(laptop)
        act()
        assert keyboard_is_up(laptop)
        laptop.wait(7)
    laptop.slap(0)
    laptop.wait(0.6)
    assert not keyboard_is_up(laptop)


def test_no_face_hides_another_on_a_crowded_keyboard(laptop):
    laptop.sit(contest(6)).press(pygame.KSCAN_1)
    drawn = (sprites(laptop, face(player)) for player in laptop.match.players)
    faces = [max(mine, key=lambda sprite: sprite.centre[1]) for mine in drawn]
    assert keyboard_is_up(laptop)
    assert all(dist(a.centre, b.centre) > 0.95 * a.width for a, b in combinations(faces, 2))


def test_a_press_out_of_turn_is_answered(laptop):
    laptop.sit(with_a_little_one(contest(3, first=2))).click("green", then=0.1)
    assert sprites(laptop, paw_of(laptop.match.players[0])) and not laptop.scene.rolling
    laptop.wait(9)
    before = laptop.frame.sprites
    laptop.press(DEFAULT_KEYS[1][0])
    laptop.wait(0.1)
    assert laptop.frame.sprites != before


def test_paws_land_squarely_and_the_first_stays_on_top(laptop):
    laptop.sit(contest(4)).throw()
    for seat in 2, 0, 3:
        laptop.slap(seat)
        laptop.wait(0.12, 0.01)
    laptop.wait(0.1, 0.01)
    paws = [paw_of(laptop.match.players[seat]) for seat in (2, 0, 3)]
    pile = [sprite for sprite in laptop.frame.sprites if sprite.source in paws]
    middle = laptop.buttons[laptop.card()].box.inflate(-100, -60)
    assert [sprite.source for sprite in pile] == paws[::-1]
    assert all(middle.collidepoint(sprite.centre) for sprite in pile)
    sizes = [sprite.width * sum(sprite.stretch) / 2 for sprite in pile]  # a squash cancels out
    assert sizes == pytest.approx([PAW] * 3)
    assert sprites(laptop, art.load(f"hamster/{laptop.card()}-squeak"))


def test_while_a_roll_is_open_only_dice_cards_and_keys_wear_a_trouser_colour(laptop):
    match = contest(6, slowness=(1, 4, 1, 1, 1, 1))
    match.play(Roll(("red",) * 3, (Slap(0, "red", 500),)))
    friends = ("chick", "duck", "owl", "fox")
    match.players = (*match.players[:2], *(replace(match.players[2], computer=f) for f in friends))
    laptop.sit(match).throw(then=0.2)
    laptop.slap(1)
    laptop.wait(0.1)
    picture, layout = laptop.picture(), View(laptop.frame, laptop.scene).layout
    keys = [parts.keys.inflate(0, 20) for parts in layout.parts[:2]]
    for box in layout.tray, *layout.cards.values(), *keys:
        picture.fill("black", box.inflate(4, 4))
    for paint in (PAINT[colour] for colour in COLOURS):
        assert pygame.mask.from_threshold(picture, paint, (26, 26, 26, 255)).count() < 20, paint


def test_the_winner_is_cheered_before_the_next_roller_is_marked_and_the_dice_go_in_order(laptop):
    laptop.sit(contest(4))
    marks = []
    for _ in range(3):
        marks += [s.centre[0] for s in laptop.frame.sprites if s.flat == GOLD and s.centre[1] > 500]
        laptop.throw()
        laptop.slap(3)
        laptop.wait(1)
        assert not sprites(laptop, art.icon("dice"))
        laptop.wait(2)
    seats = View(laptop.frame, laptop.scene).layout.seats
    assert marks == pytest.approx([box.centerx for box in seats[:3]]) and "3" in laptop.texts


def test_a_penalty_is_seen_being_paid(laptop):
    match = contest(penalty=True)
    match.play(Roll(("red",) * 3, (Slap(0, "red", 500),)))
    laptop.sit(match).throw()
    laptop.slap(0, right=False)
    laptop.slap(1)
    laptop.wait(1.1)
    assert any(s.width > 80 for s in sprites(laptop, art.load("token")))
    assert sprites(laptop, art.icon("minus"))


@pytest.mark.parametrize(("age", "left"), [("little", 1), ("child", 4)])
def test_taking_turns_each_die_sends_its_hamster_away_for_a_little_one_who_is_stuck(
    laptop, age, left
):
    def hamsters():
        return [colour for colour in COLOURS if sprites(laptop, art.load(f"hamster/{colour}"))]

    match = contest(take_turns=True)
    match.players = (replace(match.players[0], age=age), match.players[1])
    laptop.sit(match).scene.next_dice = lambda: ("red", "green", "blue")
    laptop.throw(then=5)
    assert len(hamsters()) == 4
    laptop.wait(5)
    assert len(hamsters()) == left and "yellow" in hamsters()


def test_drumming_after_the_last_roll_starts_no_new_game(laptop):
    match = contest()
    for _ in range(11):
        match.play(Roll(("red",) * 3, (Slap(0, "red", 500),)))
    laptop.sit(match).throw()
    laptop.slap(0)
    for _ in range(20):
        laptop.press(pygame.KSCAN_SPACE, pygame.KSCAN_LEFT, pygame.KSCAN_Q, pygame.KSCAN_SPACE)
        laptop.wait(0.7)
    assert laptop.screen == "Results"
    laptop.wait(3)
    laptop.press(pygame.KSCAN_SPACE, pygame.KSCAN_SPACE)
    assert laptop.screen == "Burrow" and not laptop.match.actions


def test_escape_does_not_land_a_hand_that_rides_the_snail(laptop):
    match = contest(slowness=(1, 4))
    laptop.sit(match).throw(then=0.5)
    laptop.slap(1)
    laptop.press(pygame.KSCAN_ESCAPE)
    assert match.state.piles.scores == (0, 0) and not match.actions


def test_a_roll_that_nobody_slaps_lets_the_loop_sleep_and_a_late_slap_is_timed_as_well(laptop):
    laptop.sit(contest()).throw(then=0)
    laptop.wait(30, step=0.25)
    assert laptop.loop.turn() >= 0.25
    laptop.slap(1)
    assert laptop.loop.turn() <= 0.001
    laptop.wait(0.6)
    assert laptop.match.actions[0].slaps[0].ms == pytest.approx(30_000, abs=10)


def test_the_stickers_are_one_a4_page_at_true_size_and_are_opened(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "show", shown.append)
    Laptop(tmp_path, "fr").clicks("parents", "evening", "stickers-hamster", "numbers")
    pdf = shown[0].read_bytes()
    assert pdf == sticker_sheet(Words("fr")) and b"/MediaBox [0 0 595.28 841.89]" in pdf
    sides = [float(side) / 72 * 25.4 for side in re.findall(rb" -(\S+) re f", pdf)]
    assert sides == pytest.approx([14] * 64, abs=0.01) and b"/Count 1" in pdf


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sticker_sheets_have_today_s_words(language):
    say = Words(language)
    assert stamp(say).encode() in sticker_sheet(say), "run python -m tests.tools.sticker_sheets"


def test_a_language_without_a_sticker_sheet_gets_the_english_one():
    assert sticker_sheet(Words("el")) == sticker_sheet(Words("en"))


def test_space_does_not_skip_the_warm_up_and_an_eager_learner_is_not_locked_out(pair):
    pair.click("play")
    pair.press(*[pygame.KSCAN_SPACE] * 4)
    pair.clicks("done", "show", "dice")
    for _ in range(4):
        pair.press(DEFAULT_KEYS[0][3])
        pair.wait(0.6)
    assert pair.match.state.piles.scores == (1, 0)
