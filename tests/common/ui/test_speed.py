"""What keeps the app quick and light. How quick it is, is measured in tests/bench."""

import subprocess
import sys
import threading
from dataclasses import replace
from random import Random

import pygame
import pytest

from common.ui.paint import art
from common.ui.paint import pixels as drawing
from common.ui.paint.art import dot
from common.ui.paint.canvas import Canvas, Line, Sprite, around
from common.ui.paint.disk_cache import from_disk
from common.ui.paint.painter import Painter
from common.ui.paint.picture_cache import PictureCache
from common.ui.system import window
from hamster.table.cube import VIEWS, cube
from tests.games import contest, dealt_race, played, race
from tests.laptop import Laptop
from tests.window.desk import ROOT, until


@pytest.fixture
def in_the_loop(monkeypatch):
    """The sizes of the drawings that the window's own thread has had to rasterise."""

    def watched(art, pixels, view=""):
        if threading.current_thread() is threading.main_thread():
            sizes.append(pixels[0] * pixels[1])
        return rasterise(art, pixels, view)

    rasterise, sizes = drawing.rasterise, []
    monkeypatch.setattr(drawing, "rasterise", watched)
    monkeypatch.setattr(window, "AT_REST", 0)  # so all that is not prefetched is soon let go
    return sizes


@pytest.mark.parametrize(("game", "size"), [("jakkiebak", (1280, 720)), ("hamster", (1280, 730))])
def test_nothing_large_is_rasterised_on_the_way_to_the_first_move(
    tmp_path, in_the_loop, game, size
):
    laptop = Laptop(tmp_path, size=size, paint=True)
    in_the_loop.clear()
    for name in (
        game,
        "play",
        *(("skip", "tile-0") if game == "jakkiebak" else ("done", "skip", "dice")),
    ):
        laptop.wait(0.1)
        laptop.click(name)
    laptop.wait(3)
    assert laptop.match.key and max(in_the_loop) < 200 * 200


@pytest.mark.parametrize(
    "way",
    [
        "jakkiebak new face-cow child",
        "jakkiebak more book",
        "jakkiebak guest grown more back back",
        "jakkiebak play show",
        "jakkiebak play skip pause rules",
        "hamster more keys-0 done check done play",
    ],
)
def test_the_screen_behind_a_button_is_ready_once_the_pointer_is_on_it(tmp_path, in_the_loop, way):
    laptop = Laptop(tmp_path, size=(1280, 740 + len(way)), paint=True)
    laptop.wait(0.1)
    for name in way.split():
        laptop.send(pygame.MOUSEMOTION, pos=laptop.where(name), rel=(1, 1), buttons=(0, 0, 0))
        laptop.wait(0.1)
        in_the_loop.clear()
        laptop.click(name, then=0)
        assert sum(in_the_loop) < 350 * 350, name
        laptop.wait(0.5)


def test_carrying_on_finds_the_table_ready_as_it_was_left(tmp_path, in_the_loop):
    laptop = Laptop(tmp_path, size=(1280, 735), paint=True)
    laptop.app.store.save(played(dealt_race(), 5))
    later = Laptop(tmp_path, size=(1280, 735), paint=True)
    later.wait(0.5)
    in_the_loop.clear()
    later.click("continue-jakkiebak", then=0)
    assert later.screen == "Farmyard" and max(in_the_loop, default=0) < 150 * 150


@pytest.mark.parametrize(
    ("places", "then"), [((2, 3, 4, 14, 17, 20), "Farmyard"), ((2, 3, 4, 5, 6, 14), "Results")]
)
def test_no_bird_is_rasterised_in_the_middle_of_a_pluck(tmp_path, in_the_loop, places, then):
    laptop = Laptop(tmp_path, size=(1270, 700), paint=True).sit(race(*places))
    in_the_loop.clear()
    laptop.flip()
    laptop.wait(5, 0.1)
    assert laptop.screen == then and max(in_the_loop, default=0) < 120 * 120


@pytest.mark.parametrize("tap", [False, True])
def test_no_caption_is_written_in_the_middle_of_a_flip(tmp_path, in_the_loop, monkeypatch, tap):
    def watched(sprites):
        lines = (sprite for sprite in sprites if isinstance(sprite.source, Line))
        late.extend(line.source.text for line in laptop.window.missing(list(lines)))
        return show(sprites)

    match = race(0, 12)
    match = replace(match, setup=replace(match.setup, tap=tap))
    laptop, late = Laptop(tmp_path, size=(1290 + tap, 700), paint=True).sit(match), []
    if tap:
        laptop.click("begin")
    laptop.wait(1)
    show = laptop.window.show
    monkeypatch.setattr(laptop.window, "show", watched)
    for right in True, False:
        laptop.flip(right=right)
        laptop.wait(3, 0.1)
    assert match.state.turns.current == 1 and not late


