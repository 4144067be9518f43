"""Lessons, hints, sound, pace and the keyboard: what lets everyone play."""

from types import SimpleNamespace

import pygame
import pytest

from common.family.settings import Settings
from common.ui.audio.sound import Sound
from common.ui.paint import art
from tests.games import contest, race
from tests.laptop import Laptop, shared_window


def hands(laptop):
    return [s.centre for s in laptop.frame.sprites if s.source == art.load("pointer")]


def test_a_game_starts_in_three_clicks_and_the_lesson_is_offered_once(laptop):
    laptop.clicks("jakkiebak", "play", "skip")
    assert laptop.screen == "Farmyard"
    later = Laptop(laptop.folder)
    later.clicks("jakkiebak", "play")
    assert later.screen == "Farmyard"


def test_following_the_hand_finds_misses_jumps_and_takes_every_feather(laptop):
    laptop.clicks("jakkiebak", "play", "show")
    lesson = laptop.match
    laptop.click("tile-5")
    assert lesson.actions == []
    while not lesson.over:
        laptop.until(lambda: hands(laptop))
        x, y = hands(laptop)[0]
        laptop.click(next(n for n, b in laptop.buttons.items() if b.box.collidepoint(x, y - 45)))
    mine = [
        [hop.jumped for hop in hops] for _, (flip, *hops) in lesson.history() if not flip.player
    ]
    assert mine == [[()], [()], [], [()], [(1, 2)]]
    laptop.until(lambda: laptop.match is not lesson)
    assert [match.actions for match in laptop.saved("playing", "finished")] == [[]]


def test_the_hamster_lesson_repeats_a_step_until_it_is_right(laptop):
    laptop.clicks("hamster", "play", "done", "show")
    lesson = laptop.match
    for seat, right in (0, True), (1, False), (1, True), (0, True), (1, True):
        laptop.throw()
        laptop.slap(seat, right)
        laptop.wait(1.1)
    assert [len(set(roll.dice)) for roll in lesson.actions] == [2, 1, 1, 3, 3]
    laptop.until(lambda: laptop.match is not lesson)
    assert laptop.match.actions == []


def test_after_a_long_hesitation_a_hand_shows_the_coop_but_not_the_answer(tmp_path):
    films = []
    for egg in (0, 5):
        laptop = Laptop(tmp_path).sit(race(egg, 12))
        laptop.wait(9)
        assert not hands(laptop)
        films.append([laptop.wait(0.2) or hands(laptop) for _ in range(20)])
    assert films[0] == films[1] and films[0][-1]


def test_the_coop_works_by_keyboard(laptop):
    laptop.sit(race(4, 12))
    laptop.press(pygame.KSCAN_TAB, pygame.KSCAN_RIGHT, pygame.KSCAN_DOWN, pygame.KSCAN_RETURN)
    assert laptop.match.actions == [5]


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 4.1), ("steady", 2.7), ("quick", 1.9)])
def test_the_pace_sets_how_long_a_wrong_tile_stays_up(laptop, pace, seconds):
    laptop.prefer("evening", pace)
    laptop.sit(race(0, 12)).click("tile-7", then=seconds - 0.1)
    assert not laptop.scene.ready
    laptop.wait(0.2)
    assert laptop.scene.ready


def test_with_less_movement_nothing_spins(laptop):
    laptop.prefer("screen", "calm")
    laptop.sit(contest()).press(pygame.KSCAN_SPACE)
    laptop.wait(0.5)
    assert not any(sprite.angle for sprite in laptop.frame.sprites)


def test_a_jump_is_heard(laptop):
    laptop.sit(race(0, 1, 12)).click("tile-2", then=3)
    assert laptop.heard == ["flip", "right-0", "jump", "squawk-0", "pluck", "hop"]


def test_mute_and_a_missing_device_are_silent(monkeypatch):
    settings = Settings(muted=True)
    sound = Sound(settings)
    sound.open()
    sound.play("win")
    assert not pygame.mixer.get_busy()
    settings.muted = False
    sound.play("win")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    sound.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    deaf = Sound(settings)
    deaf.open()
    deaf.play("win")
    assert not pygame.mixer.get_init()


def test_at_high_dpi_a_click_lands_where_it_looks(laptop, monkeypatch):
    laptop.sit(race(0, 12))
    x, y = laptop.where("tile-6")
    native = shared_window().native
    retina = SimpleNamespace(size=(683, 350), get_surface=native.get_surface)
    monkeypatch.setattr(shared_window(), "native", retina)
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=1)
    assert laptop.match.actions == [6]
