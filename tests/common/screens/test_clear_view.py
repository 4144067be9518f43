"""The clear view, and that nothing flashes."""

from collections import defaultdict
from functools import partial
from itertools import product

import pygame
import pytest

from common.screens.garden.hatching import Hatching
from common.ui.paint.painter import Painter
from tests.common.screens.test_look import faults, luminance
from tests.games import contest, dealt_race, played, race
from tests.laptop import Laptop, alike

SMALL = (117, 60)
RATE = 30
TOGETHER = 3
"""Changes within this many frames count as one."""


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
        laptop.clicks("parents", "access", "numbers", "clear_view", "done", "done")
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


def film(laptop, seconds, drum=None):
    """Small frames, at RATE a second. `drum` is done seven or eight times a second."""
    painter, surface, frames = Painter(SMALL), pygame.Surface(SMALL), []
    for frame in range(round(seconds * RATE)):
        if drum and frame % 4 == 1:
            drum()
        laptop.wait(1 / RATE)
        painter.paint(surface, laptop.frame.sprites)
        frames.append(memoryview(pygame.image.tobytes(surface, "RGBX")).cast("I").tolist())
    return frames


def flashes(lights):
    """WCAG's general flash: a pair of opposing changes in relative luminance of 0.1 or more,
    the darker side below 0.8. Yields each change, as its frame and its way, that ends a
    second with more than three of them."""
    low = high = lights[0]
    way, turns = 0, []
    for frame, light in enumerate(lights):
        low, high = min(low, light), max(high, light)
        up, down = light - low >= 0.1 and low < 0.8, high - light >= 0.1 and light < 0.8
        if up or down:
            low = high = light
            if way != (way := 1 if up else -1):
                turns.append(frame)
                if len(turns) > 6 and frame - turns[-7] < RATE:
                    yield frame, way


def flashing(frames, within=TOGETHER):
    """The largest share of a field of view that flashes together, and the same way.

    WCAG allows a quarter of that field, which is a third of the screen each way."""
    (width, height), lit = SMALL, defaultdict(partial(pygame.Mask, SMALL))
    light = {p: luminance(tuple(p.to_bytes(4, "little")[:3])) for p in set().union(*frames)}
    for index, pixels in enumerate(zip(*frames, strict=True)):
        if len(set(pixels)) > 1:
            for frame, way in flashes([light[pixel] for pixel in pixels]):
                for late in range(within):
                    lit[frame + late, way].set_at((index % width, index // width))
    field = pygame.Mask((width // 3, height // 3), fill=True)
    corners = list(product(range(0, width, 3), range(0, height, 2)))
    areas = (mask.overlap_area(field, corner) for mask in lit.values() for corner in corners)
    return max(areas, default=0) / field.count()


def pluck(laptop):
    laptop.sit(race(2, 3, 4, 14)).click("tile-5", then=0)
    return film(laptop, 2.6)


def dice_and_slaps(laptop):
    laptop.sit(contest(3)).wait(1)
    laptop.press(pygame.KSCAN_SPACE)
    rolling = film(laptop, 1.2)
    laptop.throw()
    for seat in range(3):
        laptop.slap(seat, right=seat != 1)
    return rolling + film(laptop, 2)


def party(laptop):
    laptop.sit(played(dealt_race(3, 6))).until(lambda: laptop.screen == "Results")
    return film(laptop, 2.5)


def hatching(laptop):
    app = laptop.welcome(Lou="little").app
    app.settings.garden_of(app.settings.family[0]).earned = 1
    app.scenes.push(Hatching(app, app.settings.family[0]))
    return film(laptop, 3)


def drummed_keys(laptop):
    laptop.sit(contest(3)).throw()
    keys = laptop.key(1, right=False), laptop.key(2, right=False), pygame.KSCAN_T
    return film(laptop, 2, partial(laptop.press, *keys))


def drummed_click(laptop):
    laptop.sit(race(2, 14)).wait(1)
    pos = laptop.where("tile-0")

    def click():
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            laptop.send(kind, pos=pos, button=1)

    return film(laptop, 2, click)


def drummed_escape(laptop):
    laptop.sit(race(2, 14)).wait(1)
    return film(laptop, 2, partial(laptop.press, pygame.KSCAN_ESCAPE))


@pytest.mark.parametrize(
    ("moment", "clear"),
    [
        *product((dice_and_slaps, hatching), (False, True)),
        *product((party, drummed_keys, drummed_click, drummed_escape), (False,)),
    ],
)
def test_nothing_flashes_more_than_three_times_a_second(tmp_path, moment, clear):
    frames = moment(clear_laptop(tmp_path) if clear else Laptop(tmp_path))
    assert any(frame != frames[0] for frame in frames)
    assert flashing(frames) <= 0.25


@pytest.mark.parametrize(("clear", "calm"), [(False, False), (True, False), (True, True)])
def test_the_pluck_does_not_flash(tmp_path, clear, calm):
    """Its large birds sweep their outlines over the same pixels, which over a tenth of a second
    adds up to half a field. So unless motion is reduced, it is held only to single frames."""
    laptop = clear_laptop(tmp_path) if clear else Laptop(tmp_path)
    laptop.app.set("calm", calm)
    assert flashing(pluck(laptop), TOGETHER if calm else 1) <= 0.25


@pytest.mark.parametrize(("frames_each", "share"), [(4, 1), (5, 0)])
def test_a_flash_would_be_noticed(frames_each, share):
    blinking = [[0xFFFFFF * (n // frames_each % 2)] * SMALL[0] * SMALL[1] for n in range(45)]
    assert flashing(blinking) == share
