"""What keeps the app quick and light. How quick it is, is measured in tests/bench."""

import subprocess
import sys
import threading
from random import Random

import pygame
import pytest

from common.ui import raster
from common.ui.art import dot
from common.ui.canvas import Sprite
from common.ui.painter import Painter
from common.ui.stock import from_stock
from tests.games import race
from tests.laptop import Laptop
from tests.window.desk import ROOT, until


@pytest.mark.parametrize(("game", "size"), [("jakkiebak", (1280, 720)), ("hamster", (1280, 730))])
def test_nothing_large_is_rasterised_on_the_way_to_the_first_move(
    tmp_path, monkeypatch, game, size
):
    def watched(art, pixels, view=""):
        if threading.current_thread() is threading.main_thread():
            in_the_loop.append(pixels[0] * pixels[1])
        return rasterise(art, pixels, view)

    laptop, rasterise, in_the_loop = Laptop(tmp_path, size=size, paint=True), raster.rasterise, []
    monkeypatch.setattr(raster, "rasterise", watched)
    for name in (
        game,
        "play",
        *(("skip", "tile-0") if game == "jakkiebak" else ("done", "skip", "dice")),
    ):
        laptop.wait(0.1)
        laptop.click(name)
    laptop.wait(3)
    assert laptop.match.key and max(in_the_loop, default=0) < 200 * 200


def test_a_table_that_waits_draws_nothing_and_sleeps(laptop, monkeypatch):
    laptop.sit(race(0, 12)).wait(15)
    shown = []
    monkeypatch.setattr(laptop.window, "show", shown.append)
    laptop.wait(5)
    assert not shown and laptop.loop.turn() >= 0.25
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=laptop.where("tile-1"), button=1)
    assert len(shown) == 1 and laptop.loop.turn() <= 1 / 59


def test_minimised_it_draws_nothing_and_lets_the_sound_card_go(laptop, monkeypatch):
    laptop.app.sound.open()
    shown = []
    monkeypatch.setattr(laptop.window, "show", shown.append)
    laptop.send(pygame.WINDOWMINIMIZED)
    laptop.wait(1)
    assert not shown and not pygame.mixer.get_init() and laptop.loop.turn() >= 0.5
    laptop.send(pygame.WINDOWRESTORED)
    assert shown and pygame.mixer.get_init()


def test_patching_gives_the_same_pixels_as_painting_afresh_in_any_order(laptop):
    chance, size = Random(1), (120, 70)
    ground = Sprite(dot("#ffffff"), (600, 350), 2000)
    dots = [
        Sprite(dot(colour, 0.6), (chance.uniform(300, 900), 350), 300)
        for colour in ("#ff0000", "#00ff00", "#0000ff", "#000000", "#ffff00")
    ]
    patched, fresh, painter = pygame.Surface(size), pygame.Surface(size), Painter(size)
    for _ in range(300):
        sprites = [ground, *chance.choices(dots, k=chance.randrange(5))]
        painter.paint(patched, sprites)
        Painter(size).paint(fresh, sprites)
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_after_a_resize_the_old_picture_stands_in_until_the_new_one_is_ready(tmp_path, monkeypatch):
    def held_up(art, pixels, view=""):
        assert threading.current_thread() is not threading.main_thread()
        go.wait(20)
        return rasterise(art, pixels, view)

    laptop, rasterise, go = Laptop(tmp_path, paint=True), raster.rasterise, threading.Event()
    window, sprites = laptop.window, laptop.frame.sprites
    monkeypatch.setattr(window, "patient", True)
    monkeypatch.setattr(raster, "rasterise", held_up)
    window.native.size = 1111, 655
    assert window.show(sprites) is False and any(
        window.native.get_surface().get_at((1100, 640))[:3]
    )
    go.set()
    until(lambda: window.show(sprites))


def test_the_first_picture_needs_no_game_s_screens():
    program = "import common.screens.start, common.screens.home, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert not {"logging", "common.screens.album", "common.screens.table"} & set(loaded)


def test_a_stocked_picture_is_used_only_while_it_is_whole_and_of_the_same_recipe(laptop, tmp_path):
    def make():
        made.append(raster.rasterise(dot("#ff8000"), (20, 20)).convert_alpha())
        return made[-1]

    made, path = [], tmp_path / "picture.pixels"
    pictures = [from_stock(path, recipe, make) for recipe in ("a", "a", "b")]
    path.write_bytes(path.read_bytes()[:-800] + bytes(800))
    pictures.append(from_stock(path, "b", make))
    assert len(made) == 3 and len({pygame.image.tobytes(p, "RGBA") for p in pictures}) == 1