def test_no_paw_or_hamster_is_rasterised_in_the_middle_of_a_roll(tmp_path, in_the_loop):
    laptop = Laptop(tmp_path, size=(1260, 700), paint=True).sit(contest(6))
    in_the_loop.clear()
    for _ in range(2):
        laptop.throw()
        for seat in range(6):
            laptop.scene.press(seat, laptop.card(right=seat != 1))
        laptop.wait(2, 0.1)
    assert len(laptop.match.actions) == 2 and max(in_the_loop) < 130 * 130


@pytest.fixture
def turnings(monkeypatch):
    """The angles by which the window's own thread has had to turn a drawing."""

    def watched(image, angle, *zoom):
        if threading.current_thread() is threading.main_thread():
            angles.append(angle)
        return rotozoom(image, angle, *zoom)

    rotozoom, angles = pygame.transform.rotozoom, []
    monkeypatch.setattr(pygame.transform, "rotozoom", watched)
    return angles


def test_no_paw_is_turned_in_the_middle_of_a_roll_whichever_card_it_slaps(tmp_path, turnings):
    laptop = Laptop(tmp_path, size=(1230, 700), paint=True).sit(contest(6))
    laptop.throw()
    turnings.clear()
    for seat in range(6):
        laptop.slap(seat, right=seat != 1)
        laptop.wait(0.02)
    assert laptop.match.actions and not turnings


def test_a_die_tumbles_without_being_turned_stretched_or_rasterised(tmp_path, in_the_loop):
    laptop, seen = Laptop(tmp_path, size=(1235, 700), paint=True).sit(contest(2)), set()
    cubes = {cube(view, squashed) for view in range(VIEWS) for squashed in (False, True)}
    laptop.wait(1)
    laptop.scene.roll()
    for _ in range(35):
        laptop.app.scenes.advance(0.02)
        laptop.app.scenes.refresh()
        dice = [s for s in laptop.frame.sprites if s.source in cubes]
        assert [(die.angle, die.stretch) for die in dice] == [(0, (1, 1))] * 3
        assert not laptop.window.missing(dice)
        seen |= {die.source for die in dice}
    assert len(seen) > VIEWS


def test_no_confetti_or_egg_is_turned_in_the_middle_of_the_party(tmp_path, turnings):
    laptop = Laptop(tmp_path, size=(1220, 700), paint=True).sit(race(2, 3, 4, 5, 6, 14))
    laptop.flip()
    laptop.until(lambda: laptop.screen == "Results", step=0.1)
    turnings.clear()
    laptop.wait(4, 0.1)
    assert "egg-0" in laptop.buttons and not turnings


def test_a_place_that_was_left_is_let_go(tmp_path, in_the_loop):
    laptop = Laptop(tmp_path, size=(1250, 700), paint=True)
    kept, meadow = laptop.window.painter.cache, laptop.frame.sprites[0]
    assert kept.has(meadow)
    laptop.sit(contest(2))
    assert not kept.has(meadow) and all(map(kept.has, laptop.frame.sprites))


def test_a_place_that_is_about_to_be_shown_is_not_let_go(tmp_path, in_the_loop, monkeypatch):
    laptop = Laptop(tmp_path, size=(1240, 700), paint=True)
    laptop.wait(0.1)
    monkeypatch.setattr(laptop.window, "show", lambda sprites: False)
    laptop.sit(contest(2))
    assert laptop.window.painter.cache.has(laptop.frame.sprites[0])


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
    chance, size = Random(1), (1200, 700)
    canvas = Canvas(size, 0)
    canvas.art(dot("#ffffff"), (600, 350), 1500)
    for colour in "#ff0000", "#00ff00", "#0000ff", "#000000":
        spot = chance.uniform(200, 1000), chance.uniform(100, 600)
        canvas.art(dot(colour, 0.6), spot, 300, stretch=(chance.choice((-1, 1)), 1))
        box = around((spot[0] + 90, 700 - spot[1]), chance.uniform(200, 600), 260)
        canvas.panel(box, colour, chance.choice((4, 20, 130)), chance.choice((None, "#ffff00")))
    ground, *things = canvas.sprites
    patched, fresh, painter, plain = (
        pygame.Surface(size),
        pygame.Surface(size),
        Painter(size),
        PictureCache(size),
    )
    for _ in range(60):
        sprites = [ground, *chance.choices(things, k=chance.randrange(8))]
        before = patched.copy()
        if painter.paint(patched, sprites):
            before.blits([(patched, patch, patch) for patch in painter.patches])
        for sprite in sprites:
            image, (x, y) = plain.image(sprite), sprite.centre
            fresh.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(before, "RGB")
        assert (
            pygame.transform.threshold(None, patched, None, (6, 6, 6), None, 0, fresh) == 1200 * 700
        )


