"""Whether an installed app really plays: python -m tests.tools.smoke [--window] COMMAND...

It needs no libraries. With `--window` the app must open a real window, and otherwise it needs no
screen. It must be heard to speak. Two computer players are left at each table until they have
saved a move, far from the checkout and with no Python on PATH. Paths must be absolute.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

ENOUGH_SOUND = 400_000
"""Bytes: a few seconds."""
FOXES = [{"name": "", "computer": "fox"}] * 2
SETUPS = {
    "jakkiebak": {"track": [*range(6)] * 2, "coop": [*range(6)], "start": [0, 6], "first": 0},
    "hamster": {"first": 0, "leader": 1, "penalty": False},
}


def foxes_at(game):
    return {"format": 1, "game": game, "players": FOXES, "setup": SETUPS[game], "actions": []}


def has_moved(data):
    with suppress(OSError):  # it is being replaced just now
        return any(json.loads(path.read_bytes())["actions"] for path in data.glob("*/*.json"))
    return False


@contextmanager
def run_until(done, command, env, files):
    """Run the app in a new folder with these JSON files until `done(folder)`, and end it."""
    with tempfile.TemporaryDirectory(" à moi", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "data").mkdir()
        for file, content in files.items():
            (folder / file).write_text(json.dumps(content))
        app = subprocess.Popen([*command, "--data-dir", "data"], cwd=folder, env=env)
        end = time.monotonic() + 60
        try:
            while not done(folder):
                assert app.poll() is None and time.monotonic() < end, f"{command} did not play"
                time.sleep(0.2)
        finally:
            app.kill()
            app.wait()
        log = folder / "data" / "log.txt"
        assert not log.exists(), log.read_text("utf-8")
        yield folder


def speaks(command, env):
    """Without music, the narrator is the home screen's only sound."""

    def has_sounded(folder):
        tape = folder / "heard.raw"
        return tape.exists() and tape.stat().st_size > ENOUGH_SOUND

    env = env | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "heard.raw"}
    files = {"data/settings.json": {"format": 2, "music_volume": 0}}
    with run_until(has_sounded, command, env, files) as folder:
        # Windows lets nobody read the file until SDL has let go of it.
        assert len(set((folder / "heard.raw").read_bytes())) > 200, "the narrator was not heard"
    print("it speaks")


def smoke(*command, window=False):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PATH": ""}
    if window:  # SDL falls back on its offscreen driver unless it is told which to use
        env["SDL_VIDEODRIVER"] = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "x11")
    speaks(command, env)
    for game in SETUPS:
        files = {"game.json": foxes_at(game)}
        with run_until(lambda top: has_moved(top / "data"), [*command, "game.json"], env, files):
            print(f"it plays {game}")


if __name__ == "__main__":
    smoke(*(word for word in sys.argv[1:] if word != "--window"), window="--window" in sys.argv)
