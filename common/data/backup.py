"""A backup: one ZIP file with the family's settings, games and recordings."""

import errno
import io
import json
import os
import re
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from common.about import COMMAND
from common.data.files import MOST_BYTES, move, parse_json, write_bytes
from common.data.game_index import records_in
from common.data.safe_files import spare_of
from common.family.copies import FORMAT as SETTINGS_FORMAT
from common.json_values import digest
from common.refusal import Refusal

FORMAT = 1
LABEL = f"{COMMAND}-backup.json"
"""This file marks a ZIP as a backup, and says how many others it holds."""
MOST_IN_ALL = 500_000_000
MOST_FILES = 50_000
MOST_LISTED = 200 * MOST_FILES
"""Bytes for a ZIP's list of files."""

GAMES = ("playing", "finished")
_PART = r"/(?!(?i:con|prn|aux|nul|com\w|lpt\w)\b)\w[\w.@-]{0,100}(?<!\.)"
"""One step of a path that means the same on every system, and cannot lead upwards."""
_NAME = re.compile(rf"(family|playing|finished){_PART}\.json|voices({_PART}){{1,5}}", re.ASCII)


def save(folder: Path, in_memory: Mapping[str, bytes], place: Path) -> tuple[Path, int]:
    """Write a new backup in `place`. Returns it, and how many unusable files were left out.

    `in_memory` goes before the folder's own files, so this works while the disk is full.
    """
    stem = f"{COMMAND}-{time.strftime('%Y-%m-%d-%H%M')}"
    paths = (place / (f"{stem}-{n}.zip" if n > 1 else f"{stem}.zip") for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                left_out = _fill(archive, folder, in_memory)
            file.flush()
            os.fsync(file.fileno())
        with _opened(draft) as archive:
            _checked(archive)
        move(draft, path)
    except OSError as error:
        raise _cannot_write(error) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return path, left_out


def bring_in(path: Path, folder: Path) -> None:
    """Add a backup's files to the data folder, all or none. No file there is replaced."""
    added: list[Path] = []
    with _opened(path) as archive:
        try:
            for entry in _checked(archive):
                raw = _read(archive, entry)
                if target := _free_path(folder, entry.filename, raw):
                    write_bytes(target, raw)
                    added.append(target)
        except (OSError, Refusal) as error:
            for target in added:
                with suppress(OSError):
                    target.unlink()
            if isinstance(error, Refusal):
                raise
            raise _cannot_write(error) from error


def _fill(archive: ZipFile, folder: Path, in_memory: Mapping[str, bytes]) -> int:
    """Returns how many files were left out."""
    written: set[str] = set()
    left_out = 0
    for name in dict.fromkeys([*in_memory, *_names_in(folder)]):
        raw = in_memory[name] if name in in_memory else _usable_copy(folder, name)
        if raw is None or (name.startswith("voices/") and not _NAME.fullmatch(name)):
            left_out += 1
        elif (stored := _name_in_backup(name, raw)) not in written:
            archive.writestr(stored, raw)
            written.add(stored)
    archive.writestr(LABEL, json.dumps({"format": FORMAT, "files": len(written)}))
    return left_out


def _names_in(folder: Path) -> Iterator[str]:
    games = (path for shelf in GAMES for path in records_in(folder / shelf))
    others = (p for kind in ("settings.json", "family/[!.]*") for p in folder.glob(kind))
    for path in *others, *games, *folder.glob("voices/**/[!.]*"):
        if path.is_file() and path.suffix != ".tmp":
            yield path.relative_to(folder).as_posix()


def _usable_copy(folder: Path, name: str) -> bytes | None:
    """The file's contents, or else its spare's."""
    for path in folder / name, spare_of(folder / name):
        with suppress(OSError, Refusal):
            if path.stat().st_size <= MOST_BYTES:
                _check_contents(name, raw := path.read_bytes())
                return raw
    return None


def _name_in_backup(name: str, raw: bytes) -> str:
    """Settings go to `family/`, where every file is merged. A game may be under any name."""
    shelf = name.partition("/")[0]
    if shelf == "voices" or (shelf in GAMES and _NAME.fullmatch(name)):
        return name
    return f"{shelf if shelf in GAMES else 'family'}/{digest(raw.hex())}.json"


def _free_path(folder: Path, name: str, raw: bytes) -> Path | None:
    """Where to add this file, or None if the folder has it already."""
    path = folder / name
    if os.path.lexists(path) and not name.startswith("voices/"):
        with suppress(OSError):
            if path.read_bytes() == raw:
                return None
        path = path.with_stem(f"{path.stem[:80]}-{zlib.crc32(raw):08x}")
    return None if os.path.lexists(path) else path


class _BoundedFile(io.BufferedReader):
    """ZipFile reads its whole list of files at once, before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > max(MOST_LISTED, 2 * MOST_BYTES):
            raise Refusal("many_files", files=MOST_FILES)
        return super().read(size)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    if not os.path.isfile(path):
        raise Refusal("folder" if os.path.isdir(path) else "absent")
    try:
        size, file = path.stat().st_size, _BoundedFile(io.FileIO(path))
    except OSError as error:
        raise Refusal("unreadable") from error
    with file:
        if size > MOST_IN_ALL:
            raise Refusal("large", megabytes=MOST_IN_ALL // 1_000_000)
        with _as_damage():
            if file.read(2) not in (b"PK", b"\0\0", b""):
                raise Refusal("no_backup")
            archive = ZipFile(file)
        yield archive


def _checked(archive: ZipFile) -> list[ZipInfo]:
    """Read the whole backup, and return its files. Raises a Refusal if any is unsound."""
    if LABEL not in archive.namelist():
        raise Refusal("no_backup")
    entries = [e for e in archive.infolist() if e.filename != LABEL and e.filename[-1:] != "/"]
    if len(entries) > MOST_FILES:
        raise Refusal("many_files", files=MOST_FILES)
    if sum(entry.file_size for entry in entries) > MOST_IN_ALL:
        raise Refusal("large", megabytes=MOST_IN_ALL // 1_000_000)
    with _inside(LABEL):
        label = parse_json(_read(archive, archive.getinfo(LABEL)))
        label.check_format(FORMAT)
        promised = label["files"].whole(0, MOST_FILES)
    for entry in entries:
        if not _NAME.fullmatch(entry.filename):
            raise Refusal("stray_file", name=json.dumps(entry.filename[:60]))
    names = {PurePosixPath(entry.filename) for entry in entries}
    if not promised == len(names) == len(entries) or any(names & {*n.parents} for n in names):
        raise Refusal("damaged_backup")
    for entry in entries:
        with _inside(entry.filename):
            _check_contents(entry.filename, _read(archive, entry))
    return entries


def _check_contents(name: str, raw: bytes) -> None:
    """A game's moves are left for the album to check: playing them all through takes too long."""
    shelf = name.partition("/")[0]
    if shelf in GAMES:
        parse_json(raw)["game"].text()
    elif shelf != "voices":
        parse_json(raw).check_format(SETTINGS_FORMAT)


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.file_size > MOST_BYTES:
        raise Refusal("large", megabytes=MOST_BYTES // 1_000_000)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a limit
        raise Refusal("damaged_backup")
    with _as_damage(), archive.open(entry) as file:
        return file.read(entry.file_size + 1)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError):
        raise Refusal("damaged_backup") from None


@contextmanager
def _inside(name: str) -> Iterator[None]:
    """What is wrong with the JSON in a backup is of no use to a parent, but which file is."""
    try:
        yield
    except Refusal as refusal:
        if refusal.cause in ("newer", "large", "damaged_backup"):
            raise
        raise Refusal("damaged_inside", name=name) from refusal


def _cannot_write(error: OSError) -> Refusal:
    return Refusal("disk_full") if error.errno == errno.ENOSPC else Refusal("unwritable")
