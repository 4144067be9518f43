"""The family's voice recordings.

Each is a WAV file, and a take: the same sound under a name that says when it was made, which no
older backup can overwrite. The last take is the one that counts. An empty one is a deletion.
"""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from zlib import crc32

from common.data.files import stamp, write_bytes
from common.data.safe_files import SafeFiles, Trouble, spare_of
from common.json_values import digest
from common.players import Player
from common.refusal import Refusal

A_MOMENT = 5_000
"""Milliseconds. A file that was written so much later than the last take is not of that take."""


def of_name(member: Player) -> str:
    return f"names/{digest(member.id)}"


def of_line(language: str, line: str) -> str:
    return f"{language}/{line}"


class Recordings:
    def __init__(self, files: SafeFiles) -> None:
        self._files, self._folder = files, files.folder / "voices"
        self._made: dict[str, tuple[Path, bytes]] = {}
        """The takes of this run."""

    def has(self, name: str) -> bool:
        return self.get(name) is not None

    def get(self, name: str) -> bytes | None:
        path, takes = self._folder / f"{name}.wav", self._takes(name)
        sound = self._read(path)
        if not takes:
            return sound or self._read(spare_of(path))
        last, written = takes[-1], (stamp(path) or (0, 0, 0))[2] // 10**6
        known = any(take.stem.endswith(f"{crc32(sound or b''):08x}") for take in takes)
        if sound and not known and written > _time_of(last) + A_MOMENT:
            return sound  # by a release that keeps no takes
        if name in self._made and self._made[name][0] == last:
            return self._made[name][1] or None
        return None if last.stem.endswith("00000000") else self._read(last) or sound

    def put(self, name: str, sound: bytes | None) -> None:
        """Save a recording in the background, or delete it if `sound` is None."""
        now = max([round(1000 * time.time()), *(_time_of(take) + 1 for take in self._takes(name))])
        take = self._folder / "takes" / name / f"{now:015}-{crc32(sound or b''):08x}.take"
        self._made[name] = take, sound or b""
        self._files.queue.add(name, partial(self._write, name, take, sound or b""), standing=True)

    def _takes(self, name: str) -> list[Path]:
        found = (self._folder / "takes" / name).glob(f"{'[0-9]' * 15}-*.take")
        return sorted({*found, *self._made.get(name, ())[:1]})

    def _write(self, name: str, take: Path, sound: bytes) -> None:
        *older, last = self._takes(name)
        if last == take and not stamp(take):
            path = self._folder / f"{name}.wav"
            self._files.remove(path)
            if sound:
                write_bytes(path, sound)
            write_bytes(take, sound)
            for old in older:
                old.unlink(missing_ok=True)

    def _read(self, path: Path) -> bytes | None:
        with suppress(OSError):
            if _is_complete_wav(raw := path.read_bytes()):
                return raw
            self._files.aside(path).write_bytes(raw)
            self._files.tell_once(Trouble("set_aside", path, Refusal("sound")))
            path.unlink()
        return None


def _time_of(take: Path) -> int:
    return int(take.name[:15])


def _is_complete_wav(raw: bytes) -> bool:
    return raw[:4] == b"RIFF" and len(raw) >= 8 + int.from_bytes(raw[4:8], "little") > 44