@pytest.mark.parametrize("size", [(800, 600), (1366, 700), (1920, 1080)])
def test_a_board_made_from_its_corners_is_the_same_board(laptop, size):
    canvas = Canvas((1200, 700), 0)
    for wide, high, radius, rim in (
        (700, 53, 26, None),
        (212, 262, 24, "#ff0000"),
        (40, 400, 4, None),
    ):
        canvas.panel(around((600, 350), wide, high), radius=radius, rim=rim)
    for board in canvas.sprites:
        quick, whole = (drawing.pixels_of(b, size) for b in (board, board._replace(corner=0)))
        # Blurred, for an edge may lie half a pixel further on.
        this, that = (
            pygame.transform.box_blur(image.premul_alpha(), 3) for image in (quick, whole)
        )
        near = pygame.transform.threshold(None, this, None, (24,) * 3, None, 0, that)
        assert quick.size == whole.size and near == whole.width * whole.height


def test_a_cropped_drawing_is_smaller_and_paints_the_same_pixels(laptop):
    size, bird = (1200, 700), art.turned(art.chicken("red"), 20)
    for angle, across in (0, 1), (0, -1), (30, 1):
        sprite = Sprite(bird, (301.5, 300), 333, angle, (across, 1))
        images = [PictureCache(size, cropping).image(sprite) for cropping in (True, False)]
        pictures = [pygame.Surface(size), pygame.Surface(size)]
        for picture, image in zip(pictures, images, strict=True):
            picture.fill("white")
            picture.blit(image, image.get_rect(center=(300, 300)))
        if angle:  # turned about a middle that may lie half a pixel further on
            pictures = [pygame.transform.box_blur(picture, 8) for picture in pictures]
        within = (30 * bool(angle),) * 3
        same = pygame.transform.threshold(None, pictures[0], None, within, None, 0, pictures[1])
        assert images[0].width < 0.7 * images[1].width and same == 1200 * 700
    assert PictureCache(size).image(Sprite(bird, (0, 0), 333)).size == (333, 333)


@pytest.mark.parametrize("size", [(800, 600), (1921, 1079)])
def test_a_veil_dims_every_pixel_once_and_takes_no_screenful_of_its_own(laptop, size):
    painter, surface, whole = Painter(size), pygame.Surface(size), pygame.Surface(size)
    for x in 300, 500:
        canvas = Canvas([side / painter.cache.scale for side in size], 0)
        canvas.art(dot("#ffffff"), canvas.box.center, 1800)
        canvas.art(dot("#ffffff"), (x, 333), 170)
        canvas.veil()
        painter.paint(surface, canvas.sprites)
    veil = canvas.sprites[-1]
    whole.fill("white")
    whole.blit(PictureCache(size).image(veil))
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert painter.cache.image(veil).height < size[1] / 10


def test_what_moves_behind_a_board_is_not_repainted(laptop):
    size = (1200, 700)
    painter, surface = Painter(size), pygame.Surface(size)
    for x in 500, 560:
        canvas = Canvas(size, 0)
        canvas.art(dot("#ffffff"), (600, 350), 1500)
        canvas.art(dot("#ff0000"), (x, 350), 100)
        canvas.panel(around((600, 350), 500))
        painter.paint(surface, canvas.sprites)
    assert painter.patches == []


def test_a_throw_does_not_repaint_the_hamsters(tmp_path):
    laptop = Laptop(tmp_path, paint=True).sit(contest(2))
    cards = [laptop.where(colour) for colour in ("red", "blue")]
    laptop.wait(1)
    laptop.scene.roll()
    laptop.app.scenes.refresh()
    laptop.window.show(laptop.frame.sprites)
    patches = laptop.window.painter.patches
    assert patches and not any(patch.collidepoint(card) for patch in patches for card in cards)


