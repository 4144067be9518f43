"""Nothing flashes more than three times a second."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import cycle, product

import pygame
import pytest

from common.screens.garden.hatching import Hatching
from common.ui.paint.painter import Painter
from jakkiebak.table.pluck import LEAPS
from tests.common.access.test_clear_view import SMALL, clear_laptop
from tests.common.garden.test_garden import visit
from tests.common.screens.test_look import luminance
from tests.games import contest, dealt_race, earn_eggs, messy, played, race, right_tile
from tests.hamster.test_cat_table import hunt
from tests.hamster.test_swaps_table import swapping
from tests.jakkiebak.test_droppings_table import frightened
from tests.jakkiebak.test_wolf_table import lap
from tests.laptop import Laptop

RATE = 30
TOGETHER = 3
"""Changes within this many frames count as one."""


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


def flashing(frames):
    """The largest share of a field of view that flashes together, and the same way.

    WCAG allows a quarter of that field, which is a third of the screen each way."""
    (width, height), lit = SMALL, defaultdict(partial(pygame.Mask, SMALL))
    light = {p: luminance(tuple(p.to_bytes(4, "little")[:3])) for p in set().union(*frames)}
    for index, pixels in enumerate(zip(*frames, strict=True)):
        if len(set(pixels)) > 1:
            for frame, way in flashes([light[pixel] for pixel in pixels]):
                for late in range(TOGETHER):
                    lit[frame + late, way].set_at((index % width, index // width))
    field = pygame.Mask((width // 3, height // 3), fill=True)
    corners = list(product(range(0, width, 3), range(0, height, 2)))
    areas = (mask.overlap_area(field, corner) for mask in lit.values() for corner in corners)
    return max(areas, default=0) / field.count()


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
    earn_eggs(app.family.of(app.family.members[0]), 1)
    app.scenes.push(Hatching(app, app.family.members[0]))
    return film(laptop, 3)


def squelch(laptop):
    laptop.sit(messy(0, 2, 12)).flip(right=False)
    return film(laptop, 5)


def plop(laptop):
    laptop.sit(frightened()).click("egg-5", then=0)
    return film(laptop, 2.5)


def wolf_wins(laptop):
    laptop.sit(lap(wrong=4)).flip(right=False)
    return film(laptop, 6)


def wolf_loses(laptop):
    laptop.sit(lap(right=11)).flip()
    return film(laptop, 4)


def balloons(laptop):
    laptop.sit(swapping(3)).throw()
    laptop.slap(0)
    return film(laptop, 6)


def cat(laptop):
    laptop.sit(hunt(2000, 4000)).throw()
    return film(laptop, 4)


def garden(laptop):
    visit(laptop)
    pokes = cycle([name for name in laptop.buttons if name.startswith("poke-")])
    return film(laptop, 4, lambda: laptop.buttons[next(pokes)].act())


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
        *product((dice_and_slaps, hatching, squelch, plop), (False, True)),
        *product((wolf_wins, wolf_loses, balloons, cat, garden), (True,)),
        *product((party, drummed_keys, drummed_click, drummed_escape), (False,)),
    ],
)
def test_nothing_flashes_more_than_three_times_a_second(tmp_path, moment, clear):
    frames = moment(clear_laptop(tmp_path) if clear else Laptop(tmp_path))
    assert any(frame != frames[0] for frame in frames)
    assert flashing(frames) <= 0.25


@pytest.mark.parametrize("leap", range(LEAPS))
@pytest.mark.parametrize("start", [(2, 3, 4, 14), (2, 3), (2, 3, 14), (2, 3, 4, 5, 6, 7)])
def test_no_pluck_flashes(tmp_path, start, leap):
    laptop, match = clear_laptop(tmp_path), race(*start)
    match.state = replace(match.state, actions=leap)
    laptop.sit(match).click(f"tile-{right_tile(match)}", then=0)
    assert laptop.scene.clips[-1].close_ups
    assert flashing(film(laptop, laptop.scene.last("lands") - laptop.scene.now + 0.2)) <= 0.25


@pytest.mark.parametrize(("frames_each", "share"), [(4, 1), (5, 0)])
def test_a_flash_would_be_noticed(frames_each, share):
    blinking = [[0xFFFFFF * (n // frames_each % 2)] * SMALL[0] * SMALL[1] for n in range(45)]
    assert flashing(blinking) == share
