"""The clear view."""

from functools import partial

import pygame
import pytest

from common.ui.paint.painter import Painter
from tests.common.screens.test_look import faults
from tests.games import contest, dealt_race, played
from tests.laptop import Laptop, alike

SMALL = (117, 60)


def clear_laptop(folder, size=(1366, 700), **how):
    laptop = Laptop(folder, "fr", size, **how)
    laptop.app.set("clear_view", True)
    laptop.app.scenes.refresh()
    return laptop


def places(laptop, seats=2):
    yield "home"
    for match in partial(dealt_race, 3, seats), partial(contest, seats):
        laptop.sit(played(match(), 4)).wait(1)
        yield "table"
        laptop.sit(played(match())).wait(10)
        yield "results"


def test_the_switch_works_at_once_both_ways_and_after_a_restart(tmp_path):
    def seen(laptop):
        return pygame.image.tobytes(laptop.picture(), "RGB")

    def switch(laptop):
        laptop.prefer("screen", "access", "numbers", "clear_view", "done")
        laptop.send(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0))
        return seen(laptop)

    usual = seen(laptop := Laptop(tmp_path))
    clear = switch(laptop)
    assert not alike(usual, clear)
    laptop = Laptop(tmp_path)
    assert alike(seen(laptop), clear)
    assert alike(switch(laptop), usual)


def test_grounds_are_plain(tmp_path):
    laptop, surface = clear_laptop(tmp_path), pygame.Surface(SMALL)
    for place in places(laptop):
        Painter(SMALL).paint(surface, laptop.frame.sprites[:1])
        assert len({tuple(surface.get_at((x, x // 2))) for x in range(SMALL[0])}) == 1, place
        assert "poke-sun" not in laptop.buttons


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("seats", [2, 6])
def test_captions_are_larger_and_still_fit(tmp_path, size, seats):
    laptop = clear_laptop(tmp_path, size)
    for place in places(laptop, seats):
        sizes = []
        for clear in False, True:
            laptop.app.set("clear_view", clear)
            laptop.app.scenes.refresh()
            sizes.append([text.size for text in laptop.frame.lettering])
        gains = [large - usual for usual, large in zip(*sizes, strict=True)]
        assert min(gains) >= 0 and max(gains) >= 3, place
        assert not list(faults(laptop.frame)), place


def test_the_pointer_is_large_only_in_the_clear_view(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", shown.append)
    laptop = Laptop(tmp_path)
    for clear in False, True, True, False:
        laptop.app.set("clear_view", clear)
        laptop.wait(0.2)
    large, usual = shown
    assert large.data[1].get_bounding_rect().height >= 64
    assert usual == pygame.SYSTEM_CURSOR_ARROW
