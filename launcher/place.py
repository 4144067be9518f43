"""Where the launcher's things are. Every double-click reads this, so it imports little."""

import sys
from pathlib import Path

from common.about import COMMAND

ROOT = Path(__file__).resolve().parent.parent
PRIVATE = ROOT / ".play"
REQUIREMENTS = ROOT / "requirements.txt"
SHIPPED = ROOT / "launcher" / "shipped"
FOLDER = ROOT / "dist" / COMMAND
"""The build."""


def python_in(folder: Path) -> Path:
    return folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
