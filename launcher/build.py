"""`python3 -m launcher.build`: a folder in dist/ that plays with no Python installed."""

import os
import subprocess
import sys

from launcher.environment import Environment
from launcher.place import REQUIREMENTS, ROOT
from launcher.play import see_to


def build() -> int:
    requirements = [REQUIREMENTS, ROOT / "launcher" / "build-requirements.txt"]
    environment = Environment(ROOT / ".build", requirements)
    if see_to(environment) is not None:
        return 1
    command = [str(environment.python), "-m", "launcher.freeze"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return subprocess.run(command, cwd=ROOT, env=env).returncode


if __name__ == "__main__":
    sys.exit(build())
