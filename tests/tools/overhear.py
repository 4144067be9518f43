"""Records a simulated family's evening from a real window: python -m tests.tools.overhear

They follow both lessons and play both games briskly, with real clicks and keys. SDL's disk audio
driver stands in for the speakers. It prints the transcript, the counts, and how loud the lines were
in the recording beside their own files. `tests.tools.speech.listen FILE` transcribes the recording.
"""

import argparse
import os
import subprocess
import tempfile
import time
import wave
from array import array
from math import log10, sqrt
from pathlib import Path
from random import Random
from statistics import median

import pygame

from common.about import ASSETS
from common.app.app import App
from common.app.loop import Loop
from common.data.storage import Store
from common.family import roster
from common.language import Words
from common.players import Player, with_own_chickens
from common.screens.home import Home
from common.ui.audio.narrator import script
from common.ui.system.window import Window
from hamster.game import GAME as HAMSTER
from jakkiebak.game import GAME as JAKKIEBAK
from tests.evening import TABLES, Ear, Family, Key
from tests.window.desk import Desk

RATE = 44100


class Recorded(Loop):
    """The app's own loop, with a family's hands at the X server between its turns."""

    def begin(self, moves, raw):
        self.moves, self.raw, self.places = moves, raw, []
        self.ear = Ear(self.app, time.monotonic)
        self._due = self._last = time.monotonic()

    def turn(self):
        rest, now = super().turn(), time.monotonic()
        self.ear.pass_time(now - self._last)
        self._last = now
        while len(self.places) < len(self.ear.lines):
            self.places.append(self.raw.stat().st_size // 2)
        if now >= self._due:
            self._due = now + self._make(next(self.moves, None))
        return min(rest, 0.05)

    def _make(self, move):
        if isinstance(move, str):
            spots = {spot.name: spot for spot in self.app.scenes.frame().hotspots}
            x, y = (str(round(n / self.window.points)) for n in spots[move].box.center)
            subprocess.Popen(["xdotool", "mousemove", x, y, "click", "1", "mousemove", "1", "1"])
        elif isinstance(move, Key):
            subprocess.Popen(["xdotool", "key", self.app.inputs.caps[move.scancode].lower()])
        elif move is None:
            self.app.quit()
        return move if isinstance(move, int | float) else 0.2


def level(samples):
    return sqrt(sum(sample * sample for sample in samples) / len(samples))


def report(loop, language, samples):
    ear, gains = loop.ear, []
    pygame.mixer.quit()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    for line, place in zip(ear.lines, loop.places, strict=True):
        name, _, wording = line.name.rpartition(".")
        text = script(language)[name][int(wording)]
        print(
            f"{line.begins - ear.lines[0].begins:6.1f} {line.screen:15} {text}", "✂" * line.cut_off
        )
        own = array("h", pygame.Sound(ASSETS / "voice" / language / f"{line.name}.ogg").get_raw())
        if not line.cut_off:
            gains.append(20 * log10(max(1, level(samples[place : place + len(own)])) / level(own)))
    for table in TABLES:
        print(
            f"{table}: {ear.a_minute(table):.1f} lines a minute, {len(ear.cut_off(table))} cut off"
        )
    first, last = median(gains[:10]), median(gains[-10:])
    print(
        f"dB beside the files: first ten {first:.1f}, last ten {last:.1f}, least {min(gains):.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="fr")
    parser.add_argument("--out", type=Path, default=Path("build"))
    options = parser.parse_args()
    options.out.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Desk(folder) as desk:
        raw, games = Path(folder, "out.raw"), (JAKKIEBAK, HAMSTER)
        os.environ |= desk.env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(raw)}
        window = Window(fullscreen=False)
        app = App(games, Store(desk.data, [game.rules for game in games]), Random(3))
        app.say, app.fullscreen = Words(options.lang), False
        people = Player("Lou", age="little"), Player("Papa", age="grown")
        roster.seat(app.family, with_own_chickens(people))
        app.scenes.push(Home(app))
        loop = Recorded(app, window)
        loop.begin(Family(app, Random(3)).evening(), raw)
        loop.run()
        app.store.catch_up()
        samples = array("h", raw.read_bytes())
        with wave.open(str(options.out / f"overheard-{options.lang}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples)
        report(loop, options.lang, samples)
        pygame.quit()


if __name__ == "__main__":
    main()
