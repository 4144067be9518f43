"""How soon a sound starts, and whether any crackles: python -m tests.bench.sound

The app plays in a real window into a PulseAudio server of its own, whose output is recorded. A real
loudspeaker adds a delay of its own. A dropout is a millisecond of silence that cuts into a sound.
A busy virtual machine makes those by itself, so a bare pygame mixer hums beside it, for scale.
Needs Xvfb, libXtst, pulseaudio and pulseaudio-utils.
"""

import argparse
import json
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from array import array
from contextlib import closing
from itertools import chain
from statistics import median

from common.record import write_record
from common.ui.audio.sound import BUFFER
from hamster.keys.controls import DEFAULT_KEYS
from tests.bench.answers import Watch
from tests.bench.neighbours import QUIET
from tests.bench.slaps import Injector
from tests.games import contest, race, right_tile
from tests.laptop import Laptop
from tests.window.desk import ROOT, Desk, until

FORMAT = "--format=s16le", "--rate=44100", "--channels=1"
SILENCE = re.compile(rb"\0{88,}")
LOUD = 200
HUM = f"""
import array, time, pygame
pygame.mixer.init(44100, channels=1, buffer={BUFFER})
pygame.Sound(array.array("h", ([3000] * 50 + [-3000] * 50) * 441)).play(-1)
time.sleep(1e5)
"""


class Ear:
    def __init__(self, desk, name):
        (folder := desk.folder / name).mkdir()
        socket = folder / "socket"
        self.env = desk.env | {"PULSE_SERVER": f"unix:{socket}", "SDL_AUDIODRIVER": "pulseaudio"}
        self.env |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder / "run")}
        modules = (
            f"-Lmodule-native-protocol-unix auth-anonymous=1 socket={socket}",
            "-Lmodule-null-sink rate=44100 channels=1 format=s16le",
        )
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *modules]
        self.programs = [subprocess.Popen(command, env=self.env, **QUIET)]
        until(socket.exists)
        command = ["parec", "--device=null.monitor", "--latency-msec=2", *FORMAT]
        self.recorder = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, bufsize=0)
        self.programs.append(self.recorder)
        self.tape, self.sounded = bytearray(), 0.0
        self.began = None
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while piece := self.recorder.stdout.read(4096):
            self.tape += piece
            if any(piece):
                self.sounded = time.perf_counter()
                self.began = self.began or self.sounded

    def delay(self, act):
        """Milliseconds from the moment that `act` gives, after a silence, to the first sound."""
        until(lambda: time.perf_counter() > self.sounded + 0.3)
        self.began = None
        sent = act()
        return 1000 * (until(lambda: self.began) - sent)

    def dropouts(self):
        """For each minute of sound, since the last time that this was asked."""
        raw, self.tape = bytes(self.tape[: len(self.tape) // 2 * 2]), self.tape[:0]
        samples = array("h", raw)
        edges = ((gap.start() // 2, gap.end() // 2) for gap in SILENCE.finditer(raw))
        cuts = (samples[max(0, start - 4) : start] for start, end in edges if end - start < 4410)
        minutes = max(1, len(SILENCE.sub(b"", raw))) / 88200 / 60
        return round(sum(max(map(abs, cut), default=0) > LOUD for cut in cuts) / minutes)

    def close(self):
        for program in reversed(self.programs):
            program.kill()
            program.wait()


def sit(desk, match, speech):
    desk.close_programs()
    shutil.rmtree(desk.data, ignore_errors=True)
    desk.data.mkdir()
    silent = {"music_volume": 0} if speech == "off" else {}  # a delay is timed from silence
    settings = {"format": 4, "speech": speech, **silent}
    (desk.data / "settings.json").write_text(json.dumps(settings))
    (game := desk.folder / "game.json").write_text(json.dumps(write_record(match)))
    app = desk.start([sys.executable, ROOT / "main.py", "--data-dir", desk.data, game], **QUIET)
    until(lambda: desk.showing)
    time.sleep(2)
    return app


def summary(waits):
    waits = sorted(waits)
    figures = median(waits), waits[int(0.9 * len(waits))], waits[-1]
    return dict(
        zip(("median_ms", "90_ms", "worst_ms"), (round(f, 1) for f in figures), strict=True)
    )


def delays(desk, ear, runs):
    watch, keys, match = Watch(desk), Injector(desk.env["DISPLAY"]), race(2, 5, 8, 14, 17, 20)
    laptop = Laptop(desk.folder / "pretend", size=desk.size).sit(match)

    def flip():
        desk.run("xdotool", "mousemove", *laptop.where("tile-0"), "sleep", 3.2)
        return ear.delay(watch.click)

    sit(desk, match, "off")
    yield "a tile", summary(flip() for _ in range(runs))

    def slap(key):
        desk.keys("space", "sleep", "2.6")
        delay = ear.delay(lambda: keys.send(key, True))
        keys.send(key, False)
        desk.keys("u", "sleep", "3.5")
        return delay

    sit(desk, contest(2), "off")
    yield "a slap", summary(slap(DEFAULT_KEYS[0][n % 4]) for n in range(runs))


def crackle(desk, ear, other):
    match = race(2, 3, 4, 5, 6, 14)
    laptop = Laptop(desk.folder / "pretend", size=desk.size).sit(match)
    other.programs.append(subprocess.Popen([sys.executable, "-c", HUM], env=other.env, **QUIET))
    for _ in range(5):
        app = sit(desk, match, "chatty")
        ear.dropouts(), other.dropouts()
        desk.click(laptop.where(f"tile-{right_tile(match)}"))
        time.sleep(15)
        counts = {"dropouts_a_minute": ear.dropouts(), "of_the_hum": other.dropouts()}
        yield "the winning pluck and a party of six", counts
    for _ in range(20):
        app.send_signal(signal.SIGSTOP)
        time.sleep(0.04)
        app.send_signal(signal.SIGCONT)
        time.sleep(0.1)
    yield "as a check, stopped 20 times while she speaks", {"dropouts_a_minute": ear.dropouts()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    with (
        tempfile.TemporaryDirectory() as folder,
        Desk(folder, (1920, 1080)) as desk,
        closing(Ear(desk, "app")) as ear,
        closing(Ear(desk, "hum")) as other,
    ):
        desk.env = ear.env
        for name, figures in chain(delays(desk, ear, runs), crackle(desk, ear, other)):
            print(name, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
