"""What a double-click does: see to the private environment, then start the app in it."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from common.data.single_window import claim
from common.language import Words, system_language
from launcher.environment import Environment, Obstacle
from launcher.telling import alert, has_console, meanwhile

ROOT = Path(__file__).resolve().parent.parent


def play(arguments: Sequence[str]) -> int:
    environment = Environment(ROOT / ".play", [ROOT / "requirements.txt"])
    try:
        if (status := see_to(environment)) is not None:
            return status
        return _start(environment.python, arguments)
    except KeyboardInterrupt:
        return 130


def see_to(environment: Environment) -> int | None:
    """Have it working. If that cannot be, say why and return the exit status."""
    if environment.works():
        return None
    say = Words(system_language())
    if not claim(environment.folder):  # an impatient second double-click
        print(say("launcher.busy"), file=sys.stderr)
        return 0
    try:
        environment.make(lambda step: meanwhile(say(f"launcher.{step}")))
        if not environment.works():
            raise Obstacle("failed")
    except Obstacle as obstacle:
        version = "{}.{}".format(*sys.version_info)
        alert(say(f"launcher.{obstacle}", version=version, log=environment.log))
        return 1
    return None


def _start(python: Path, arguments: Sequence[str]) -> int:
    # -E: a PYTHONPATH meant for another game could bring its pygame along.
    command = ["-E", str(ROOT / "main.py"), *arguments]
    quiet = subprocess.DEVNULL
    if has_console() and not arguments:  # let go of the console, so that it can close
        if sys.platform == "win32":
            python = python.with_name("pythonw.exe")
        subprocess.Popen(
            [python, *command], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
        return 0
    if sys.platform != "win32":  # there exec would not wait for the app
        os.execv(python, [str(python), *command])
    return subprocess.run([python, *command]).returncode
