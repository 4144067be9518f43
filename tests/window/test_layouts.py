"""Key caps in a real window, under real keyboard layouts."""

import json

import pygame

from hamster.table.layout import Layout
from tests.games import CONTEST, read
from tests.laptop import Laptop, alike
from tests.window.desk import until

KEYS = (20, 26, 8, 21, 28, 29, 51, 52)  # Q W E R and Y Z ; ' on a US keyboard
CAPS = {"fr": "AZERYWMÙ", "us": "QWERYZ;'", "be": "AZERYWMÙ", "de": "QWERZYÖÄ"}
RECORD = CONTEST | {"players": [{"name": "A"}, {"name": "B", "keys": KEYS[4:]}], "actions": []}


def strips(picture):
    seats = Layout(pygame.FRect(0, 0, 1366, 700), [0, 1]).seats
    boxes = [pygame.Rect(box.left, box.bottom - 70, box.w, 60) for box in seats]
    return b"".join(pygame.image.tobytes(picture.subsurface(box), "RGB") for box in boxes)


def test_caps_follow_the_layout_also_when_it_changes(desk, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(RECORD))
    desk.keys("F6")  # from its first press on, xdotool's keyboard is the one that has the layout
    desk.run("setxkbmap", "fr")
    desk.launch(tmp_path / "game.json", "--lang", "en")
    for layout, caps in CAPS.items():
        laptop = Laptop(tmp_path / layout)
        laptop.app.inputs.caps = dict(zip(KEYS, caps, strict=True))
        expected = strips(laptop.sit(read(RECORD)).picture())
        desk.run("setxkbmap", layout)
        assert until(lambda: alike(strips(desk.picture()), expected), limit=10)  # noqa: B023
