"""Starts the app in the private environment."""

import os
import sys
from collections.abc import Sequence

from launcher.place import PRIVATE, REQUIREMENTS, ROOT, python_in
from launcher.seal import is_sealed


def is_ready() -> bool:
    return REQUIREMENTS.is_file() and is_sealed(PRIVATE, REQUIREMENTS.read_bytes())


def has_console() -> bool:
    """`isatty` will not do: Windows calls NUL a terminal."""
    try:
        os.get_terminal_size(2)
    except OSError:
        return False
    return True


def start(arguments: Sequence[str]) -> int:
    if has_console() and not arguments:
        let_go()
        return 0
    command = _command(str(python_in(PRIVATE)), arguments)
    if sys.platform != "win32":  # there exec would not wait for the app
        os.execv(command[0], command)
    import subprocess

    return subprocess.run(command).returncode


def let_go() -> None:
    """Start it apart from the console, so that the console can close."""
    import subprocess  # 3 ms that most starts do not need

    python, quiet = python_in(PRIVATE), subprocess.DEVNULL
    flags = 0
    if sys.platform == "win32":
        python, flags = python.with_name("pythonw.exe"), subprocess.DETACHED_PROCESS
    subprocess.Popen(
        _command(str(python), []),
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
        creationflags=flags,
    )


def _command(python: str, arguments: Sequence[str]) -> list[str]:
    # -I: a PYTHONPATH meant for another game could bring its pygame along.
    return [python, "-I", str(ROOT / "launcher" / "unattended.py"), *arguments]