def test_a_flip_does_not_repaint_the_rest_of_the_coop(tmp_path):
    laptop = Laptop(tmp_path, paint=True).sit(race(0, 12))
    others = [laptop.where(f"tile-{tile}") for tile in range(1, 12)]
    laptop.wait(1)
    laptop.window.show(laptop.frame.sprites)
    laptop.scene.pick("tile-0")
    laptop.app.scenes.refresh()
    laptop.window.show(laptop.frame.sprites)
    patches = laptop.window.painter.patches
    assert laptop.match.actions == [0]
    assert patches and not any(patch.collidepoint(tile) for patch in patches for tile in others)


def test_after_a_resize_the_old_picture_stands_in_until_the_new_one_is_ready(tmp_path, monkeypatch):
    def held_up(art, pixels, view=""):
        assert threading.current_thread() is not threading.main_thread()
        go.wait(20)
        return rasterise(art, pixels, view)

    laptop, rasterise, go = Laptop(tmp_path, paint=True), drawing.rasterise, threading.Event()
    monkeypatch.setattr(window, "AT_REST", 0)
    laptop.wait(0.1)
    ours, sprites, grass = laptop.window, laptop.frame.sprites, laptop.picture().get_at((1360, 690))
    monkeypatch.setattr(ours, "patient", True)
    monkeypatch.setattr(drawing, "rasterise", held_up)
    ours.native.size = 1111, 655
    for _ in range(2):
        assert ours.show(sprites) is False
        assert ours.native.get_surface().get_at((1106, 646)) == grass
    go.set()
    until(lambda: ours.show(sprites))


def test_the_first_picture_needs_no_game_s_screens_and_no_regex():
    program = "import common.screens.start, common.screens.home, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert not {"regex", "common.screens.album", "common.table.table"} & set(loaded)


def test_a_picture_on_disk_is_used_only_while_it_is_whole_and_of_the_same_recipe(laptop, tmp_path):
    def make():
        made.append(drawing.rasterise(dot("#ff8000"), (20, 20)).convert_alpha())
        return made[-1]

    made, path = [], tmp_path / "picture.pixels"
    pictures = [from_disk(path, recipe, make) for recipe in ("a", "a", "b")]
    path.write_bytes(path.read_bytes()[:-800] + bytes(800))
    pictures.append(from_disk(path, "b", make))
    assert len(made) == 3 and len({pygame.image.tobytes(p, "RGBA") for p in pictures}) == 1


LEAVING = """
import time, pygame
from common.ui.paint.worker import WORKER

pygame.font.init()
WORKER.submit(lambda: (time.sleep(0.2), print("open" if pygame.font.get_init() else "shut")))
"""


def test_pygame_is_not_shut_down_under_a_drawing():
    run = subprocess.run([sys.executable, "-c", LEAVING], cwd=ROOT, capture_output=True)
    assert run.stdout.split()[-1] == b"open"


@pytest.mark.parametrize("goal", ["pause", "garden", "album", "hamster"])
def test_a_screen_is_ready_before_the_click_that_opens_it(tmp_path, in_the_loop, goal):
    laptop = Laptop(tmp_path, size=(1260, 700), paint=True).welcome(Mia="little")
    laptop.sit(race(0, 12)).flip()
    name = "pause"
    if goal != "pause":
        laptop.clicks("pause", "leave", *(("parents", "album") if goal == "album" else ()))
        name = "game-0" if goal == "album" else f"garden-{laptop.app.family.members[0].id}"
        name = goal if goal == "hamster" else name
        until(lambda: laptop.wait(0.3) or name in laptop.buttons)
    laptop.send(pygame.MOUSEMOTION, pos=laptop.where(name))
    laptop.wait(1)
    until(lambda: laptop.wait(0.1) or not laptop.loop.prefetcher.under_way)
    was, in_the_loop[:] = laptop.screen, []
    laptop.click(name, then=0.05)
    assert laptop.screen != was and sum(in_the_loop) < 250 * 250


def test_a_tile_has_begun_to_turn_in_the_first_frame_after_its_click(laptop):
    laptop.sit(race(0, 12)).wait(3)
    box = laptop.buttons["tile-5"].box
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=laptop.where("tile-5"), button=1)
    there = [sprite for sprite in laptop.frame.sprites if box.collidepoint(sprite.centre)]
    assert there[-1].stretch[0] < 0.995
