"""`python3 -m launcher.build`: a folder in dist/ that plays with no Python installed."""

import subprocess
import sys

from launcher.environment import Environment
from launcher.play import ROOT, see_to


def build() -> int:
    requirements = [ROOT / "requirements.txt", ROOT / "launcher" / "build-requirements.txt"]
    environment = Environment(ROOT / ".build", requirements)
    if see_to(environment) is not None:
        return 1
    return subprocess.run([environment.python, "-m", "launcher.freeze"], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(build())
