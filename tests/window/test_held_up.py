"""A busy laptop may hold the app up at any moment while a new screen comes."""

import os
import signal
import sys

import pygame
import pytest

from tests.games import race
from tests.window.desk import ROOT

STOPS_AT_THE_SECOND_PLACE = """
import os, signal, main
from common.ui.system.window import Window
show, places = Window.show, set()
def show_and_stop(window, sprites):
    if (shown := show(window, sprites)) and sprites[0] not in places:
        places.add(sprites[0])
        if len(places) == 2:
            os.kill(os.getpid(), signal.SIGSTOP)
    return shown
Window.show = show_and_stop
main.main()
"""


def test_a_click_on_a_new_screen_counts_though_the_app_stood_still_after_showing_it(desk, laptop):
    command = sys.executable, "-c", STOPS_AT_THE_SECOND_PLACE
    app = desk.launch("--lang", "en", command=command, cwd=ROOT)
    desk.follow(laptop, "jakkiebak")
    assert os.WIFSTOPPED(os.waitpid(app.pid, os.WUNTRACED)[1])
    desk.click(laptop.where("more"))
    app.send_signal(signal.SIGCONT)
    assert desk.catch_up(laptop, "more")


@pytest.fixture
def saved_race(laptop):
    match = race(0, 12)
    match.play(0)
    laptop.app.store.save(match)
    laptop.app.scenes.refresh()
    return match


@pytest.mark.parametrize(("just_shown", "actions"), [(True, [0]), (False, [0, 5])])
def test_a_click_is_dropped_only_if_nobody_can_have_seen_the_table(
    laptop, saved_race, just_shown, actions
):
    def click_meanwhile(_):
        del laptop.window.show
        laptop.post(pygame.MOUSEBUTTONDOWN, pos=laptop.where("tile-5"), button=1)

    laptop.window.show, laptop.window.moving = click_meanwhile, just_shown
    laptop.click("continue-jakkiebak")
    assert saved_race.actions == actions


@pytest.mark.parametrize(("clock", "screen"), [("time", "Farmyard"), ("slept", "Pause")])
def test_a_table_that_is_slow_to_come_is_no_closed_lid(laptop, saved_race, clock, screen):
    def take_long(_):
        del laptop.window.show
        setattr(laptop, clock, getattr(laptop, clock) + 5)
        return False

    laptop.window.show = take_long
    laptop.click("continue-jakkiebak")
    assert laptop.screen == screen
