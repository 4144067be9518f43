"""How far a double-click is behind main.py: python -m tests.tools.double_click [FOLDER]

Both are timed to the first picture on a virtual screen, by turns, in the launcher's environment.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.window.desk import ROOT, Desk, until

ROUNDS = 15


def first_picture(desk, command):
    env = desk.env | {"XDG_DATA_HOME": str(desk.data)}
    screen, console = os.openpty()
    began = time.perf_counter()
    desk.start(command, env=env, stdout=console, stderr=console)
    until(lambda: desk.showing, step=0.002)
    took = time.perf_counter() - began
    app = desk.run("xdotool", "search", "--name", "Jakkiebak", "getwindowpid")
    os.kill(int(app), signal.SIGKILL)  # the launcher has let go of it
    desk.close_programs()
    os.close(screen)
    os.close(console)
    time.sleep(0.2)  # for its lock to be lifted
    return took


def main(folder):
    script = folder / "Play on Linux.sh"
    subprocess.run([script, "--version"], check=True)
    ways = [folder / ".play/venv/bin/python", folder / "main.py"], [script]
    with tempfile.TemporaryDirectory() as scratch, Desk(scratch) as desk:
        rounds = [[first_picture(desk, way) for way in ways] for _ in range(ROUNDS + 1)][1:]
    direct, clicked = map(median, zip(*rounds, strict=True))
    behind = median(second - first for first, second in rounds)
    print(f"main.py {direct:.3f} s, double-click {clicked:.3f} s, behind by {behind:.3f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute() if sys.argv[1:] else ROOT)
