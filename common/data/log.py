"""The log of unexpected errors."""

import sys
import tempfile
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

from common.about import COMMAND, VERSION

MOST_BYTES = 200_000


def write_log(folder: Path, error: BaseException) -> Path:
    """Add the error to the log, and return its path. A full log is kept as `log.txt.1`."""
    from logging import makeLogRecord  # slow to import, and seldom needed
    from logging.handlers import RotatingFileHandler

    head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {COMMAND} {VERSION} {sys.platform} {sys.version}"
    entry = makeLogRecord({"msg": f"{head}\n{''.join(traceback.format_exception(error))}"})
    for path in folder / "log.txt", Path(tempfile.gettempdir(), f"{COMMAND}-log.txt"):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", errors="replace")
            with closing(log):
                log.emit(entry)
            break
    return path
