"""Every screen, in every language and at several sizes."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from common.language import LANGUAGES
from common.ui.paint.canvas import Line
from common.ui.parts.buttons import reachable
from tests.laptop import alike, shared_window
from tests.tools.tour import LONGEST_NAMES, tour

SIZES = [(1366, 700), (800, 600), (1440, 900), (2560, 1080), (3840, 2160)]


def faults(frame):
    inside = frame.box.inflate(1, 1).contains
    words = [lettering for lettering in frame.lettering if lettering.text.strip()]
    for text in words:
        if text.cut or text.size < 14 or not inside(text.box):
            yield f"clipped or tiny: {text.text} ({text.size})"
        for spot in frame.hotspots:
            if spot.box.colliderect(text.box.inflate(0, -6)) and not spot.box.contains(text.box):
                yield f"{text.text} crosses the edge of {spot.name}"
    for one, other in combinations(words, 2):
        if one.box.colliderect(other.box):
            yield f"{one.text} overlaps {other.text}"
    for spot in frame.hotspots:
        if min(spot.box.size) < 56 or not inside(spot.box):
            yield f"small or clipped: {spot.name}"
    for one, other in combinations(frame.hotspots, 2):
        if one.box.colliderect(other.box) or one.name == other.name:
            yield f"{one.name} overlaps {other.name}"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_small_or_overlapping(tmp_path, language, size):
    screens = tour(tmp_path, language, size, LONGEST_NAMES)
    found = [f"{name}: {fault}" for name, laptop in screens for fault in faults(laptop.frame)]
    assert not found, "\n".join(found)


@cache
def luminance(colour):
    parts = [part / 255 for part in pygame.Color(colour)[:3]]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_all_text_stands_out_from_the_pixels_behind_it(tmp_path):
    weak = set()
    for name, laptop in tour(tmp_path, "fr", SIZES[0]):
        if "pluck" in name:
            continue  # its stage lies over the words, as it is meant to
        shared_window().show([s for s in laptop.frame.sprites if not isinstance(s.source, Line)])
        ground = shared_window().native.get_surface()
        for text in laptop.frame.lettering:
            box = pygame.Rect(text.box.inflate(-2, -text.size * 0.6))
            spots = [
                (x, y) for x in range(box.left, box.right, 3) for y in range(box.top, box.bottom, 3)
            ]
            if any(contrast(text.colour, tuple(ground.get_at(spot))) < 4.5 for spot in spots):
                weak.add((name, text.text))
    assert not weak


def test_every_button_can_be_reached_by_keyboard_with_a_visible_focus(tmp_path):
    for name, laptop in tour(tmp_path, "en", SIZES[0]):
        if "dice" in laptop.buttons or name in (
            "choose-keys",
            "new-name",
            "pluck",
            "winning-pluck",
        ):
            continue  # there the keys are the game
        reached = set()
        for _ in range(len(laptop.buttons) + 1):
            laptop.press(pygame.KSCAN_TAB)
            ringed = laptop.scene.buttons.ringed(laptop.frame.hotspots)
            reached.add(ringed.name)
            assert ringed.box.center in [sprite.centre for sprite in laptop.frame.sprites[-5:]], (
                name
            )
        assert reached == {spot.name for spot in reachable(laptop.frame.hotspots)}, name


def test_painting_only_what_changed_gives_the_same_picture(tmp_path):
    for name, laptop in tour(tmp_path, "nl", (1000, 640)):
        patched = pygame.image.tobytes(laptop.picture(), "RGB")
        shared_window().painter.forget()
        assert alike(patched, pygame.image.tobytes(laptop.picture(), "RGB")), name
