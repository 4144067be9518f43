"""Where the launcher's things are. Every double-click reads this, so it imports little."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRIVATE = ROOT / ".play"
REQUIREMENTS = ROOT / "requirements.txt"


def python_in(folder: Path) -> Path:
    return folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
