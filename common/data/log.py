"""The log of unexpected errors."""

import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

from common.about import COMMAND, VERSION

MOST_BYTES = 200_000


def write_log(folder: Path, error: BaseException) -> Path:
    """Add the error, dropping the oldest text when the log is full. Returns where it went."""
    head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {COMMAND} {VERSION} {sys.platform} {sys.version}"
    entry = f"\n{head}\n{''.join(traceback.format_exception(error))}".encode(errors="replace")
    for path in folder / "log.txt", Path(tempfile.gettempdir(), f"{COMMAND}-log.txt"):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a+b") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - MOST_BYTES))
                text = (file.read() + entry)[-MOST_BYTES:]
                file.truncate(0)
                file.write(text)
        except OSError:
            continue
        break
    return path
