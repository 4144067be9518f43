"""A private Python environment, which is checked before each use and made again when it must be."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

ROOM_NEEDED = 200_000_000
PROBE = "import platformdirs, pygame; pygame.IS_CE, pygame.font.Font"

Progress = Callable[[str], AbstractContextManager[object]]
"""Shows, by the name of its text, the step that is under way."""


class Obstacle(Exception):
    """Why no environment can be made: the name of a text under `launcher.`."""


@dataclass(frozen=True)
class Environment:
    folder: Path
    requirements: Sequence[Path]

    @property
    def python(self) -> Path:
        inside = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        return self.folder / "venv" / inside

    @property
    def log(self) -> Path:
        return self.folder / "set-up.log"

    @property
    def _receipt(self) -> Path:
        """What was installed. It is written last, so a set-up that was cut short has none."""
        return self.folder / "installed.txt"

    @property
    def _wanted(self) -> bytes:
        return b"".join(path.read_bytes() for path in self.requirements)

    def works(self) -> bool:
        """Really tried: that finds an upgraded Python, and spares a moved folder a download."""
        try:
            if self._receipt.read_bytes() != self._wanted:
                return False
            probe = subprocess.run([self.python, "-I", "-c", PROBE], capture_output=True)
        except OSError:
            return False
        return probe.returncode == 0

    def make(self, progress: Progress) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise Obstacle("no_venv")
        try:
            self.folder.mkdir(exist_ok=True)
            self._receipt.unlink(missing_ok=True)
            if shutil.disk_usage(self.folder).free < ROOM_NEEDED:
                raise Obstacle("no_room")
            self.log.write_bytes(b"")
            with progress("preparing"):
                self._run("failed", sys.executable, "-m", "venv", "--clear", self.folder / "venv")
            with progress("downloading"):
                # Wheels only: a family's laptop has no compiler.
                pip = "-m pip install --only-binary :all: --no-input --retries 1 --timeout 20"
                files = [part for path in self.requirements for part in ("-r", path)]
                self._run("no_network", self.python, "-I", *pip.split(), *files)
            self._receipt.write_bytes(self._wanted)
        except OSError as error:
            raise Obstacle("read_only") from error

    def _run(self, obstacle: str, *command: str | Path) -> None:
        with self.log.open("ab") as log:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        if done.returncode:
            raise Obstacle(obstacle)
