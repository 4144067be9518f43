"""A real X screen (Xvfb) with a real pointer and keyboard (xdotool)."""

import json
import os
import struct
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

import pygame

ROOT = Path(__file__).parents[2]


def until(condition, limit=30, step=0.02):
    end = time.monotonic() + limit
    while not (result := condition()):
        assert time.monotonic() < end, "the window did not get there"
        time.sleep(step)
    return result


class Desk:
    def __init__(self, folder, size=(1366, 700), depth=24):
        self.folder, self.size = Path(folder), size
        self.data = self.folder / "desk-data"
        screen = ["-screen", "0", f"{size[0]}x{size[1]}x{depth}", "-fbdir", str(folder)]
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        display = f":{int(self.server.stdout.readline())}"
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.env |= {"SDL_AUDIODRIVER": "dummy"}
        self.env.pop("WAYLAND_DISPLAY", None)
        self.programs = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.close_programs()
        finally:
            self.server.terminate()
            self.server.communicate()

    def close_programs(self):
        while self.programs:
            self.programs[-1].kill()
            self.programs.pop().wait()
        until(lambda: not self.showing)

    @property
    def showing(self):
        """Whether anything but black lies across the screen, a third of the way down."""
        line = self._pixels(self.size[1] // 3 * self.size[0], self.size[0])
        return any(line[0::4]) or any(line[1::4]) or any(line[2::4])

    def start(self, command, **options):
        self.programs.append(subprocess.Popen(command, **{"env": self.env} | options))
        return self.programs[-1]

    def launch(self, *arguments, command=(sys.executable, ROOT / "main.py"), **options):
        app = self.start([*command, "--windowed", "--data-dir", self.data, *arguments], **options)
        until(lambda: self.showing)
        return app

    def run(self, *command):
        done = subprocess.run(list(map(str, command)), env=self.env, capture_output=True, text=True)
        return done.stdout

    def point(self, at):
        self.run("xdotool", "mousemove", round(at[0]), round(at[1]))

    def click(self, at):
        self.run("xdotool", "mousemove", round(at[0]), round(at[1]), "click", 1)

    def follow(self, laptop, name):
        """Click here and on the pretend laptop, and wait until this window has got as far."""
        self.click(laptop.where(name))
        self.catch_up(laptop, name)
        time.sleep(0.5)  # or the next might be a double-click

    def catch_up(self, laptop, name):
        """Click on the pretend laptop only, and wait until this window shows what that changed."""
        before = laptop.picture()
        laptop.click(name)
        after = laptop.picture()
        points = product(range(0, self.size[0], 16), range(0, self.size[1], 16))
        new = {p: after.get_at(p)[:3] for p in points if after.get_at(p) != before.get_at(p)}
        assert new, f"a click on {name} changes nothing to wait for"
        return until(lambda: 2 * sum(self.pixel(*p) == new[p] for p in new) >= len(new))

    def keys(self, *names):
        self.run("xdotool", "key", *names)

    def _pixels(self, offset, count):
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            header = struct.unpack(">25I", file.read(100))
            file.seek(header[0] + 12 * header[19] + 4 * offset)
            return file.read(4 * count)

    def pixel(self, x, y):
        return tuple(self._pixels(round(y) * self.size[0] + round(x), 1)[2::-1])

    def picture(self):
        raw = bytearray(self._pixels(0, self.size[0] * self.size[1]))
        raw[3::4] = b"\xff" * (len(raw) // 4)
        return pygame.image.frombytes(bytes(raw), self.size, "BGRA")

    def record(self):
        """The one game in the data folder, or None while there is none or it is being moved."""
        try:
            return next((json.loads(p.read_bytes()) for p in self.data.glob("*/*.json")), None)
        except FileNotFoundError:
            return None

    def wait_for_actions(self, count):
        return until(lambda: (r := self.record()) and len(r["actions"]) >= count and r)
