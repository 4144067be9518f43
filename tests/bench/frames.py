"""What frames cost in a real window under Xvfb: python -m tests.bench.frames

A frame is one whole turn of the main loop: input, rules, saving, drawing, and the copy to the X
server. Frames come sixty a second, each size starts with nothing cached, and times are in ms.
"""

import argparse
import gc
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pygame

from tests.common.garden.test_garden import visit
from tests.games import contest, dealt_race, messy, played, race, right_tile
from tests.laptop import Laptop
from tests.window.desk import ROOT, Desk

SIZES = ((1366, 700), (1920, 1080), (3840, 2160))
FRAME = 1 / 60 + 1e-6


class Camera:
    def __init__(self, folder, size):
        self.laptop = Laptop(folder, "fr", size, paint=True)
        self.laptop.app.family.offered = ["jakkiebak", "hamster"]
        self.laptop.app.settings.fair = False
        self.laptop.window.patient = True  # these two as in `Loop.run`
        gc.freeze()

    def copies(self, seconds):
        native = self.laptop.window.native
        surface, picture = native.get_surface(), native.get_surface().copy()
        return self.film(seconds, lambda: (surface.blit(picture), native.flip()))

    def film(self, seconds, turn=None):
        costs = []
        for _ in range(round(seconds * 60)):
            self.laptop.time += FRAME
            began = time.perf_counter()
            (turn or self.laptop.loop.turn)()
            costs.append((time.perf_counter() - began) * 1000)
            time.sleep(max(0, began + FRAME - time.perf_counter()))
        return costs

    def click(self, name, seconds):
        self.laptop.post(pygame.MOUSEBUTTONDOWN, pos=self.laptop.where(name), button=1)
        self.laptop.post(pygame.MOUSEBUTTONUP, pos=self.laptop.where(name), button=1)
        return self.film(seconds)

    def press(self, key, seconds):
        self.laptop.post(pygame.KEYDOWN, scancode=key, key=0, mod=0)
        self.laptop.post(pygame.KEYUP, scancode=key, key=0, mod=0)
        return self.film(seconds)

    def sit(self, match):
        self.laptop.app.sit_down(match)
        self.film(1.5)
        while self.laptop.loop.prefetcher.under_way:
            self.film(0.1)

    def flips(self, count, seconds):
        tiles = (f"tile-{right_tile(self.laptop.match)}" for _ in range(count))
        return [cost for tile in tiles for cost in self.click(tile, seconds)]

    def roll(self):
        costs = self.press(pygame.KSCAN_SPACE, 2)
        for seat in range(len(self.laptop.match.players)):
            self.laptop.scene.press(seat, self.laptop.card(right=seat != 1))
            self.laptop.app.scenes.refresh()
            costs += self.film(0.05)
        return costs + self.film(2)


def after_misses(flips):
    match = dealt_race(1, 4)
    while len(match.actions) < flips:
        match.play((right_tile(match) + 1) % 12)
    return match


def scenes(camera):
    yield "for scale: one full picture, copied to the window", camera.copies(3)
    camera.film(1.5)
    for game, first_move in (
        ("jakkiebak", lambda: camera.flips(1, 1.5)),
        ("hamster", camera.roll),
    ):
        yield f"{game}: opening set-up", camera.click(game, 2)
        yield f"{game}: entering the table", camera.click("play", 1.5)
        if "done" in camera.laptop.buttons:
            camera.click("done", 1.5)
        yield f"{game}: first move", first_move()
        camera.click("pause", 1.5)
        camera.laptop.post(pygame.MOUSEBUTTONDOWN, pos=camera.laptop.where("leave"), button=1)
        yield f"{game}: going home", camera.film(3)
    camera.sit(race(2, 3, 4, 14, 17, 20))
    yield "six: a double pluck and a run", camera.flips(1, 3) + camera.flips(7, 0.5)
    camera.sit(contest(6))
    yield "six: rolls and slaps", camera.roll() + camera.roll()
    camera.sit(race(2, 3, 4, 5, 6, 14))
    yield "six: the winning pluck and the party", camera.flips(1, 11)
    camera.sit(messy(0, 2, 8, 12, 16, 20))
    yield "six: a slip on a dropping", camera.click("tile-0", 6)
    visit(camera.laptop)
    camera.film(3)
    pokes = [name for name in camera.laptop.buttons if name.startswith("poke-")]
    yield "a full garden, poked", [cost for name in pokes[:12] for cost in camera.click(name, 0.6)]
    for flips in 0, 5000:
        camera.sit(after_misses(flips))
        yield f"a run after {flips} flips", camera.flips(4, 0.5)
    window = camera.laptop.window
    window.native.size = window.native.size[0] - 40, window.native.size[1] - 20
    yield "resizing", camera.film(2)
    camera.laptop.app.sit_down(played(contest(6), 5))
    yield "resuming with nothing prepared", camera.film(2)


def measure(size):
    with tempfile.TemporaryDirectory() as folder:
        copy = 0
        for scene, costs in scenes(Camera(Path(folder), size)):
            costs.sort()
            figures = median(costs), costs[int(0.99 * len(costs))], costs[-1]
            copy = copy or figures[0]
            rounded = {
                k: round(ms, 1) for k, ms in zip(("median", "p99", "worst"), figures, strict=True)
            }
            rounded["p99 in copies"] = round(figures[1] / copy, 1)
            print(json.dumps({"size": "{}x{}".format(*size), "scene": scene} | rounded), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, metavar=("WIDTH", "HEIGHT"))
    size = parser.parse_args().size
    if "LAPTOP_VIDEO" in os.environ:
        measure(tuple(size))
        return
    for width, height in [size] if size else SIZES:
        with tempfile.TemporaryDirectory() as folder, Desk(folder, (width, height)) as desk:
            command = [sys.executable, "-m", __spec__.name, "--size", str(width), str(height)]
            desk.start(command, env=desk.env | {"LAPTOP_VIDEO": "x11"}, cwd=ROOT).wait()


if __name__ == "__main__":
    main()
