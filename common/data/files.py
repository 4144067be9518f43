"""JSON files as they come back from editors and power cuts, and writes that cannot tear."""

import errno
import json
import os
import re
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common.fields import Field
from common.match import AnyMatch, AnyRules
from common.record import FORMAT, read_record
from common.refusal import Refusal

MOST_BYTES = 8_000_000
MOST_VALUES = 700_000
"""Room for the longest record. Parsed, a value of two bytes can take a hundred."""
MOST_DEPTH = 20


Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """Tells whether a file is still the one that we saw. None if there is none to be seen."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def read_json(path: Path) -> Field:
    try:
        with path.open("rb") as file:
            raw = file.read(min(MOST_BYTES, os.fstat(file.fileno()).st_size or 65536) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal("absent") from None
    except OSError as error:
        raise Refusal("folder" if os.path.isdir(path) else "unreadable") from error
    return parse_json(raw)


def load_record(path: Path, rulebooks: Sequence[AnyRules]) -> AnyMatch:
    return read_record(read_json(path), rulebooks)


def parse_json(raw: bytes) -> Field:
    try:
        return _parse(raw)
    except Refusal:
        # A later release may have other limits, so this need be no damage.
        said = re.search(rb'"format"\s*:\s*(\d{1,9})\b', raw)
        if said and int(said[1]) > FORMAT:
            raise Refusal("newer", version=int(said[1])) from None
        raise


def _check_size(raw: bytes) -> None:
    if len(raw) > MOST_BYTES:
        raise Refusal("large", megabytes=MOST_BYTES // 1_000_000)
    if sum(map(raw.count, b",[{")) > MOST_VALUES:  # one of these comes before each value
        raise Refusal("crowded", most=MOST_VALUES)


def _parse(raw: bytes) -> Field:
    _check_size(raw)
    if not raw.strip():
        raise Refusal("empty")
    if not raw.strip(b"\0"):
        raise Refusal("zeros")
    try:
        value = json.loads(raw, object_pairs_hook=_without_doubles)
    except RecursionError:
        raise Refusal("deep", depth=MOST_DEPTH) from None
    except json.JSONDecodeError as error:
        raise Refusal("syntax", line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError:
        raise Refusal("encoding") from None
    except ValueError:  # a number of thousands of digits
        raise Refusal("garbled") from None
    _check_depth(value)
    return Field(value)


def _without_doubles(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members:
            raise Refusal("double", key=json.dumps(key[:30]))
        members[key] = value
    return members


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MOST_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, list | dict)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if level:
        raise Refusal("deep", depth=MOST_DEPTH)


def write_json(path: Path, value: object) -> None:
    """Replace the file whole or not at all. It is plain ASCII, so no editor can garble it."""
    raw = json.dumps(value).encode() + b"\n"
    try:
        _check_size(raw)
    except Refusal as refusal:  # it could not be read back
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG)) from refusal
    write_bytes(path, raw)


def write_bytes(path: Path, raw: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "darwin":  # there fsync stops at the drive's own cache
                import fcntl

                with suppress(OSError):  # a network drive cannot
                    fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        move(draft, path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def move(source: Path, target: Path) -> None:
    """Rename, waiting out a virus scanner that holds either file for a moment."""
    for delay in (0.02, 0.05, 0.1, 0.2):
        try:
            os.replace(source, target)
        except PermissionError:
            time.sleep(delay)
        else:
            return
    os.replace(source, target)
