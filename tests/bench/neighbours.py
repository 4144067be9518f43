"""Start-up, idle CPU and memory beside other children's programs: python -m tests.bench.neighbours

Needs Linux, with Debian's xvfb, xdotool, openbox, tuxpaint and tuxmath. All run in turn on one
Xvfb screen, with the same SDL settings. A picture has appeared when it is in the X server's frame
buffer. The first start of each is not counted, as it fills the disk cache.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pygame

from common.ui.palette import GOLD
from tests.laptop import Laptop
from tests.window.desk import ROOT, Desk, until

BARE = """
import pygame
pygame.display.init()
window, clock = pygame.Window(size=(1366, 700)), pygame.Clock()
window.get_surface().fill("white")
window.flip()
while not pygame.event.get(pygame.QUIT):
    clock.tick(60)
"""
TUX = {"tuxpaint": ["--windowed", "--1366x700", "--nolockfile"], "tuxmath": ["--windowed"]}
SETTLE = 18
"""Seconds: by then every opening animation is over, and so is our pointing hand."""
WAYS = {
    "home": (),
    "farmyard": ("jakkiebak", *["guest", "grown"] * 4, "play", "skip", "tile-0"),
    "open roll": ("hamster", *["guest", "grown"] * 4, "play", "done", "done", "skip", "dice"),
}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def first_picture(desk, command):
    desk.close_programs()
    began = time.perf_counter()
    desk.start(command, **QUIET)
    until(lambda: desk.showing, step=0.002)
    return time.perf_counter() - began


def first_click(desk, command, button):
    """Seconds until a click, made as soon as anything shows, has visibly chosen a language."""
    desk.close_programs()
    began = time.perf_counter()
    desk.start([*command, "--lang", "en"], **QUIET)
    until(lambda: desk.showing, step=0.002)
    desk.click(button.center)
    chosen = pygame.Color(GOLD)[:3]
    until(lambda: desk.pixel(button.centerx, button.top + 8) == chosen, step=0.002)
    return time.perf_counter() - began


def cpu_seconds(program):
    """Of all its threads."""
    return time.clock_gettime(~program.pid << 3 | 2)  # Linux's CPU clock of that process


def idle_cpu(program, seconds):
    before = cpu_seconds(program)
    time.sleep(seconds)
    return round(100 * (cpu_seconds(program) - before) / seconds, 2)


def megabytes(program):
    return round(int(Path(f"/proc/{program.pid}/statm").read_text().split()[1]) * 4096 / 1e6)


def way(folder, names):
    """Where a new family clicks."""
    laptop = Laptop(folder)
    for name in names:
        yield laptop.where(name)
        laptop.click(name)


def at_rest(desk, command, seconds, clicks):
    first_picture(desk, command)
    for spot in clicks:
        time.sleep(1)
        desk.click(spot)
    time.sleep(SETTLE)
    program = desk.programs[-1]
    return {"idle_cpu_percent": idle_cpu(program, seconds), "memory_mb": megabytes(program)}


def minimised(desk, command, seconds):
    """Only a window manager can minimise, so one runs for this figure alone."""
    desk.close_programs()
    desk.start(["openbox"], **QUIET)
    time.sleep(1)
    program = desk.start(command, **QUIET)
    until(lambda: desk.showing)
    time.sleep(1)
    desk.run("xdotool", "search", "--name", "Jakkiebak", "windowminimize")
    until(lambda: not desk.showing)
    time.sleep(6)
    return idle_cpu(program, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--seconds", type=int, default=30, help="of idling; 0 for start-up alone")
    options = parser.parse_args()
    games = {name: shutil.which(name) or shutil.which(name, path="/usr/games") for name in TUX}
    if not all(games.values()):
        parser.error("install tuxpaint and tuxmath first")
    with tempfile.TemporaryDirectory() as folder, Desk(folder) as desk:
        desk.env |= {"HOME": folder, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        desk.env.pop("PYTHONDONTWRITEBYTECODE", None)
        ours = [sys.executable, ROOT / "main.py", "--windowed", "--data-dir", desk.data]
        commands = {name: [path, *TUX[name]] for name, path in games.items()}
        commands |= {"bare pygame-ce": [sys.executable, "-c", BARE], "jakkiebak-toni": ours}
        rounds = [
            {name: first_picture(desk, command) for name, command in commands.items()}
            for _ in range(1 + options.starts)
        ]
        for name, command in commands.items():
            seconds = median(starts[name] for starts in rounds[1:])
            figures = {"program": name, "first_picture_s": round(seconds, 3)}
            if command is ours:
                button = Laptop(desk.folder / "pretend").buttons["language-fr"].box
                answers = [first_click(desk, ours, button) for _ in range(options.starts)]
                figures["first_click_answered_s"] = round(median(answers), 3)
            if options.seconds and command is ours:
                for screen, names in WAYS.items():
                    desk.close_programs()
                    shutil.rmtree(desk.data, ignore_errors=True)
                    clicks = way(desk.folder / screen, names)
                    figures[screen] = at_rest(desk, command, options.seconds, clicks)
                    assert "play" not in names or desk.record(), "the clicks missed the table"
                figures["minimised_cpu_percent"] = minimised(desk, command, options.seconds)
            elif options.seconds:
                figures |= at_rest(desk, command, options.seconds, ())
            print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
