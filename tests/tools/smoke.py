"""Whether a built or installed app really plays: python -m tests.tools.smoke PROGRAM [BUILD]

It needs no libraries. With `--window` the app must open a real window, and otherwise it needs no
screen. It must be heard to speak. Two computer players are left at each table until they have
saved a move, far from the checkout and with no Python on PATH. In the folder BUILD, each library
must be there once, with its licence.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from launcher.licences import libraries, unlicensed

FOXES = [{"name": "", "computer": "fox"}] * 2
SETUPS = {
    "jakkiebak": {"track": [*range(6)] * 2, "coop": [*range(6)], "start": [0, 6], "first": 0},
    "hamster": {"first": 0, "leader": 1, "penalty": False},
}


def foxes_at(game):
    return {"format": 1, "game": game, "players": FOXES, "setup": SETUPS[game], "actions": []}


def check_build(folder):
    names = Counter(path.name.lower() for path in libraries(folder))
    assert not (twice := [name for name in names if names[name] > 1]), f"twice: {twice}"
    assert any("opusfile" in name for name in names), "nothing can decode the narrator"
    assert not (bare := unlicensed(folder)), f"without a licence: {bare}"
    assert (folder / "licences" / "voices-NOTICE.txt").exists()


def has_moved(data):
    with suppress(OSError):  # it is being replaced just now
        return any(json.loads(path.read_bytes())["actions"] for path in data.glob("*/*.json"))
    return False


def speaks(program, env):
    """At the home screen the narrator is the only sound, so anything heard has been decoded."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        raw, command = Path(folder, "heard.raw"), [Path(program).absolute(), "--data-dir", "data"]
        env = env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(raw)}
        app, end = subprocess.Popen(command, cwd=folder, env=env), time.monotonic() + 60
        try:
            while not (raw.exists() and len(set(raw.read_bytes())) > 200):
                assert app.poll() is None and time.monotonic() < end, "the narrator was not heard"
                time.sleep(0.2)
        finally:
            app.kill()
            app.wait()
    print(f"{Path(program).name} speaks")


def smoke(program, window=False):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PATH": ""}
    if window:  # SDL falls back on its offscreen driver unless it is told which to use
        env["SDL_VIDEODRIVER"] = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "x11")
    speaks(program, env)
    for game in SETUPS:
        with tempfile.TemporaryDirectory(" à moi", ignore_cleanup_errors=True) as folder:
            Path(folder, "game.json").write_text(json.dumps(foxes_at(game)))
            command = [Path(program).absolute(), "game.json", "--data-dir", "data"]
            app, end = subprocess.Popen(command, cwd=folder, env=env), time.monotonic() + 60
            try:
                while not has_moved(Path(folder, "data")):
                    assert app.poll() is None and time.monotonic() < end, f"{game} did not play"
                    time.sleep(0.2)
                assert not Path(folder, "data", "log.txt").exists()
            finally:
                app.kill()
                app.wait()
        print(f"{Path(program).name} plays {game}")


if __name__ == "__main__":
    program, *builds = (word for word in sys.argv[1:] if word != "--window")
    smoke(program, "--window" in sys.argv)
    for build in builds:
        check_build(Path(build))
