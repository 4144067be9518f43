"""The wait after a click, beside an empty window's: python -m tests.bench.answers

All is seen from outside, in the X server's frame buffer: from the moment that the click is sent
until the picture there begins to change, or for a new screen, has changed by a sixth.
It also gives start-up, memory at a table of six, and wake-ups at rest. Needs Xvfb and libXtst.

With no window manager, both programs wait 0.1 s for full screen, which flatters the start-up ratio.
`tests.bench.neighbours` measures start-up in a window.
"""

import argparse
import ctypes
import json
import mmap
import shutil
import struct
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from common.screens.parents.corner import PARENTS_HOLD
from tests.bench.neighbours import first_picture, megabytes
from tests.laptop import Laptop
from tests.window.desk import ROOT, Desk, until

EMPTY = """
import pygame
pygame.display.init()
size, shade = pygame.display.get_desktop_sizes()[0], 255
window = pygame.Window(size=size, fullscreen_desktop=True)
while True:
    window.get_surface().fill((shade, 200, 255 - shade))
    window.flip()
    while pygame.event.wait().type != pygame.MOUSEBUTTONDOWN:
        pass
    shade = 255 - shade
"""
SIX = ("jakkiebak", *["guest", "grown"] * 6, "play", "skip", "tile-0")
STEPS = {
    "a box": ((), "jakkiebak"),
    "carry on": ((), "continue-jakkiebak"),
    "a game in the album": (("parents", "album"), "game-0"),
    "a tile": (("continue-jakkiebak",), "tile-5"),
    "pause": (("continue-jakkiebak",), "pause"),
    "a new table": (("jakkiebak", "guest", "grown", "computer", "owl"), "play"),
}
"""The clicks that lead there from home, with a game of six under way, and the one that is timed."""
RESTS = {"home at rest": ((), 88), "a table of six at rest": (("continue-jakkiebak",), 88)}
"""After so many seconds. The music ends after a minute, and the mixer is kept for 20 s more."""


class Watch:
    def __init__(self, desk):
        self.desk = desk
        self.x11, self.test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(desk.env["DISPLAY"].encode()))
        with (desk.folder / "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.screen[:100])
        self.start = header[0] + 12 * header[19]

    def _look(self, points):
        offsets = (self.start + 4 * (int(y) * self.desk.size[0] + int(x)) for x, y in points)
        return [self.screen[offset : offset + 3] for offset in offsets]

    def click(self):
        """Returns when it was sent."""
        sent = time.perf_counter()
        for down in 1, 0:
            self.test.XTestFakeButtonEvent(self.display, 1, down, 0)
        self.x11.XFlush(self.display)
        return sent

    def answer(self, at, whole):
        """Milliseconds until a sixth of the screen has changed, or else anything near `at`."""
        (width, height), steps = self.desk.size, [(i + 0.5) / 20 for i in range(20)]
        grid = list(product(steps, steps))
        near = [(at[0] + (x - 0.5) * height / 8, at[1] + (y - 0.5) * height / 8) for x, y in grid]
        points = [(x * width, y * height) for x, y in grid] if whole else near
        self.desk.run("xdotool", "mousemove", round(at[0]), round(at[1]))
        time.sleep(0.5)
        before, began = self._look(points), self.click()
        while (
            sum(a != b for a, b in zip(before, self._look(points), strict=True))
            <= len(grid) / 6 * whole
        ):
            assert time.perf_counter() < began + 10, "the click had no effect"
            time.sleep(0.0005)
        return 1000 * (time.perf_counter() - began)


def places(folder, size, names):
    """Where each of these clicks falls. They are made in `folder`, by a pretend laptop."""
    laptop, found = Laptop(folder, size=size), []
    for name in names:
        until(lambda: laptop.wait(0.1) or name in laptop.buttons)  # noqa: B023
        found.append(laptop.where(name))
        laptop.click(name)
    laptop.saved()
    return found


def wake_ups(program, seconds=5):
    def count():
        tasks = Path(f"/proc/{program.pid}/task").glob("*/status")
        lines = [line for task in tasks for line in task.read_text().splitlines()]
        return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))

    before = count()
    time.sleep(seconds)
    return (count() - before) / seconds


def measure(desk, runs, rest):
    watch, family = Watch(desk), desk.folder / "family"
    places(family, desk.size, SIX)
    empty = [sys.executable, "-c", EMPTY]
    ours = [sys.executable, ROOT / "main.py", "--data-dir", desk.data]

    def start(lead=()):
        desk.close_programs()
        for folder in desk.data, desk.folder / "copy":
            shutil.rmtree(folder / "playing", ignore_errors=True)
            shutil.copytree(family, folder, dirs_exist_ok=True)
        spots = places(desk.folder / "copy", desk.size, lead)
        seconds = first_picture(desk, ours)
        for name, spot in zip(lead, spots, strict=True):
            time.sleep(2 if spot is spots[-1] else 1)  # a family looks before it clicks
            if spot is not spots[-1]:
                hold = PARENTS_HOLD + 0.3 if name == "parents" else 0
                desk.run("xdotool", "mousemove", *spot, "mousedown", 1, "sleep", hold, "mouseup", 1)
        return seconds, spots

    start(("jakkiebak",))  # the first start fills the disk cache
    starts = [(first_picture(desk, empty), start()[0]) for _ in range(3 * runs)]
    first_picture(desk, empty)
    yardstick = median(watch.answer((200, 200), True) for _ in range(7))
    memory = megabytes(desk.programs[-1])
    yield "the empty window", {"answer_ms": round(yardstick, 1), "memory_mb": memory}
    bare, home = (median(column) for column in zip(*starts, strict=True))
    yield "start-up", {"seconds": round(home, 3), "ratio": round(home / bare, 2)}
    for name, (lead, last) in STEPS.items():
        wait = median(
            watch.answer(start((*lead, last))[1][-1], name != "a tile") for _ in range(runs)
        )
        yield name, {"ms": round(wait, 1), "ratio": round(wait / yardstick, 1)}
    for name, (lead, seconds) in RESTS.items():
        if rest:
            for spot in start(lead)[1]:
                desk.click(spot)
            time.sleep(seconds)
            ratio = round(megabytes(desk.programs[-1]) / memory, 2)
            yield name, {"wake_ups": wake_ups(desk.programs[-1]), "memory_ratio": ratio}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--rest", action="store_true", help="also wait for wake-ups and memory")
    options = parser.parse_args()
    size = tuple(map(int, options.size.split("x")))
    with tempfile.TemporaryDirectory() as folder, Desk(folder, size) as desk:
        desk.env |= {"HOME": folder, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        desk.env.pop("PYTHONDONTWRITEBYTECODE", None)
        for name, figures in measure(desk, options.runs, options.rest):
            print(name, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
