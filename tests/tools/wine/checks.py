"""What is tried under Wine. Each check yields what it saw, and asserts that it is right."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pygame

from tests.tools.smoke import SETUPS, foxes_at
from tests.tools.wine.bottle import BAT, FOR_TESTS, SCREEN, host, windows_path
from tests.window.desk import ROOT, until

MOST_IDLE = 0.05
"""Of a core. A wait that returns at once takes a third."""
CONSOLES = "xdotool", "search", "--onlyvisible", "--class", "conhost"
SAME_SDL = """
import pygame
from common.ui import sdl
pygame.display.init()
assert sdl.library().SDL_WasInit(0), "this is not the SDL that pygame uses"
"""


def launcher(bottle):
    """The first double-click, with a stale PYTHONHOME and a pip that installs elsewhere."""
    shutil.rmtree(bottle.project / ".play", ignore_errors=True)
    shutil.rmtree(bottle.data, ignore_errors=True)
    settings = bottle.home / "pip.ini"
    settings.write_text("[install]\nuser = true\ntarget = C:\\libs\n")
    odd = {"PYTHONHOME": r"C:\gone", "PIP_CONFIG_FILE": windows_path(settings)}
    user = bottle.data.parents[2]
    before = set(user.rglob("*"))
    for start in "first", "second":
        began = time.monotonic()
        bottle.start("start", "cmd", "/c", BAT, **odd)
        if start == "first":
            until(lambda: bottle.desk.run(*CONSOLES))
        until(lambda: (bottle.project / ".play" / "seal.txt").exists(), limit=300)
        bottle.game_window()
        took = time.monotonic() - began
        until(lambda: not bottle.desk.run(*CONSOLES))
        yield f"the {start} start took {took:.1f} s, and its console closed"
        bottle.restart()
    strays = [p for p in set(user.rglob("*")) - before if not p.is_relative_to(bottle.data)]
    assert not strays and not (bottle.python.parent / "libs").exists(), strays
    bottle.run(r".play\venv\Scripts\python.exe", "-c", SAME_SDL)


def smoke(bottle):
    """The installed app passes the workflow's test, in which it speaks and plays."""
    program, *arguments = bottle.shortcut
    command = "python", "-m", "tests.tools.smoke", "--window", windows_path(program), *arguments
    yield from bottle.run(*command).splitlines()


def games(bottle):
    """Two computer players play a whole game of each kind."""
    for game in SETUPS:
        (bottle.project / "game.json").write_text(json.dumps(foxes_at(game)))
        for way, command in bottle.ways():
            began = time.monotonic()
            bottle.start(*command, "game.json", "--seed", 1)
            path = until(lambda: next(bottle.data.glob("finished/*.json"), None), 900, 0.5)
            actions = len(json.loads(path.read_bytes())["actions"])
            _photograph(bottle, f"{game}-{way}")
            assert not (bottle.data / "log.txt").exists(), (bottle.data / "log.txt").read_text()
            yield f"{way}: {game} took {actions} actions and {time.monotonic() - began:.0f} s"


def idle(bottle):
    """The home screen at rest leaves the processor alone."""
    for way, command in bottle.ways():
        bottle.start(*command)
        process = int(bottle.desk.run("xdotool", "getwindowpid", bottle.game_window()["window"]))
        time.sleep(10)
        before = _processor_time(process)
        time.sleep(10)
        share = (_processor_time(process) - before) / 10
        yield f"{way}: {share:.1%} of a core"
        assert share < MOST_IDLE


def scaling(bottle):
    """At 150%, leaving full screen gives a window that is all on the screen."""
    with bottle.scaled(150):
        for way, command in bottle.ways():
            bottle.start(*command)
            full = bottle.game_window()
            time.sleep(2)
            bottle.desk.keys("F11")
            until(lambda full=full: bottle.windows() not in ([], [full]))
            time.sleep(2)
            (window,) = bottle.windows()
            _photograph(bottle, f"scaling-{way}")
            yield "{way}: {width}×{height} at {x},{y}".format(way=way, **window)
            assert 0 <= window["x"] <= SCREEN[0] - window["width"]
            assert 0 < window["y"] <= SCREEN[1] - window["height"]


def accent(bottle):
    """It starts in the region `French_Réunion`."""
    locales = bottle.home / "locales"
    locales.mkdir(exist_ok=True)
    host("localedef", "-i", "fr_FR", "-f", "UTF-8", locales / "fr_RE.UTF-8")
    region = {"LOCPATH": str(locales), "LC_ALL": "fr_RE.UTF-8"}
    ask = "import locale; print(ascii(locale.setlocale(locale.LC_CTYPE)))"
    for way, command in bottle.ways():
        name = bottle.run("python", "-c", ask, **region).strip()
        assert "\\" in name, f"Wine calls the region {name}, which has no accent"
        bottle.start(*command, **region)
        log = bottle.data / "log.txt"
        until(bottle.windows, limit=90)
        time.sleep(3)
        assert not log.exists(), log.read_text()
        bottle.game_window()
        yield f"{way}: opens in {name}"


def fatal(bottle):
    """An error that ends the app is seen, both in the app and before it has pygame."""
    for fault in "drawing", "module":
        for way, command in bottle.ways():
            top = bottle.project if way == "bat" else bottle.installed / "app"
            with _without(top / ("assets/art/app.svg" if fault == "drawing" else "main.py")):
                bottle.start(*command)
                until(lambda: any(w["height"] < 500 for w in bottle.windows()), limit=60)
                time.sleep(1)
                yield f"{way}: without a {fault}, see {_photograph(bottle, f'{fault}-{way}')}"


def store(bottle):
    """A folder that release 1.0.0 left in the Microsoft Store's Python is found, and copied."""
    packages, safe = bottle.data.with_name("Packages"), bottle.data.parents[2] / "Saved Games"
    old = packages / "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0" / "LocalCache" / "Local"
    for way, command in bottle.ways():
        try:
            shutil.copytree(ROOT / "tests/fixtures/1.0.0/data", old / bottle.data.name)
            bottle.start(*command)
            bottle.game_window()
            assert list(safe.glob("*/finished/*.json")) and not bottle.data.exists()
            yield f"{way}: the games are in Saved Games"
        finally:
            bottle.restart()
            for folder in packages, safe / bottle.data.name:
                shutil.rmtree(folder, ignore_errors=True)


def suite(bottle, arguments=()):
    """The test suite. What follows `--` on the command line is for pytest."""
    python, log = r".venv\Scripts\python.exe", bottle.home / "suite.log"
    if not (bottle.project / ".venv").exists():
        bottle.run("python", "-m", "venv", ".venv")
    bottle.run(python, "-m", "pip", "install", "-r", "requirements.txt", *FOR_TESTS)
    command = python, "-u", "-m", "pytest", "-n", "2", "--tb=short", "-rfEs", *arguments
    status, output = bottle.attend(*command, log=log, limit=3600)
    lines = output.splitlines()
    yield from (line for line in lines if line.startswith(("FAILED", "ERROR")))
    yield f"{lines[-1].strip('= ')}, see {log}"
    assert status == 0


CHECKS = launcher, smoke, idle, scaling, accent, fatal, store, games, suite


@contextmanager
def _without(path):
    hidden = path.rename(path.with_name("hidden"))
    try:
        yield
    finally:
        hidden.rename(path)


def _processor_time(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _photograph(bottle, name):
    path = bottle.pictures / f"{name}.png"
    pygame.image.save(bottle.desk.picture(), path)
    return path
